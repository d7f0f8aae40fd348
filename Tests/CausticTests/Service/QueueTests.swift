import Caustic
import Testing

@testable import CausticService

struct QueueTests {
    private let folder: TemporaryFolder
    private let reserve: DiskReserve
    private let jobs: Jobs

    init() throws {
        folder = try TemporaryFolder()
        reserve = DiskReserve(in: folder.path)
        let (queue, store) = (
            try SQLiteQueue(path: folder["queue"], reserve: reserve),
            try FolderStore(folder: folder["files"], limit: 1 << 20, reserve: reserve)
        )
        jobs = Jobs(queue: queue, store: store, scratch: try Scratch(emptying: folder["scratch"]), limit: 5)
    }

    private func submit(_ document: String = "{}", size: Int = 1, key: String? = nil) throws -> JobRecord {
        let file = try jobs.scratch.file(holding: Array(repeating: 1, count: size))
        return try jobs.submit(
            Array(document.utf8), parts: ["photo": file], mediaType: "image/png", idempotencyKey: key)
    }

    @Test func jobsAreHandedOutOldestFirstAndOnceAtATime() throws {
        let ids = try (0..<2).map { _ in try submit().id }
        let deliveries = try (0..<3).map { _ in try jobs.queue.next(within: 0) }
        #expect(deliveries.map { $0?.id } == ids + [nil])
        deliveries[0]?.end(isDone: false)
        #expect(try jobs.queue.next(within: 0)?.id == ids[0])
    }

    @Test func pagesRunFromTheNewestWithoutGaps() throws {
        let all = try (0..<5).map { _ in try submit() }.reversed().map(\.id)
        try jobs.change(all[1]) { $0?.finish(as: .cancelled) }
        let first = try jobs.queue.jobs(in: nil, after: nil, limit: 2)
        #expect(try (first + jobs.queue.jobs(in: nil, after: first.last?.position, limit: 9)).map(\.id) == all)
        #expect(try jobs.queue.jobs(in: .cancelled, after: nil, limit: 9).map(\.id) == [all[1]])
        #expect(try jobs.queue.count(in: .queued) == 4)
    }

    @Test func racingRepeatsMakeOneJobWithOneFile() throws {
        let ids = try Parallel.map(8) { _ in try submit(key: "key").id }
        #expect(Set(ids).count == 1)
        #expect(try jobs.store.files(in: .jobs).count == 1)
    }

    @Test func aLargeDocumentComesBackWhole() throws {
        let document = String(repeating: "é", count: 100_000)
        let work = try #require(try jobs.work(for: submit(document)))
        #expect(work.order.document == Data(document.utf8))
        #expect(Array(work.parts.keys) == ["photo"])
    }

    @Test func aFullStoreRefusesUntilThereIsRoom() throws {
        let first = try submit(size: 700_000)
        #expect(try #require(throws: Problem.self) { try submit(size: 700_000) }.status == 429)
        try jobs.change(first.id) { $0?.finish(as: .cancelled) }
        #expect(try submit(size: 700_000).state == .queued)
        #expect(jobs.store.bytesUsed == 700_000)
    }

    @Test func theSweeperTakesOnlyWhatIsOld() throws {
        let (kept, done) = (try submit(), try submit())
        try jobs.change(done.id) { $0?.finish(as: .failed) }
        try jobs.store.put(jobs.scratch.file(holding: [1]), at: kept.newKey())
        let sweeper = Sweeper(jobs: jobs, keep: 100)
        for (seconds, remaining) in [(0.0, 2), (1000, 1)] {
            try sweeper.removeExpiredJobs(at: .now + seconds)
            try sweeper.removeStrayFiles(at: .now + seconds)
            #expect(try jobs.queue.jobs(in: nil, after: nil, limit: 9).count == remaining)
            #expect(try jobs.store.files(in: .jobs).count == remaining)
        }
        #expect(try jobs.work(for: kept) != nil)
    }

    @Test func aMigrationKeepsJobsAndANewerSchemaIsLeftAlone() throws {
        let (job, path) = (JobRecord(id: "a", created: 1, mediaType: ""), folder["other"])
        _ = try SQLiteQueue(path: path, reserve: reserve).add(job)
        #expect(
            try SQLiteQueue(
                path: path, reserve: reserve, migrations: SQLiteQueue.migrations + ["ALTER TABLE jobs ADD extra"]
            ).job("a")
                == job)
        let before = try folder.read("other")
        #expect(try failure { try SQLiteQueue(path: path, reserve: reserve) }.message.contains("a newer Caustic"))
        #expect(try folder.read("other") == before)
    }
}
