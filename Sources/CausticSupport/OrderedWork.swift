/// Runs a few pieces of work at once, and gives their results in order.
package final class OrderedWork<Output: Sendable> {
    private let width: Int
    private var running: [Future<Output>] = []

    package init(width: Int = min(Parallel.coreCount, 8)) { self.width = width }

    /// After a failure, no work goes on behind the caller's back.
    deinit { for work in running { _ = try? work.value() } }

    /// Where as many are running as may, it first waits for the oldest, and gives its result.
    package func add(_ work: @escaping @Sendable () throws -> Output) throws -> Output? {
        let oldest = try running.count < width ? nil : running.removeFirst().value()
        running.append(Future(work))
        return oldest
    }

    /// Hands over the results that are left.
    package func finish(_ deliver: (Output) throws -> Void) throws {
        while !running.isEmpty { try deliver(running.removeFirst().value()) }
    }
}
