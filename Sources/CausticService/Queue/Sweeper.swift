import CausticSupport
import Foundation

/// Removes finished jobs when their time is up, and clears up after crashes.
struct Sweeper: Sendable {
    private static let shortPause = 10.0
    private static let ageOfOldAssets = 60.0
    private static let batch = 1000

    let jobs: Jobs
    let keep: Double
    /// A younger file may be about to get its record, or belong to a request that waits.
    let ageOfStrays: Double
    var notice: StoreNotice?

    func start() throws {
        try repeating(every: min(max(keep / 10, 0.2), 60), atMost: 1) { try removeExpiredJobs(at: .now) }
        try repeating(every: Self.shortPause) { try jobs.queue.mend(jobsFrom: .now - JobRecord.secondsToGetInLine) }
        try repeating(every: ageOfStrays) { try removeStrayFiles(at: .now) }
        try repeating(every: Self.ageOfOldAssets / 2) { try removeOldAssets(at: .now) }
        guard let notice else { return }
        try repeating(every: Self.shortPause, atMost: 1, notice.check)
        try repeating(every: 3600, notice.renew)
    }

    func removeExpiredJobs(at date: Date) throws {
        while case let expired = try jobs.queue.jobs(finishedBefore: date - keep, limit: Self.batch), !expired.isEmpty {
            // Other fronts are at the same list.
            for job in expired.shuffled() { try jobs.change(job.id) { if $0 == job { $0 = nil } } }
        }
    }

    /// A job that is on its way into the queue may need the latest.
    func removeOldAssets(at date: Date) throws {
        guard try jobs.store.belongs(to: jobs.queue.identity()) else { return }
        try jobs.depot.assets.history.prune(before: date - Self.ageOfOldAssets, forJobsAt: jobs.assetTimes)
    }

    func removeStrayFiles(at date: Date) throws {
        // To another queue, every file would look like a stray.
        guard try jobs.store.belongs(to: jobs.queue.identity()) else {
            return Log.warning(
                "stray files are left, since the store has served another queue; to take it over, delete its object 'queue'"
            )
        }
        try jobs.store.forEachFile(in: .jobs) { file in
            let (key, ids) = (FileKey(area: .jobs, name: file.name), file.name.split(separator: "-").map(String.init))
            guard file.modified < date - ageOfStrays, ids.map(\.isJobID) == [true, true],
                try jobs.queue.job(ids[0]).map({ $0.files.contains(key) || $0.resultOfRun == key }) != true
            else { return }
            try jobs.store.remove(key)
        }
        try jobs.store.forEachFile(in: .templates) { file in
            guard file.modified < date - SharedTemplates.lifetime, file.name.utf8.count == 64 else { return }
            try jobs.store.remove(FileKey(area: .templates, name: file.name))
        }
    }

    /// A sweep that takes long twice in a row is made more rarely, so that it has at most this share of the time. Once
    /// may be an outage, or a first reading of all records.
    private func repeating(
        every seconds: Double, atMost share: Double = 0.02, _ sweep: @escaping @Sendable () throws -> Void
    ) throws {
        try onNewThread {
            var lastLength = 0.0
            while true {
                do {
                    // Waiting for the queue to come is no part of the sweep.
                    _ = try jobs.queue.count(in: .running)
                    let start = ContinuousClock.now
                    try sweep()
                    let length = start.secondsAgo
                    Thread.sleep(forTimeInterval: max(seconds, min(length, lastLength) * (1 / share - 1)))
                    lastLength = length
                } catch {
                    Log.error("sweeping has failed", error, atMostEvery: 60)
                    Thread.sleep(forTimeInterval: min(seconds, Self.shortPause))
                }
            }
        }
    }
}
