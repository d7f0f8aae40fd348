import Caustic
import Testing

@testable import CausticService

struct DataFolderTests {
    private let folder: TemporaryFolder
    private let reserve: DiskReserve

    init() throws {
        folder = try TemporaryFolder()
        reserve = DiskReserve(in: folder.path)
    }

    @Test func aFullStoreRefusesUntilThereIsRoom() throws {
        let store = try FolderStore(
            folder: folder["files"], limit: 1 << 20, reserve: reserve, scratch: Scratch(emptying: folder["scratch"]))
        let jobs = try Jobs(.oneMachine, in: folder, store: store)
        let first = try jobs.submit(size: 700_000)
        #expect(try #require(throws: Problem.self) { try jobs.submit(size: 700_000) }.status == 429)
        try jobs.change(first.id) { $0?.finish(as: .cancelled) }
        #expect(try jobs.submit(size: 700_000).state == .queued)
        #expect(jobs.store.bytesUsed == 700_000)
    }

    @Test func aMigrationKeepsJobsAndANewerSchemaIsLeftAlone() throws {
        let (job, path) = (JobRecord(id: "a", created: 1, mediaType: ""), folder["other"])
        _ = try SQLiteQueue(path: path, reserve: reserve).add(job, mayRepeat: false)
        let migrations = SQLiteQueue.migrations + ["ALTER TABLE jobs ADD extra"]
        #expect(try SQLiteQueue(path: path, reserve: reserve, migrations: migrations).job("a") == job)
        let before = try folder.read("other")
        #expect(try failure { try SQLiteQueue(path: path, reserve: reserve) }.message.contains("a newer Caustic"))
        #expect(try folder.read("other") == before)
    }

    @Test func membersOfAClusterTakeAFolderEach() throws {
        let members = try (0..<2).map { _ in try DataFolder(sharing: folder.path) }
        #expect(members.map(\.path) == [folder["nodes/0"], folder["nodes/1"]])
    }
}
