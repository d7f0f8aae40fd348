/// Lets something happen at most once in so many seconds.
package final class Throttle: Sendable {
    private let seconds: Double
    private let pause: Locked<Deadline>

    package init(seconds: Double, isDueAtOnce: Bool) {
        (self.seconds, pause) = (seconds, Locked(Deadline(seconds: isDueAtOnce ? 0 : seconds)))
    }

    /// Whether it may happen now. If so, the next pause begins.
    package func admits() -> Bool {
        pause.withLock { pause in
            guard pause.secondsLeft == 0 else { return false }
            pause = Deadline(seconds: seconds)
            return true
        }
    }
}
