import CausticSupport

/// Lets many threads ask whether something works, at the cost of few attempts.
final class Probe: Sendable {
    private static let secondsToTrustFailure = 0.25

    private let secondsToTrustSuccess: Double
    private let last = Locked<(outcome: Result<Void, any Error>, expiry: Deadline)?>(nil)

    init(trustingSuccessFor seconds: Double = 0.25) { secondsToTrustSuccess = seconds }

    func run(_ attempt: () throws -> Void) throws {
        try last.withLock { last in
            if let last, last.expiry.secondsLeft != 0 { return last.outcome }
            let outcome = Result(catching: attempt)
            let hasFailed = (try? outcome.get()) == nil
            last = (outcome, Deadline(seconds: hasFailed ? Self.secondsToTrustFailure : secondsToTrustSuccess))
            return outcome
        }.get()
    }

    /// Has the next caller try again, unless the last attempt has only just failed.
    func forget() { last.withLock { if case .success = $0?.outcome { $0 = nil } } }
}
