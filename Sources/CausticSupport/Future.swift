import Dispatch
import Glibc

/// A value that is being computed on a thread of its own.
package final class Future<Value: Sendable>: Sendable {
    private let finished = DispatchGroup()
    private let result = Locked<Result<Value, any Error>?>(nil)

    /// Starts `work`. The stack is address space only, until it is used.
    package init(stackSize: Int = 8 << 20, _ work: @escaping @Sendable () throws -> Value) {
        finished.enter()
        let finish: @Sendable (Result<Value, any Error>) -> Void = { [result, finished] outcome in
            result.withLock { $0 = outcome }
            finished.leave()
        }
        let status = ThreadBody { finish(Result(catching: work)) }.start(stackSize: stackSize)
        if status != 0 { finish(.failure(CausticError.system("cannot start a thread", code: status))) }
    }

    /// Waits for the value. Past the deadline the work is abandoned, not stopped.
    package func value(by deadline: Deadline = .never) throws -> Value {
        _ = finished.wait(timeout: deadline.secondsLeft.map { .now() + $0 } ?? .distantFuture)
        guard let outcome = result.withLock({ $0 }) else { throw deadline.error }
        return try outcome.get()
    }
}

private final class ThreadBody {
    private let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) {
        self.run = run
    }

    func start(stackSize: Int) -> Int32 {
        var attributes = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, stackSize)
        pthread_attr_setdetachstate(&attributes, Int32(PTHREAD_CREATE_DETACHED))

        let body = Unmanaged.passRetained(self)
        var thread = pthread_t()
        let status = pthread_create(
            &thread, &attributes,
            { context in
                if let context { Unmanaged<ThreadBody>.fromOpaque(context).takeRetainedValue().run() }
                return nil
            }, body.toOpaque())
        if status != 0 { body.release() }
        return status
    }
}
