/// Removes finished jobs when their time is up, and files that a crash has left without a job.
struct Sweeper: Sendable {
    /// A younger file may be about to get its record.
    private static let ageOfStrays = 600.0
    private static let batch = 500

    let jobs: Jobs
    let keep: Double

    func start() {
        repeating(every: min(max(keep / 10, 0.2), 60)) { try removeExpiredJobs(at: .now) }
        repeating(every: Self.ageOfStrays) { try removeStrayFiles(at: .now) }
    }

    func removeExpiredJobs(at date: Date) throws {
        while case let expired = try jobs.queue.jobs(finishedBefore: date - keep, limit: Self.batch), !expired.isEmpty {
            for job in expired { try jobs.change(job.id) { if $0 == job { $0 = nil } } }
        }
    }

    func removeStrayFiles(at date: Date) throws {
        for file in try jobs.store.files(in: .jobs) where file.modified < date - Self.ageOfStrays {
            let (key, ids) = (FileKey(area: .jobs, name: file.name), file.name.split(separator: "-"))
            guard ids.map(\.count) == [32, 32], try jobs.queue.job(String(ids[0]))?.files.contains(key) != true else {
                continue
            }
            try jobs.store.remove(key)
        }
    }

    private func repeating(every seconds: Double, _ sweep: @escaping @Sendable () throws -> Void) {
        onNewThread {
            while true {
                do { try sweep() } catch { Log.error("sweeping has failed", error) }
                Thread.sleep(forTimeInterval: seconds)
            }
        }
    }
}
