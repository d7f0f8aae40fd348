import CausticSupport
import Foundation

/// A line of work in JetStream. A message that is taken stays with this process for as long as that lives.
final class WorkStream: Sendable {
    struct Lent: Delivery, Sendable {
        let id: String
        let data: Data
        /// How many are in line behind it.
        let followers: Int
        fileprivate let reply: String
        fileprivate let stream: WorkStream

        /// If this is lost, the message comes again when its lease is up.
        func end(_ ending: DeliveryEnding) {
            stream.lent.withLock { _ = $0.remove(reply) }
            switch ending {
            case .done: stream.tell(reply, "+ACK")
            case .again: stream.tell(reply, "-NAK")
            case .shortly: stream.tell(reply, #"-NAK {"delay": 1000000000}"#)
            case .superseded: break
            }
        }
    }

    struct Counts: Decodable {
        let numPending, numAckPending: Int
    }

    /// A quarter of the shortest lease.
    private static let secondsBetweenSigns = 0.5

    private let server: JetStream
    private let line: StreamLayout.Line
    private let lent = Locked<Set<String>>([])

    var counts: Counts {
        get throws {
            do { return try server.using { try server.ask("CONSUMER.INFO." + line.consumer) } } catch {
                server.doubtLayout()
                throw error
            }
        }
    }

    init(_ line: StreamLayout.Line, on server: JetStream) throws {
        (self.line, self.server) = (line, server)
        try onNewThread { [weak self] in
            while self?.showLife() != nil { Thread.sleep(forTimeInterval: Self.secondsBetweenSigns) }
        }
    }

    /// Unless it is there already.
    func add(_ id: String, data: Data = Data()) throws {
        try server.using { _ = try server.store(data, at: line.subjects + id, if: .isEmpty) }
    }

    func has(_ id: String) throws -> Bool { try sequence(of: id) != nil }

    func withdraw(_ id: String) throws {
        guard let sequence = try sequence(of: id) else { return }
        try server.using { _ = try server.deleteMessage(sequence, in: line.stream) }
    }

    func next(within seconds: Double) throws -> Lent? {
        try server.using {
            let (connection, inbox) = (try server.connection(), NATSMessage.newInbox())
            let subscription = try connection.subscribe(to: inbox)
            let pull: [String: JSON] = ["batch": JSON(1), "expires": StreamLayout.duration(max(seconds, 0.05))]
            try connection.publish(
                NATSMessage(
                    subject: "$JS.API.CONSUMER.MSG.NEXT." + line.consumer, data: try JSONEncoder().encode(pull),
                    reply: inbox))
            // The server gives up first, so that it sends nothing to an inbox that has closed.
            guard let message = try subscription.next(within: seconds + 1) else {
                // A consumer that works nearly always says that it has nothing.
                server.doubtLayout()
                return nil
            }
            guard let reply = message.reply else { return nil }
            lent.withLock { _ = $0.insert(reply) }
            // $JS.ACK.stream.consumer.deliveries.sequence.sequence.time.pending, in which newer servers put two more
            // fields in front.
            let fields = reply.split(separator: ".")
            return Lent(
                id: String(message.subject.dropFirst(line.subjects.count)), data: message.data,
                followers: fields.dropFirst(fields.count > 9 ? 10 : 8).first.flatMap { Int($0) } ?? 0, reply: reply,
                stream: self)
        }
    }

    private func sequence(of id: String) throws -> Int? {
        try server.using { try server.message(in: line.stream, ["last_by_subj": .string(line.subjects + id)])?.seq }
    }

    private func showLife() {
        for reply in lent.withLock({ $0 }) { tell(reply, "+WPI") }
    }

    private func tell(_ reply: String, _ word: String) {
        try? server.connection().publish(NATSMessage(subject: reply, data: Data(word.utf8)))
    }
}
