import Foundation

/// Queued jobs with their files. A file is stored before a record names it, and removed after none does.
struct Jobs: Sendable {
    let queue: any JobQueue
    let depot: Depot
    /// Of those that are queued.
    let limit: Int

    var store: any FileStore { depot.store }
    var hasFinishedJobs: Bool { (try? queue.jobs(in: .succeeded, after: nil, limit: 1))?.isEmpty == false }

    /// The queued ones are looked at twice, since a job may pass from either state to the other between two looks.
    private static let unfinishedStates = [JobState.queued, .running, .queued]

    /// By the records, since a cluster's counts lag behind a job that has just been accepted.
    var hasUnfinishedJobs: Bool {
        get throws { try Self.unfinishedStates.contains { try !queue.jobs(in: $0, after: nil, limit: 1).isEmpty } }
    }

    /// A key decides the id, so the queue's one record for an id is what makes a repeat harmless.
    func submit(_ work: Work, mediaType: String, key: IdempotencyKey?) throws -> JobRecord {
        let id = key?.jobID ?? .randomIdentifier()
        if let key, let earlier = try queue.repeated(id) {
            try key.check(against: earlier)
            return earlier
        }
        guard try queue.count(in: .queued) < limit else {
            throw Problem(429, "the queue is at its limit of \(limit) jobs", headers: ["Retry-After": "5"])
        }
        try store.check()
        try store.requireRoom(for: work.parts.values.reduce(work.order.document.count) { $0 + $1.size })

        var parcel = try depot.pack(work, for: id)
        parcel.assetTime = try depot.assets.presentTime
        let job = JobRecord(
            id: id, created: Date.now.microseconds, mediaType: mediaType, digest: key?.digest, parcel: parcel)
        // If this fails the record may have been written after all, so the files are left to the sweeper.
        let stored = try queue.add(job, mayRepeat: key != nil)
        store.discard(job.files.subtracting(stored.files))
        try key?.check(against: stored)
        return stored
    }

    /// Whether an unfinished job may read the asset as it is now, and not an older file from its history.
    func mayNeedAsset(named name: String) throws -> Bool {
        guard try hasUnfinishedJobs else { return false }
        guard let lastChange = try depot.assets.timeOfLastKeptChange(to: name) else { return true }
        return try assetTimes().contains { $0 >= lastChange }
    }

    /// When the unfinished jobs were accepted, by the `AssetClock`.
    func assetTimes() throws -> Set<Int> {
        let unfinished = try Self.unfinishedStates.flatMap { try queue.jobs(in: $0, after: nil, limit: .max) }
        return Set(unfinished.compactMap { $0.parcel?.assetTime })
    }

    /// Inputs are removed only once a job's end is on record. If they are gone, and the last run's result is there, the
    /// queue has forgotten that end, as one can that has lost power.
    func forgottenResult(of job: JobRecord) throws -> FileKey? {
        guard let key = job.resultOfRun, try store.content(at: key) != nil else { return nil }
        return try job.files.contains { try store.content(at: $0) == nil } ? key : nil
    }

    /// `JobQueue.update`, after which the files that the record no longer names are removed.
    @discardableResult
    func change(_ id: String, _ change: (inout JobRecord?) -> Void) throws -> (old: JobRecord, new: JobRecord?)? {
        let records = try queue.update(id) { old in
            var job = Optional(old)
            change(&job)
            return job
        }
        if let records { store.discard(records.old.files.subtracting(records.new?.files ?? [])) }
        return records
    }
}
