import CLinux
import Dispatch
import FoundationEssentials
import Synchronization

/// Spreads work over the cores that the process may use.
package enum Parallel {
    /// Honours both the affinity mask and the CPU quota of a container or a systemd unit.
    package static let coreCount = max(
        1, min(ProcessInfo.processInfo.activeProcessorCount, affinityCount ?? .max, ControlGroups().cores ?? .max))

    /// Hands out the numbers below a count, each once, to whichever thread asks first.
    package final class Tickets: Sendable {
        private let count: Int
        private let taken = Atomic(0)

        fileprivate init(count: Int) {
            self.count = count
        }

        package func next() -> Int? {
            let ticket = taken.wrappingAdd(1, ordering: .relaxed).oldValue
            return ticket < count ? ticket : nil
        }

        fileprivate func withdraw() {
            taken.store(count, ordering: .relaxed)
        }
    }

    /// Runs `worker` once on each thread, so that it can keep scratch memory from one ticket to the next.
    package static func share(_ count: Int, threads: Int = coreCount, _ worker: @Sendable (Tickets) -> Void) {
        let tickets = Tickets(count: count)
        DispatchQueue.concurrentPerform(iterations: min(count, threads)) { _ in worker(tickets) }
    }

    /// Like `share`. The first error stops the handing out of tickets, and is thrown.
    package static func tryShare(
        _ count: Int, threads: Int = coreCount, _ worker: @Sendable (Tickets) throws -> Void
    ) throws {
        let failure = Locked<(any Error)?>(nil)
        share(count, threads: threads) { tickets in
            do {
                try worker(tickets)
            } catch {
                tickets.withdraw()
                failure.withLock { $0 = $0 ?? error }
            }
        }
        if let error = failure.withLock({ $0 }) { throw error }
    }

    /// Calls `body` with consecutive ranges of at most `length` that cover `0..<count`.
    package static func forEachRange(of count: Int, length: Int, _ body: @Sendable (Range<Int>) -> Void) {
        share(count.dividedRoundingUp(by: length)) { tickets in
            while let index = tickets.next() { body(index * length..<min(count, (index + 1) * length)) }
        }
    }

    package static func map<Element: Sendable>(
        _ count: Int, _ transform: @Sendable (Int) throws -> Element
    ) throws -> [Element] {
        let results = Locked([Element?](repeating: nil, count: count))
        try tryShare(count) { tickets in
            while let index = tickets.next() {
                let element = try transform(index)
                results.withLock { $0[index] = element }
            }
        }
        return results.withLock { $0.compactMap { $0 } }
    }

    private static var affinityCount: Int? {
        var mask = cpu_set_t()
        guard sched_getaffinity(0, MemoryLayout<cpu_set_t>.size, &mask) == 0 else { return nil }
        return withUnsafeBytes(of: mask) { $0.reduce(0) { $0 + $1.nonzeroBitCount } }
    }
}
