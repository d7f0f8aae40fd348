import Foundation
import Testing

@testable import CausticService

struct RecentListingTests {
    @Test func oneSlowScanDoesNotHideTheNextEdit() {
        let recent = RecentListing()
        for _ in 0..<100 {
            recent.forget()
            _ = recent.listing { ["a": "1"] }
        }
        _ = recent.listing {
            Thread.sleep(forTimeInterval: 0.05)
            return ["a": "1"]
        }
        #expect(recent.listing { ["a": "2"] }.versions == ["a": "2"])
    }

    @Test func anEditionIsScannedOnce() {
        let recent = RecentListing()
        #expect(
            [1, 1, 2].enumerated().map { scan, edition in
                recent.listing(edition: edition) { ["a": "\(scan)"] }.versions["a"]
            } == ["0", "0", "2"])
    }
}
