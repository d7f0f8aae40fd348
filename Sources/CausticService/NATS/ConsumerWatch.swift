/// Removes a consumer that stays silent while the streams answer, so that it is made anew.
///
/// A crash can damage a consumer's log in NATS 2.9, which then never elects a leader for it. Its stream keeps every
/// message that is not yet acknowledged, so nothing is lost.
final class ConsumerWatch: Sendable {
    struct Silence: Error {
        let consumer: String
        let cause: any Error
    }

    /// Time for three elections.
    private static let secondsOfPatience = 30.0

    private let suspect = Locked<(consumer: String, patience: Deadline)?>(nil)

    /// Only an unbroken run of one consumer's silences counts.
    func watching(on server: JetStream, _ attempt: () throws -> Void) throws {
        let earlier = suspect.withLock { $0.take() }
        do { try attempt() } catch let silence as Silence {
            let patience = earlier.flatMap { $0.consumer == silence.consumer ? $0.patience : nil }
            if patience?.secondsLeft == 0 {
                Log.warning("replacing a consumer that does not answer", ["consumer": .string(silence.consumer)])
                // With no leader, nobody says that it is done.
                _ = try? server.ask("CONSUMER.DELETE." + silence.consumer) as JetStream.Nothing
            } else {
                suspect.withLock { $0 = (silence.consumer, patience ?? Deadline(seconds: Self.secondsOfPatience)) }
            }
            throw silence.cause
        }
    }
}
