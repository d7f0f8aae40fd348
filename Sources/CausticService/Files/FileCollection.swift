import CausticSupport

/// Files that a job may name. A name is looked up, and never becomes a path unchecked.
protocol FileCollection: Sendable {
    func listing() throws -> Listing
    func file(named name: String) throws -> LocalFile?
}

struct Listing: Sendable {
    let versions: [String: String]
    /// Changes whenever a file does.
    let fingerprint: String

    var names: [String: String].Keys { versions.keys }

    init(versionsByName versions: [String: String]) {
        self.versions = versions
        fingerprint = Digest(of: versions.map { "\($0)\0\($1)\0" }.sorted().joined().utf8).hex
    }

    /// The folder is empty, or ends with a slash.
    func names(in folder: String) -> [String] {
        names.filter { $0.hasPrefix(folder) }.map { String($0.dropFirst(folder.count)) }.filter { !$0.contains("/") }
            .sorted()
    }
}

/// The files that came with a job.
extension [String: LocalFile]: FileCollection {
    func listing() -> Listing { Listing(versionsByName: mapValues(\.path)) }
    func file(named name: String) -> LocalFile? { self[name] }
}

/// A listing that is made afresh whenever that is cheap, and otherwise as often as a twentieth of the time allows.
final class RecentListing: Sendable {
    private static let longestLife = 5.0

    private let kept = Locked<(listing: Listing, edition: Int?, expiry: Deadline)?>(nil)
    /// A busy machine can stretch any one scan, which does not make the folder a slow one.
    private let quickestScan = Locked(Double.infinity)

    /// Where changes are announced, by a new edition, it needs to look only for those that are made by hand.
    func listing(edition: Int? = nil, orScan scan: () throws -> [String: String]) rethrows -> Listing {
        try kept.withLock { kept in
            if let kept, kept.edition == edition, kept.expiry.secondsLeft != 0 { return kept.listing }
            let start = ContinuousClock.now
            let listing = Listing(versionsByName: try scan())
            let seconds = start.secondsAgo
            quickestScan.withLock { $0 = min($0, seconds) }
            let isCheap = listing.names.count < 200 && quickestScan.withLock { $0 < 0.002 }
            let life = edition != nil ? .infinity : isCheap ? 0 : 20 * seconds
            kept = (listing, edition, Deadline(seconds: min(life, Self.longestLife)))
            return listing
        }
    }

    func forget() { kept.withLock { $0 = nil } }
}
