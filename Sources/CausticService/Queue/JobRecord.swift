enum JobState: String, CaseIterable, Codable, Sendable {
    case queued, running, succeeded, failed, cancelled

    var isFinished: Bool { self != .queued && self != .running }
}

/// All that is kept about a queued job. It is stored as JSON, so a field that is added must be optional.
struct JobRecord: Codable, Equatable, Sendable {
    let id: String
    /// In microseconds since 1970, as is `finished`.
    let created: Int
    /// That of the result.
    let mediaType: String
    var state = JobState.queued
    var finished: Int?
    var progress = 0.0
    var error: String?
    var warnings: [String] = []
    /// How often it has been started.
    var deliveries = 0
    /// Names the one run that may finish it.
    var lease: String?
    /// Nil if it is so large that it is among the parts.
    var document: String?
    var parts: [String: FileKey] = [:]
    var result: FileKey?

    var files: Set<FileKey> { Set(parts.values + [result].compactMap(\.self)) }
    var position: Position { Position(created: created, id: id) }

    /// A job's place in a list, which runs from the newest.
    struct Position: Equatable {
        let created: Int
        let id: String
    }

    /// The id in front lets a sweeper find a file's job.
    func newKey() -> FileKey { FileKey(area: .jobs, name: "\(id)-\(String.randomIdentifier())") }

    mutating func start(under lease: String) {
        (state, self.lease, progress, deliveries) = (.running, lease, 0, deliveries + 1)
    }

    mutating func finish(as state: JobState) {
        (self.state, finished, lease, document, parts) = (state, Date.now.microseconds, nil, nil, [:])
        if state == .succeeded { progress = 1 }
    }
}

extension Date {
    var microseconds: Int { Int(timeIntervalSince1970 * 1e6) }

    init(microseconds: Int) { self.init(timeIntervalSince1970: Double(microseconds) / 1e6) }
}
