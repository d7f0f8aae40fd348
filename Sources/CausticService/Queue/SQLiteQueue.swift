import CausticSupport
import Foundation

/// The queue of one machine. The data folder's lock makes this its only writer.
final class SQLiteQueue: JobQueue {
    /// The schema's version is the number of these that it has had. One that has been released never changes.
    static let migrations = [
        """
        CREATE TABLE jobs (
            id TEXT PRIMARY KEY,
            record TEXT NOT NULL,
            state TEXT AS (record ->> 'state'),
            created INTEGER AS (record ->> 'created'),
            finished INTEGER AS (record ->> 'finished')
        );
        CREATE INDEX jobs_by_age ON jobs (created, id);
        CREATE INDEX jobs_by_state ON jobs (state, created, id);
        CREATE INDEX jobs_by_end ON jobs (finished);
        CREATE TABLE queue AS SELECT lower(hex(randomblob(16))) AS identity;
        """
    ]

    private struct Loan: Delivery {
        let id: String
        let lent: Monitor<Set<String>>

        func end(_ ending: DeliveryEnding) { lent.change { $0.remove(id) } }
    }

    private let database: Locked<Database>
    private let reserve: DiskReserve
    /// Only a living daemon has jobs, so this need not be stored.
    private let lent = Monitor<Set<String>>([])

    init(path: String, reserve: DiskReserve, migrations: [String] = migrations) throws {
        let database = try Database(path: path)
        let version = try database.query("PRAGMA user_version").first.flatMap { Int($0) } ?? 0
        guard (0...migrations.count).contains(version) else {
            let message =
                "a newer Caustic wrote this: its schema's version is \(version), and this one knows up to \(migrations.count)"
            throw CausticError(.failure, message, at: path)
        }
        try database.execute(
            script: """
                PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                PRAGMA wal_autocheckpoint = 200; PRAGMA journal_size_limit = 4194304
                """)
        for (index, migration) in migrations.enumerated().dropFirst(version) {
            try database.execute(script: "BEGIN; \(migration); PRAGMA user_version = \(index + 1); COMMIT")
        }
        try database.query(
            "UPDATE jobs SET record = json_set(record, '$.state', 'queued', '$.progress', 0) WHERE state = 'running'")
        (self.database, self.reserve) = (Locked(database), reserve)
    }

    func identity() throws -> String { try database.withLock { try $0.query("SELECT identity FROM queue").joined() } }

    func check() throws {
        guard (try? count(in: .running)) != nil else { throw Problem(queueIsAway: "its file cannot be read") }
    }

    func add(_ job: JobRecord, mayRepeat: Bool) throws -> JobRecord {
        defer { lent.change { _ in } }
        return try database.withLock { database in
            if let earlier = try database.job(job.id) { return earlier }
            try reserve.hold()
            try database.save(job)
            return job
        }
    }

    func repeated(_ id: String) throws -> JobRecord? { try job(id) }

    func job(_ id: String) throws -> JobRecord? { try database.withLock { try $0.job(id) } }

    func update(_ id: String, _ change: (JobRecord) -> JobRecord?) throws -> (old: JobRecord, new: JobRecord?)? {
        try database.withLock { database in
            guard let old = try database.job(id) else { return nil }
            let new = change(old)
            guard new != old else { return (old, new) }
            try reserve.spending {
                if let new { try database.save(new) } else { try database.query("DELETE FROM jobs WHERE id = ?", [id]) }
            }
            return (old, new)
        }
    }

    func jobs(in state: JobState?, after position: JobRecord.Position?, limit: Int) throws -> [JobRecord] {
        let clause =
            "\(state == nil ? "" : "state = ? AND") (created, id) < (?, ?) ORDER BY created DESC, id DESC LIMIT \(limit)"
        let values = [state?.rawValue, String(position?.created ?? .max), position?.id ?? ""].compactMap(\.self)
        return try database.withLock { try $0.jobs(where: clause, values) }
    }

    func jobs(finishedBefore date: Date, limit: Int) throws -> [JobRecord] {
        try database.withLock { try $0.jobs(where: "finished < ? LIMIT \(limit)", [String(date.microseconds)]) }
    }

    func count(in state: JobState) throws -> Int {
        try database.withLock { try $0.query("SELECT count(*) FROM jobs WHERE state = ?", [state.rawValue]) }.first
            .flatMap { Int($0) } ?? 0
    }

    /// One that is running and not lent has lost its runner.
    func next(within seconds: Double) throws -> (any Delivery)? {
        try lent.wait(by: Deadline(seconds: seconds)) { ids in
            let sql = "SELECT id FROM jobs WHERE state = ? ORDER BY created, id LIMIT \(ids.count + 1)"
            let candidates = try database.withLock { database in
                try [JobState.running, .queued].flatMap { try database.query(sql, [$0.rawValue]) }
            }
            return candidates.first { ids.insert($0).inserted }.map { Loan(id: $0, lent: lent) }
        }
    }

    /// A record is its own place in the line.
    func mend(jobsFrom date: Date) {}
}

extension Database {
    fileprivate func job(_ id: String) throws -> JobRecord? { try jobs(where: "id = ?", [id]).first }

    fileprivate func jobs(where clause: String, _ values: [String]) throws -> [JobRecord] {
        try query("SELECT record FROM jobs WHERE \(clause)", values).map {
            try JSONDecoder().decode(JobRecord.self, from: Data($0.utf8))
        }
    }

    fileprivate func save(_ job: JobRecord) throws {
        try query(
            "REPLACE INTO jobs (id, record) VALUES (?, ?)",
            [job.id, String(decoding: JSONEncoder().encode(job), as: UTF8.self)])
    }
}
