/// The moment at which work gives up. Long loops call `check()`.
package struct Deadline: Sendable {
    package static let never = Deadline(seconds: nil)

    private let start = ContinuousClock.now
    private let seconds: Double?

    package init(seconds: Double?) {
        self.seconds = seconds
    }

    /// Nil where there is no deadline.
    package var secondsLeft: Double? {
        seconds.map { max(0, $0 - start.secondsAgo) }
    }

    package var error: CausticError {
        CausticError(.timeout, "timed out after \((seconds ?? .infinity).compactDescription) s")
    }

    package func check() throws {
        if secondsLeft == 0 { throw error }
    }
}

extension ContinuousClock.Instant {
    package var secondsAgo: Double { duration(to: .now) / .seconds(1) }
}
