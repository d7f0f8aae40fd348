import Caustic
import Testing

@testable import CausticService

@Suite(.serialized)
struct QueueContractTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    @Test(arguments: Deployment.allCases)
    func jobsAreHandedOutOldestFirstAndOnceAtATime(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder)
        let ids = try (0..<2).map { _ in try jobs.submit().id }
        let deliveries = try (0..<3).map { _ in try jobs.queue.next(within: 0.2) }
        #expect(deliveries.map { $0?.id } == ids + [nil])
        deliveries[0]?.end(.again)
        try jobs.change(ids[1]) { $0?.finish(as: .failed) }
        deliveries[1]?.end(.done)
        #expect(try [jobs.queue.next(within: 5)?.id, jobs.queue.next(within: 0.2)?.id] == [ids[0], nil])
    }

    @Test(arguments: Deployment.allCases)
    func pagesRunFromTheNewestWithoutGaps(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder)
        let all = try (0..<5).map { _ in try jobs.submit() }.reversed().map(\.id)
        // A cluster counts a job a moment after it has accepted it.
        try until { try jobs.queue.count(in: .queued) == 5 }
        #expect(try #require(throws: Problem.self) { try jobs.submit() }.status == 429)
        let first = try jobs.queue.jobs(in: nil, after: nil, limit: 2)
        try jobs.change(all[1]) { $0?.finish(as: .cancelled) }
        #expect(try (first + jobs.queue.jobs(in: nil, after: first.last?.position, limit: 9)).map(\.id) == all)
        #expect(try jobs.queue.jobs(in: .cancelled, after: nil, limit: 9).map(\.id) == [all[1]])
        try until { try jobs.queue.count(in: .queued) == 4 }
    }

    @Test(arguments: Deployment.allCases)
    func racingRepeatsMakeOneJobWithOneFile(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder, limit: 99)
        let ids = try (0..<8).map { _ in Future { try jobs.submit(key: "key").id } }.map { try $0.value() }
        #expect(Set(ids).count == 1)
        #expect(try jobs.store.files(in: .jobs).count == 1)
    }

    @Test(arguments: Deployment.allCases)
    func racingChangesAllCount(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder)
        let id = try jobs.submit().id
        let writers = (0..<6).map { _ in
            Future { for _ in 0..<20 { try jobs.change(id) { $0?.deliveries += 1 } } }
        }
        for writer in writers { try writer.value() }
        #expect(try jobs.queue.job(id)?.deliveries == 120)
    }

    @Test(arguments: Deployment.allCases)
    func aKeyIsFreeAgainOnceItsJobIsRemoved(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder)
        let first = try jobs.submit(key: "key")
        try jobs.change(first.id) { $0?.finish(as: .cancelled) }
        try jobs.change(first.id) { $0 = nil }
        #expect(try jobs.change(first.id) { $0 = nil } == nil)
        #expect(try jobs.submit(key: "key").state == .queued)
        #expect(try jobs.queue.next(within: 5)?.id == first.id)
    }

    @Test(arguments: Deployment.allCases)
    func aLargeDocumentComesBackWhole(deployment: Deployment) throws {
        let (jobs, document) = (try Jobs(deployment, in: folder), String(repeating: "é", count: 100_000))
        let work = try jobs.depot.unpack(#require(jobs.submit(document).parcel), within: ServiceSettings().limitsOfJobs)
        #expect(work.order.document == Data(document.utf8))
        #expect(Array(work.parts.keys) == ["photo"])
    }

    @Test(arguments: Deployment.allCases)
    func aKeyBelongsToOneDocumentAndItsFiles(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder)
        let first = try jobs.submit(key: "a")
        #expect(try #require(throws: Problem.self) { try jobs.submit("[]", key: "a") }.status == 422)
        #expect(try #require(throws: Problem.self) { try jobs.submit(size: 2, key: "a") }.status == 422)
        #expect(try jobs.submit(key: "a") == first && jobs.store.files(in: .jobs).count == 1)
    }

    @Test(arguments: Deployment.allCases, [1, 2] as [UInt64])
    func eachJobHasTheAssetsThatItWasAcceptedWith(deployment: Deployment, seed: UInt64) throws {
        let jobs = try Jobs(deployment, in: folder, limit: 99)
        let assets = jobs.depot.assets
        let names = ["a", "a.1", "é b"]
        var generator = SeededGenerator(seed: seed)
        var present: [String: [UInt8]] = [:]
        var accepted: [(job: JobRecord, assets: [String: [UInt8]])] = []
        for step: UInt8 in 0..<24 {
            let name = generator.pick(from: names)
            switch generator.pick(from: ["put", "put", "remove", "submit"]) {
            case "put":
                present[name] = [step]
                try assets.put(
                    jobs.depot.scratch.file(holding: [step]), named: name, keepingOld: jobs.hasUnfinishedJobs)
            case "remove":
                present[name] = nil
                _ = try assets.remove(named: name, keepingOld: jobs.hasUnfinishedJobs)
            default: accepted.append((try jobs.submit(), present))
            }
        }

        let sweeper = Sweeper(jobs: jobs, keep: 100, ageOfStrays: 600)
        try #require(accepted.count > 1)
        for (job, expected) in accepted {
            try sweeper.removeOldAssets(at: .now + 1000)
            let seen = try #require(
                jobs.depot.unpack(job.parcel ?? Parcel(), within: ServiceSettings().limitsOfJobs).assets)
            #expect(try Set(seen.listing().names) == Set(expected.keys))
            for name in names { #expect(try seen.file(named: name)?.read(limit: 9) == expected[name]) }
            try jobs.change(job.id) { $0?.finish(as: .cancelled) }
        }
        try sweeper.removeOldAssets(at: .now + 1000)
        #expect(try jobs.store.files(in: .history).isEmpty)
    }

    @Test(arguments: Deployment.allCases)
    func theSweeperTakesOnlyWhatIsOld(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder)
        let (kept, done) = (try jobs.submit(), try jobs.submit())
        try jobs.change(done.id) { $0?.finish(as: .failed) }
        try jobs.store.put(jobs.depot.scratch.file(holding: [1]), at: FileKey(newFor: kept.id))
        let sweeper = Sweeper(jobs: jobs, keep: 100, ageOfStrays: 600)
        for (seconds, remaining) in [(0.0, 2), (1000, 1)] {
            try sweeper.removeExpiredJobs(at: .now + seconds)
            try sweeper.removeStrayFiles(at: .now + seconds)
            #expect(try jobs.queue.jobs(in: nil, after: nil, limit: 9).count == remaining)
            #expect(try jobs.store.files(in: .jobs).count == remaining)
        }
        #expect(try jobs.store.files(in: .jobs).map(\.name) == kept.files.map(\.name))
    }

    @Test(arguments: Deployment.allCases)
    func anUnfinishedJobThatWasDroppedFromTheLineIsPutBack(deployment: Deployment) throws {
        let jobs = try Jobs(deployment, in: folder)
        let id = try jobs.submit().id
        try jobs.queue.next(within: 5)?.end(.done)
        try until {
            try jobs.queue.mend(jobsFrom: .now)
            return try jobs.queue.next(within: 0.1)?.id == id
        }
    }

    @Test(arguments: Deployment.allCases)
    func aRecordThatFellBackToRunningIsPutInLineWhenItIsRead(deployment: Deployment) throws {
        let queue = try deployment.queue(in: folder)
        var job = JobRecord(id: .randomIdentifier(), created: (Date.now - 60).microseconds, mediaType: "image/png")
        job.start(under: "a lease")
        _ = try queue.add(job, mayRepeat: false)
        try queue.next(within: 5)?.end(.done)
        try until { try queue.job(job.id) == job && queue.next(within: 0.1)?.id == job.id }
    }
}

extension Jobs {
    init(_ deployment: Deployment, in folder: TemporaryFolder, limit: Int = 5, store: (any FileStore)? = nil) throws {
        let scratch = try Scratch(emptying: folder["scratch"])
        let depot = try Depot(
            store: store ?? deployment.store(in: folder, scratch: scratch), scratch: scratch,
            templates: TemplateFolder(nil), clock: deployment.assetClock())
        self.init(queue: try deployment.queue(in: folder), depot: depot, limit: limit)
    }

    func submit(_ document: String = "{}", size: Int = 1, key: String? = nil) throws -> JobRecord {
        let work = Work(
            order: WorkOrder(document: Data(document.utf8)),
            parts: ["photo": try depot.scratch.file(holding: Array(repeating: 1, count: size))],
            limits: ServiceSettings().limitsOfJobs)
        let key = try key.map { try IdempotencyKey($0, document: Array(document.utf8), parts: work.parts) }
        return try submit(work, mediaType: "image/png", key: key)
    }
}
