import CausticSupport

/// Decides when to replace a consumer that cannot be asked about, though every stream has a leader.
///
/// Crashes can leave NATS 2.9 with a consumer that it never elects a leader for. The stream keeps every message that is
/// not yet acknowledged, so a new consumer loses nothing.
final class ConsumerWatch: Sendable {
    struct Failure: Error {
        let line: StreamLayout.Line
        let cause: any Error
    }

    /// Time for three elections.
    private static let secondsOfPatience = 30.0

    private let suspect = Locked<(consumer: String, patience: Deadline)?>(nil)

    /// Only an unbroken run of one consumer's failures counts.
    func watching(_ attempt: () throws -> Void, replace: (StreamLayout.Line) -> Void) throws {
        let earlier = suspect.withLock { $0.take() }
        do { try attempt() } catch let failure as Failure {
            let consumer = failure.line.consumer
            let patience = earlier.flatMap { $0.consumer == consumer ? $0.patience : nil }
            if patience?.secondsLeft == 0 {
                Log.warning("replacing a consumer that stays unavailable", ["consumer": .string(consumer)])
                replace(failure.line)
            } else {
                suspect.withLock { $0 = (consumer, patience ?? Deadline(seconds: Self.secondsOfPatience)) }
            }
            throw failure.cause
        }
    }
}
