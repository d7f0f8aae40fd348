import Caustic
import Testing

@testable import CausticService

@Suite(.serialized)
struct StoreContractTests {
    private let folder: TemporaryFolder
    private let scratch: Scratch

    init() throws {
        folder = try TemporaryFolder()
        scratch = try Scratch(emptying: folder["scratch"])
    }

    @Test(arguments: Deployment.allCases, [0, 1, 1 << 20, 5_300_007])
    func aFileComesBackWholeAndInPieces(deployment: Deployment, size: Int) throws {
        let (store, key) = (try deployment.store(in: folder, scratch: scratch), FileKey(area: .jobs, name: "a"))
        var bytes = Array(0..<UInt8(251))
        while bytes.count < size { bytes += bytes }
        bytes = Array(bytes[..<size])
        try store.check()
        try store.put(scratch.file(holding: bytes), at: key)
        #expect(try store.file(at: key, version: nil)?.read(limit: 8 << 20) == bytes)
        let content = try #require(try store.content(at: key))
        #expect(try content.size == size)
        for offset in [size - 1, size / 2, 0] where size > 0 {
            #expect(try content.bytes(from: offset, upTo: 1).first == bytes[offset])
        }
        for _ in 0..<2 { try store.remove(key) }
        #expect(try store.content(at: key) == nil && store.file(at: key, version: "1") == nil)
    }

    @Test(arguments: Deployment.allCases)
    func namesAreKeptAsTheyAreAndAreasApart(deployment: Deployment) throws {
        let store = try deployment.store(in: folder, scratch: scratch)
        let names = ["a b", "a+b", "a%20b", "<&>\"'", "é?#=", "日本", "\u{ffff}"]
        for name in names {
            try store.put(scratch.file(holding: Array(name.utf8)), at: FileKey(area: .assets, name: name))
        }
        let files = try store.files(in: .assets)
        #expect(
            Dictionary(files.map { ($0.name, $0.size) }) { $1 } == Dictionary(names.map { ($0, $0.utf8.count) }) { $1 })
        #expect(files.allSatisfy { abs($0.modified.timeIntervalSinceNow) < 300 })
        #expect(try store.files(in: .jobs).isEmpty)
    }

    @Test(arguments: Deployment.allCases)
    func aReplacedAssetIsNeverServedFromACopy(deployment: Deployment) throws {
        let assets = Assets(
            store: try deployment.store(in: folder, scratch: scratch), scratch: scratch, clock: LocalAssetClock())
        for byte in [1, 2, 1] as [UInt8] {
            try assets.put(scratch.file(holding: [byte]), named: "logo", keepingOld: false)
            #expect(try assets.file(named: "logo")?.read(limit: 9) == [byte])
        }
        let inUse = try assets.file(named: "logo")
        #expect(try (0..<2).map { _ in try assets.remove(named: "logo", keepingOld: false) } == [true, false])
        #expect(try inUse?.read(limit: 9) == [1])
    }

    /// S3 gives a thousand names to a page.
    @Test(arguments: Deployment.allCases)
    func aLongListIsWhole(deployment: Deployment) throws {
        let (store, scratch) = (try deployment.store(in: folder, scratch: scratch), scratch)
        _ = try Parallel.map(1001) { try store.put(scratch.file(holding: []), at: FileKey(area: .jobs, name: "\($0)")) }
        #expect(try store.files(in: .jobs).compactMap { Int($0.name) }.sorted() == Array(0...1000))
    }
}
