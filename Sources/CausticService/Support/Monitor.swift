/// A value that threads can wait on.
final class Monitor<Value>: @unchecked Sendable {
    private let condition = NSCondition()
    private var state: Value

    var value: Value { condition.withLock { state } }

    init(_ value: Value) { state = value }

    @discardableResult
    func change<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        try condition.withLock {
            defer { condition.broadcast() }
            return try body(&state)
        }
    }

    /// Tries `take` after every change until it gives something. Nil if the deadline comes first.
    @discardableResult
    func wait<Result>(by deadline: Deadline = .never, for take: (inout Value) throws -> Result?) rethrows -> Result? {
        try condition.withLock {
            while true {
                if let result = try take(&state) { return result }
                guard deadline.secondsLeft != 0 else { return nil }
                _ = condition.wait(until: Date(timeIntervalSinceNow: deadline.secondsLeft ?? 3600))
            }
        }
    }
}

/// For work that blocks, and has no result.
func onNewThread(_ work: @escaping @Sendable () -> Void) { _ = Future(work) }
