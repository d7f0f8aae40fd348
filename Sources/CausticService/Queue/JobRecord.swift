import Foundation

enum JobState: String, CaseIterable, Codable, Sendable {
    case queued, running, succeeded, failed, cancelled

    var isFinished: Bool { self != .queued && self != .running }
}

/// All that is kept about a queued job. It is stored as JSON, so a field that is added must be optional.
struct JobRecord: Codable, Equatable, Sendable {
    /// A younger job may be on its way into the queue.
    static let secondsToGetInLine = 10.0

    let id: String
    /// In microseconds since 1970, as is `finished`.
    let created: Int
    /// That of the result.
    let mediaType: String
    /// Of the document and its files, where the job came with an idempotency key.
    var digest: String?
    var state = JobState.queued
    var finished: Int?
    var progress = 0.0
    var error: String?
    var warnings: [String] = []
    /// How often it has been started.
    var deliveries = 0
    /// Names the one run that may finish it.
    var lease: String?
    /// Nil once it is finished.
    var parcel: Parcel?
    var result: FileKey?

    var files: Set<FileKey> { Set((parcel?.parts ?? [:]).values + [result].compactMap(\.self)) }
    /// Where the run that has the lease puts its result.
    var resultOfRun: FileKey? { lease.map { FileKey($0, ofJob: id) } }
    var position: Position { Position(created: created, id: id) }

    /// A job's place in a list, which runs from the newest.
    struct Position: Comparable {
        let created: Int
        let id: String

        static func < (first: Self, second: Self) -> Bool { (first.created, first.id) < (second.created, second.id) }
    }

    mutating func start(under lease: String) {
        (state, self.lease, progress, deliveries) = (.running, lease, 0, deliveries + 1)
    }

    /// For a run that ends through no fault of the job's.
    mutating func handBack() { (state, lease, progress, deliveries) = (.queued, nil, 0, deliveries - 1) }

    mutating func finish(as state: JobState) {
        (self.state, finished, lease, parcel) = (state, Date.now.microseconds, nil, nil)
        if state == .succeeded { progress = 1 }
    }
}

extension String {
    var isJobID: Bool { utf8.count == 32 && utf8.allSatisfy("0123456789abcdef".utf8.contains) }
}

extension Date {
    var microseconds: Int { Int(timeIntervalSince1970 * 1e6) }

    init(microseconds: Int) { self.init(timeIntervalSince1970: Double(microseconds) / 1e6) }
}
