import CausticJob

/// Queued jobs with their files. A file is stored before a record names it, and removed after none does.
struct Jobs: Sendable {
    static let documentPart = "job"
    private static let largestDocumentInRecord = 32 << 10

    let queue: any JobQueue
    let store: any FileStore
    let scratch: Scratch
    /// Of those that are queued.
    let limit: Int

    var hasFinishedJobs: Bool { (try? queue.jobs(in: .succeeded, after: nil, limit: 1))?.isEmpty == false }

    /// A key decides the id, so the queue's one record for an id is what makes a repeat harmless.
    func submit(_ document: [UInt8], parts: [String: LocalFile], mediaType: String, idempotencyKey key: String?) throws
        -> JobRecord
    {
        let id = key.map { String(Digest(of: $0.utf8).hex.prefix(32)) } ?? .randomIdentifier()
        if key != nil, let earlier = try queue.job(id) { return earlier }
        guard try queue.count(in: .queued) < limit else {
            throw Problem(429, "the queue is at its limit of \(limit) jobs", headers: ["Retry-After": "5"])
        }

        try store.requireRoom(for: parts.values.reduce(document.count) { $0 + $1.size })

        var (job, parts) = (JobRecord(id: id, created: Date.now.microseconds, mediaType: mediaType), parts)
        if document.count <= Self.largestDocumentInRecord {
            job.document = String(decoding: document, as: UTF8.self)
        } else {
            parts[Self.documentPart] = try scratch.file(holding: document)
        }
        do {
            for (name, file) in parts {
                let key = job.newKey()
                job.parts[name] = key
                try store.put(file, at: key)
            }
        } catch {
            discard(job.files)
            throw error
        }
        // If this fails the record may have been written after all, so the files are left to the sweeper.
        let stored = try queue.add(job)
        discard(job.files.subtracting(stored.files))
        return stored
    }

    /// Nil if a file has gone, as it does when the job is cancelled.
    func work(for job: JobRecord) throws -> (order: WorkOrder, parts: [String: LocalFile])? {
        var parts = try job.parts.compactMapValues(store.file)
        guard parts.count == job.parts.count,
            let document = try job.document.map({ Array($0.utf8) })
                ?? parts.removeValue(forKey: Self.documentPart)?.read(limit: JobDocument.maximumSize)
        else { return nil }
        return (WorkOrder(document: Data(document)), parts)
    }

    /// `JobQueue.update`, after which the files that the record no longer names are removed.
    @discardableResult
    func change(_ id: String, _ change: (inout JobRecord?) -> Void) throws -> (old: JobRecord, new: JobRecord?)? {
        let records = try queue.update(id) { old in
            var job = Optional(old)
            change(&job)
            return job
        }
        if let records { discard(records.old.files.subtracting(records.new?.files ?? [])) }
        return records
    }

    /// What cannot be removed now is swept up later.
    func discard(_ keys: some Sequence<FileKey>) {
        for key in keys { _ = try? store.remove(key) }
    }
}
