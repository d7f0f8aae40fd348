/// Removes finished jobs when their time is up, and clears up after crashes.
struct Sweeper: Sendable {
    /// A younger job may be on its way into the queue.
    private static let ageOfLostJobs = 10.0
    private static let batch = 1000

    let jobs: Jobs
    let keep: Double
    /// A younger file may be about to get its record, or belong to a request that waits.
    let ageOfStrays: Double

    func start() {
        repeating(every: min(max(keep / 10, 0.2), 60), atMost: 1) { try removeExpiredJobs(at: .now) }
        repeating(every: Self.ageOfLostJobs) { try jobs.queue.mend(jobsFrom: .now - Self.ageOfLostJobs) }
        repeating(every: ageOfStrays) { try removeStrayFiles(at: .now) }
    }

    func removeExpiredJobs(at date: Date) throws {
        while case let expired = try jobs.queue.jobs(finishedBefore: date - keep, limit: Self.batch), !expired.isEmpty {
            // Other fronts are at the same list.
            for job in expired.shuffled() { try jobs.change(job.id) { if $0 == job { $0 = nil } } }
        }
    }

    func removeStrayFiles(at date: Date) throws {
        try jobs.store.forEachFile(in: .jobs) { file in
            let (key, ids) = (FileKey(area: .jobs, name: file.name), file.name.split(separator: "-").map(String.init))
            guard file.modified < date - ageOfStrays, ids.map(\.isJobID) == [true, true],
                try jobs.queue.job(ids[0])?.files.contains(key) != true
            else { return }
            try jobs.store.remove(key)
        }
        try jobs.store.forEachFile(in: .templates) { file in
            guard file.modified < date - SharedTemplates.lifetime, file.name.utf8.count == 64 else { return }
            try jobs.store.remove(FileKey(area: .templates, name: file.name))
        }
    }

    /// A sweep that takes long is made more rarely, so that it has at most this share of the time.
    private func repeating(
        every seconds: Double, atMost share: Double = 0.02, _ sweep: @escaping @Sendable () throws -> Void
    ) {
        onNewThread {
            while true {
                let start = ContinuousClock.now
                do {
                    try sweep()
                    Thread.sleep(forTimeInterval: max(seconds, start.secondsSince * (1 / share - 1)))
                } catch {
                    Log.error("sweeping has failed", error, atMostEvery: 60)
                    Thread.sleep(forTimeInterval: seconds)
                }
            }
        }
    }
}
