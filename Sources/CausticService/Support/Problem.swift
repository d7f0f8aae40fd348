import CausticSupport

/// An error as a client is told it (RFC 9457).
struct Problem: Error, CustomStringConvertible {
    /// nginx's status for it, which only the log sees.
    static let abandoned = Problem(499, "the client has gone")
    static let stopping = Problem(503, "the service is stopping", headers: ["Connection": "close"])

    let status: Int
    let detail: String
    var headers: [String: String] = [:]

    var description: String { detail }
    var isAbandoned: Bool { status == Self.abandoned.status }
    /// Something is away for now, and the same work may succeed later.
    var isOutage: Bool { status == 503 }
    /// The fault is the server's, and its cause is for the log.
    var isInternal: Bool { status == 500 }

    init(_ status: Int, _ detail: String, headers: [String: String] = [:]) {
        (self.status, self.detail, self.headers) = (status, String(detail.prefix(4000)), headers)
        if status == 429 || status == 503 { self.headers["Retry-After"] = headers["Retry-After"] ?? "1" }
    }

    /// For an error of the daemon's own, whose paths are for the log alone.
    init(_ error: any Error) {
        switch error {
        case let problem as Problem: self = problem
        case let error as CausticError where error.kind == .usage: self.init(400, error.description)
        case let error as CausticError where error.kind == .size: self.init(413, error.description)
        case let error as CausticError where error.kind == .diskFull: self.init(507, "the server's disk is full")
        default: self.init(500, "the server has failed; its log has the cause, under this request's id")
        }
    }

    /// For what a job has met on its way.
    init(rendering error: CausticError) {
        self = error.kind == .diskFull ? Problem(error) : Problem(error.kind == .size ? 413 : 422, error.description)
    }

    init(queueIsAway cause: String) { self.init(503, "the queue is unavailable: \(cause)") }

    init(storeIsAway cause: String) { self.init(503, "the store is unavailable: \(cause)") }

    init(noWorkerWithin seconds: Double) {
        self.init(429, "no worker came free within \(seconds.compactDescription) s")
    }

    init(crashesEndingWith ending: String) {
        self.init(
            422, "the job's worker crashed \(ServiceLimits.crashes) times, which is the limit; the last \(ending)")
    }
}
