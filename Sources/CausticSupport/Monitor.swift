import CLinux
import Glibc

/// A value that threads can wait on.
package final class Monitor<Value>: @unchecked Sendable {
    private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private let condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)
    private var state: Value

    package var value: Value { withLock { state } }

    package init(_ value: Value) {
        state = value
        pthread_mutex_init(mutex, nil)
        pthread_cond_init(condition, nil)
    }

    deinit {
        pthread_cond_destroy(condition)
        pthread_mutex_destroy(mutex)
        condition.deallocate()
        mutex.deallocate()
    }

    @discardableResult
    package func change<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        try withLock {
            defer { pthread_cond_broadcast(condition) }
            return try body(&state)
        }
    }

    /// Tries `take` after every change until it gives something, which counts as a change. Nil if the deadline comes
    /// first.
    @discardableResult
    package func wait<Result>(by deadline: Deadline, for take: (inout Value) throws -> Result?) rethrows
        -> Result?
    {
        try withLock {
            while true {
                if let result = try take(&state) {
                    pthread_cond_broadcast(condition)
                    return result
                }
                guard deadline.secondsLeft != 0 else { return nil }
                wait_for_condition(condition, mutex, min(deadline.secondsLeft ?? .infinity, 3600))
            }
        }
    }

    /// For as long as it takes.
    package func wait<Result>(for take: (inout Value) throws -> Result?) rethrows -> Result {
        while true { if let result = try wait(by: .never, for: take) { return result } }
    }

    /// False if the deadline comes first.
    @discardableResult
    package func wait(by deadline: Deadline, until isMet: (Value) -> Bool) -> Bool {
        wait(by: deadline, for: { isMet($0) ? () : nil }) != nil
    }

    private func withLock<Result>(_ body: () throws -> Result) rethrows -> Result {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return try body()
    }
}
