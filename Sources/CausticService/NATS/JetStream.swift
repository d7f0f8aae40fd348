import CausticSupport
import Foundation

/// JetStream's own protocol, which is JSON over requests. libnats's wrappers of it read keys from any replica, however
/// far behind, and cannot give a change an id.
final class JetStream: Sendable {
    struct Refusal: Error, Decodable {
        static let noConsumer = 10014, noMessage = 10037, noSuchSequence = 10043, cannotDelete = 10057
        static let noStream = 10059, wrongSequence = 10071, notClustered = 10074
        /// From newer servers, while another write to the subject is on its way.
        static let undecided = [10158, 10164]

        let errCode: Int
        let description: String
    }

    struct Stored: Decodable {
        let subject: String
        let seq: Int
        let time: String
        let data: Data?
    }

    /// What must hold of a subject for a message to be stored at it.
    enum Condition {
        case isEmpty
        case endsWith(sequence: Int, time: String)
    }

    struct StreamInfo: Decodable {
        struct State: Decodable {
            let firstSeq, lastSeq: Int
        }

        let state: State
    }

    struct Nothing: Decodable {}

    private struct Envelope: Decodable {
        let error: Refusal?
    }

    let layout: StreamLayout
    private let settings: NATSSettings
    private let address: NATSAddress
    private let current = Locked<NATSConnection?>(nil)
    private let connecting = Probe(trustingSuccessFor: 0)
    private let preparing = Probe(trustingSuccessFor: .infinity)
    private let consumers = ConsumerWatch()

    /// Nothing is asked of a server yet, so that the service can start before it.
    init(_ address: NATSAddress, _ settings: NATSSettings) throws {
        _ = try NATSConnection.loaded.get()
        (self.address, self.settings) = (address, settings)
        layout = StreamLayout(name: address.name, leaseOfJobs: settings.lease)
    }

    func connection() throws -> NATSConnection {
        if let connection = current.withLock({ $0 }), !connection.isClosed { return connection }
        try connecting.run {
            guard current.withLock({ $0?.isClosed != false }) else { return }
            let connection = try NATSConnection(to: address, settings)
            current.withLock { $0 = connection }
        }
        return try connection()
    }

    /// Runs `work` once the streams exist. A refusal that it lets through is an outage.
    func using<Result>(_ work: () throws -> Result) throws -> Result {
        do {
            try preparing.run(prepare)
            return try work()
        } catch let refusal as Refusal {
            if [Refusal.noStream, Refusal.noConsumer].contains(refusal.errCode) { doubtLayout() }
            throw Problem(queueIsAway: refusal.description)
        } catch is NATSConnection.Unheard {
            doubtLayout()
            throw Problem(queueIsAway: "JetStream does not answer; it is not enabled, or is choosing a leader")
        }
    }

    /// Has the next user see to it that the streams and their consumers are there.
    func doubtLayout() { preparing.forget() }

    func ask<Answer: Decodable>(_ question: String, _ details: [String: JSON]? = nil) throws -> Answer {
        let body = try details.map { try JSONEncoder().encode($0) } ?? Data()
        return try answer(to: NATSMessage(subject: "$JS.API." + question, data: body))
    }

    /// Nil if it is refused for one of these reasons.
    func ask<Answer: Decodable>(_ question: String, _ details: [String: JSON]? = nil, unless reasons: Int...) throws
        -> Answer?
    {
        do { return try ask(question, details) as Answer } catch let refusal as Refusal
            where reasons.contains(refusal.errCode)
        { return nil }
    }

    /// The leader's answer. Nil if there is no such message.
    func message(in stream: String, _ selection: [String: JSON]) throws -> Stored? {
        struct Found: Decodable {
            let message: Stored
        }
        return try (ask("STREAM.MSG.GET.\(stream)", selection, unless: Refusal.noMessage) as Found?)?.message
    }

    /// False if it has gone already.
    @discardableResult
    func deleteMessage(_ sequence: Int, in stream: String) throws -> Bool {
        try ask(
            "STREAM.MSG.DELETE.\(stream)", ["seq": JSON(sequence), "no_erase": .bool(true)],
            unless: Refusal.noSuchSequence, Refusal.cannotDelete) as Nothing? != nil
    }

    /// Stores a message on a majority of the replicas. False if the condition does not hold.
    ///
    /// Read first where that is likely. NATS 2.9 forgets its refusals in a crash, and for each it then stores one of its
    /// last messages a second time.
    @discardableResult
    func store(_ data: Data, at subject: String, if condition: Condition? = nil) throws -> Bool {
        struct Receipt: Decodable {
            let duplicate: Bool?
        }
        let message = NATSMessage(subject: subject, data: data, headers: condition?.headers ?? [:])
        let patience = Deadline(seconds: 3)
        while true {
            do {
                return try (answer(to: message) as Receipt).duplicate != true
            } catch let refusal as Refusal where refusal.errCode == Refusal.wrongSequence {
                return false
            } catch let refusal as Refusal
                where Refusal.undecided.contains(refusal.errCode) && patience.secondsLeft != 0
            {
                Thread.sleep(forTimeInterval: 0.002)
            }
        }
    }

    private func prepare() throws {
        try consumers.watching {
            try layout.prepare(on: self, replicas: settings.replicas)
        } replace: { line in
            layout.replaceConsumer(of: line, on: self)
        }
    }

    private func answer<Answer: Decodable>(to message: NATSMessage) throws -> Answer {
        let (data, decoder) = (try connection().request(message).data, JSONDecoder())
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        if let refusal = try decoder.decode(Envelope.self, from: data).error { throw refusal }
        return try decoder.decode(Answer.self, from: data)
    }
}

extension JetStream.Condition {
    /// Before 2.10 a cluster checks any other sequence than 0 before it has agreed on an order, so two writers can both
    /// pass. It looks for duplicates afterwards. Their id has the time too, since replicas' sequences can drift apart.
    fileprivate var headers: [String: String] {
        let expectation = "Nats-Expected-Last-Subject-Sequence"
        return switch self {
        case .isEmpty: [expectation: "0"]
        case .endsWith(let sequence, let time): [expectation: String(sequence), "Nats-Msg-Id": "\(sequence)@\(time)"]
        }
    }
}
