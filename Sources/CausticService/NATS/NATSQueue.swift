import Foundation

/// The queue of a cluster. A job's record is in the key-value store, and its id in a stream until it is finished.
final class NATSQueue: JobQueue {
    private static let attempts = 100

    private let bucket: Bucket
    private let line: WorkStream
    private let catalog: JobCatalog
    private let probe = Probe()
    private let certainty = Probe(trustingSuccessFor: .infinity)

    init(on server: JetStream) throws {
        (bucket, line) = (Bucket(server: server), try WorkStream(server.layout.jobs, on: server))
        catalog = JobCatalog(of: bucket)
    }

    /// Only a write shows that a majority is there.
    func check() throws {
        try probe.run {
            try bucket.set(Bucket.Key.probe, to: Data())
            _ = try line.counts
        }
    }

    func identity() throws -> String {
        let entry = try untilSettled {
            if let entry = try bucket.entry(Bucket.Key.identity) { return entry }
            _ = try bucket.create(Bucket.Key.identity, holding: Data(String.randomIdentifier().utf8))
            return nil
        }
        return String(decoding: entry.value, as: UTF8.self)
    }

    func add(_ job: JobRecord, mayRepeat: Bool) throws -> JobRecord {
        let value = try JSONEncoder().encode(job)
        return try untilSettled {
            if mayRepeat, let earlier = try repeated(job.id) { return earlier }
            guard try bucket.create(job.id, holding: value) else { return try repeated(job.id) }
            do {
                try mayRepeat ? keepInLine(job) : line.add(job.id)
            } catch {
                // The client is told that it has no job. One that repeats it may have been told otherwise.
                if !mayRepeat { _ = try? update(job.id) { $0 == job ? nil : $0 } }
                throw error
            }
            return job
        }
    }

    /// The first attempt may have ended between the record and the stream.
    func repeated(_ id: String) throws -> JobRecord? {
        guard let job = try bucket.entry(id)?.job else { return nil }
        try keepInLine(job)
        return job
    }

    /// NATS 2.9 can let a record fall back to an older state, which the catalog would never see.
    func job(_ id: String) throws -> JobRecord? {
        guard let job = try bucket.entry(id)?.job else { return nil }
        if job.created < (Date.now - JobRecord.secondsToGetInLine).microseconds { try? keepInLine(job) }
        return job
    }

    func update(_ id: String, _ change: (JobRecord) -> JobRecord?) throws -> (old: JobRecord, new: JobRecord?)? {
        try untilSettled {
            guard let entry = try bucket.entry(id), let old = try entry.job else { return .some(nil) }
            let new = change(old)
            guard
                try new == old
                    || new.map({ try bucket.replace(entry, with: JSONEncoder().encode($0)) })
                        ?? bucket.remove(entry)
            else { return nil }
            // Otherwise it would count as queued until a worker came to it.
            if old.state == .queued, old.deliveries == 0, new?.state.isFinished != false { try? line.withdraw(id) }
            return (old, new)
        }
    }

    func jobs(in state: JobState?, after position: JobRecord.Position?, limit: Int) throws -> [JobRecord] {
        try catalog.jobs(limit: limit) { job in
            (state == nil || job.state == state) && position.map { job.position < $0 } != false
        }
    }

    func jobs(finishedBefore date: Date, limit: Int) throws -> [JobRecord] {
        try catalog.jobs(limit: limit) { $0.finished ?? .max < date.microseconds }
    }

    func count(in state: JobState) throws -> Int {
        switch state {
        case .queued: try line.counts.numPending
        case .running: try line.counts.numAckPending
        default: try jobs(in: state, after: nil, limit: .max).count
        }
    }

    func next(within seconds: Double) throws -> (any Delivery)? { try line.next(within: seconds) }

    func mend(jobsFrom date: Date) throws {
        for id in try catalog.ids(where: { $0.finished == nil && $0.position.created < date.microseconds })
        where try !line.has(id) {
            if try repeated(id) == nil { catalog.forget(id) }
        }
    }

    private func keepInLine(_ job: JobRecord) throws {
        if !job.state.isFinished, try !line.has(job.id) { try line.add(job.id) }
    }

    /// An attempt gives nil if another writer came first.
    private func untilSettled<Result>(_ attempt: () throws -> Result?) throws -> Result {
        // A write that seemed to fail may still be stored. Once a later one has been, a read shows whether it was.
        try certainty.run { try bucket.set(Bucket.Key.probe, to: Data()) }
        for round in 0..<Self.attempts {
            do {
                if let result = try attempt() { return result }
            } catch {
                certainty.forget()
                throw error
            }
            Thread.sleep(forTimeInterval: .random(in: 0...0.001 * Double(round)))
        }
        throw Problem(queueIsAway: "the job's record keeps changing")
    }
}

extension Bucket.Entry {
    /// Nil for the few other keys.
    var job: JobRecord? {
        get throws { key.isJobID && !value.isEmpty ? try JSONDecoder().decode(JobRecord.self, from: value) : nil }
    }
}
