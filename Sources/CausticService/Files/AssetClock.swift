import CausticSupport
import Foundation

/// Orders changes to the assets, and the jobs that come between them.
///
/// A reading is about the time in microseconds, so it goes on growing after a restart or with a new queue.
protocol AssetClock: Sendable {
    /// Whether every machine's changes move it. If so, it is 0 until the first.
    var isShared: Bool { get }
    var reading: Int { get throws }

    /// Gives a reading that is later than any so far, and that no other caller gets.
    @discardableResult
    func advance() throws -> Int
}

/// That of a service on one machine.
struct LocalAssetClock: AssetClock {
    private let last = Locked(Date.now.microseconds)

    var isShared: Bool { false }
    var reading: Int { last.withLock { $0 } }

    func advance() -> Int {
        last.withLock { last in
            last = max(last + 1, Date.now.microseconds)
            return last
        }
    }
}
