import Glibc

/// A value that is being computed on a thread of its own.
package final class Future<Value: Sendable>: Sendable {
    private let result = Monitor<Result<Value, any Error>?>(nil)

    /// Starts `work`. The stack is address space only, until it is used.
    package init(stackSize: Int = 8 << 20, _ work: @escaping @Sendable () throws -> Value) {
        do { try start(work, stackSize: stackSize) } catch { finish(.failure(error)) }
    }

    /// For a caller that will wait on something that only the work can bring about.
    package static func started(stackSize: Int = 8 << 20, _ work: @escaping @Sendable () throws -> Value) throws
        -> Future
    {
        let future = Future()
        try future.start(work, stackSize: stackSize)
        return future
    }

    private init() {}

    /// Whether it has ended by then.
    package func wait(by deadline: Deadline) -> Bool { result.wait(by: deadline, until: { $0 != nil }) }

    /// Waits for the value. Past the deadline the work is abandoned, not stopped.
    package func value(by deadline: Deadline = .never) throws -> Value {
        guard let outcome = result.wait(by: deadline, for: { $0 }) else { throw deadline.error }
        return try outcome.get()
    }

    private func start(_ work: @escaping @Sendable () throws -> Value, stackSize: Int) throws {
        let status = ThreadBody { self.finish(Result(catching: work)) }.start(stackSize: stackSize)
        guard status == 0 else { throw CausticError.system("cannot start a thread", code: status) }
    }

    private func finish(_ outcome: Result<Value, any Error>) { result.change { $0 = outcome } }
}

/// For work that blocks, and has no result.
package func onNewThread(_ work: @escaping @Sendable () -> Void) throws { _ = try Future.started(work) }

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
