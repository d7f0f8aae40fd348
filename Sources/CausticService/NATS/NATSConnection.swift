import CNATS
import CausticSupport
import Foundation

struct NATSMessage: Sendable {
    var subject: String
    var data = Data()
    var headers: [String: String] = [:]
    var reply: String?

    static func newInbox() -> String { "_INBOX." + .randomIdentifier() }
}

/// One connection of libnats, which finds another server by itself when its own goes.
final class NATSConnection: @unchecked Sendable {
    /// Nobody listens to the subject.
    struct Unheard: Error {}

    final class Subscription {
        fileprivate let connection: NATSConnection
        fileprivate var handle: OpaquePointer?

        fileprivate init(of connection: NATSConnection) { self.connection = connection }

        deinit { connection.library.natsSubscription_Destroy(handle) }

        /// Nil if none comes in time.
        func next(within seconds: Double) throws -> NATSMessage? {
            var message: OpaquePointer?
            let status = connection.library.natsSubscription_NextMsg(&message, handle, Int64(seconds * 1000))
            guard status != NATS_TIMEOUT else { return nil }
            try connection.check(status)
            return connection.take(message)
        }
    }

    static let loaded = Result {
        try LateLibrary(NATS(), opening: open_NATS, from: "libnats\(NATS_VERSION_MAJOR).\(NATS_VERSION_MINOR)")
    }
    private static let millisecondsToAnswer: Int64 = 3000

    private let library: NATS
    private var handle: OpaquePointer?

    /// It has given up, as it does when its credentials are refused.
    var isClosed: Bool { library.natsConnection_Status(handle) == NATS_CONN_STATUS_CLOSED }
    var largestMessage: Int { Int(library.natsConnection_GetMaxPayload(handle)) }

    init(to address: NATSAddress, _ settings: NATSSettings) throws {
        library = try Self.loaded.get().functions
        var options: OpaquePointer?
        defer { library.natsOptions_Destroy(options) }
        try check(library.natsOptions_Create(&options))
        try configure(options, servers: address.servers)
        try secure(options, address, settings)
        try check(library.natsConnection_Connect(&handle, options), explaining: true)
    }

    deinit { library.natsConnection_Destroy(handle) }

    func publish(_ message: NATSMessage) throws {
        try sending(message) { library.natsConnection_PublishMsg(handle, $0) }
    }

    func request(_ message: NATSMessage) throws -> NATSMessage {
        var answer: OpaquePointer?
        try sending(message) { library.natsConnection_RequestMsg(&answer, handle, $0, Self.millisecondsToAnswer) }
        return take(answer)
    }

    func subscribe(to subject: String) throws -> Subscription {
        let subscription = Subscription(of: self)
        try check(library.natsConnection_SubscribeSync(&subscription.handle, handle, subject))
        return subscription
    }

    private func configure(_ options: OpaquePointer?, servers: [String]) throws {
        var urls = servers.map { UnsafePointer(strdup($0)) }
        defer { for url in urls { free(UnsafeMutablePointer(mutating: url)) } }
        try check(library.natsOptions_SetServers(options, &urls, Int32(servers.count)))
        try check(library.natsOptions_SetName(options, "caustic"))
        // A server that freezes is left after three pings.
        try check(library.natsOptions_SetPingInterval(options, 2000))
        try check(library.natsOptions_SetWriteDeadline(options, Self.millisecondsToAnswer))
        try check(library.natsOptions_SetMaxReconnect(options, -1))
        try check(library.natsOptions_SetReconnectWait(options, 250))
        try check(library.natsOptions_SetFailRequestsOnDisconnect(options, true))
        try check(library.natsOptions_SetSendAsap(options, true))
        try check(
            library.natsOptions_SetErrorHandler(
                options, { _, _, status, _ in Log.warning("NATS objects", ["error": .string(status.text)]) }, nil))
    }

    private func secure(_ options: OpaquePointer?, _ address: NATSAddress, _ settings: NATSSettings) throws {
        switch (address.user, settings.password ?? address.password) {
        case (let user?, let password?): try check(library.natsOptions_SetUserInfo(options, user, password))
        case (let token?, nil), (nil, let token?): try check(library.natsOptions_SetToken(options, token))
        case (nil, nil): break
        }
        if let file = settings.credentialsFile {
            try check(library.natsOptions_SetUserCredentialsFromFiles(options, file, nil), explaining: true)
        }
        if address.usesTLS || settings.authorityFile != nil || settings.certificateFile != nil {
            try check(library.natsOptions_SetSecure(options, true))
        }
        if let file = settings.authorityFile {
            try check(library.natsOptions_LoadCATrustedCertificates(options, file), explaining: true)
        }
        if let file = settings.certificateFile {
            try check(
                library.natsOptions_LoadCertificatesChain(options, file, settings.keyFile ?? file), explaining: true)
        }
    }

    /// Without a server, libnats would keep the message and send it when its sender has long given up.
    private func sending(_ message: NATSMessage, by send: (OpaquePointer?) -> natsStatus) throws {
        guard library.natsConnection_Status(handle) == NATS_CONN_STATUS_CONNECTED else {
            throw Problem(queueIsAway: "no server can be reached")
        }
        var made: OpaquePointer?
        defer { library.natsMsg_Destroy(made) }
        try message.data.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            try check(library.natsMsg_Create(&made, message.subject, message.reply, start, Int32(bytes.count)))
        }
        for (name, value) in message.headers { try check(library.natsMsgHeader_Set(made, name, value)) }
        try check(send(made))
    }

    /// Its headers are not read.
    private func take(_ message: OpaquePointer?) -> NATSMessage {
        defer { library.natsMsg_Destroy(message) }
        func text(_ pointer: UnsafePointer<CChar>?) -> String? { pointer.map { String(cString: $0) } }
        var taken = NATSMessage(subject: text(library.natsMsg_GetSubject(message)) ?? "")
        taken.reply = text(library.natsMsg_GetReply(message))
        if let bytes = library.natsMsg_GetData(message) {
            taken.data = Data(bytes: bytes, count: Int(library.natsMsg_GetDataLength(message)))
        }
        return taken
    }

    private func check(_ status: natsStatus, explaining: Bool = false) throws {
        guard status != NATS_OK else { return }
        if status == NATS_NO_RESPONDERS { throw Unheard() }
        // The explanation starts with a place in the library's source.
        let explanation = explaining ? library.nats_GetLastError(nil).map { String(cString: $0) } : nil
        throw Problem(
            queueIsAway: explanation.flatMap { text in text.firstRange(of: "): ").map { "\(text[$0.upperBound...])" } }
                ?? status.text)
    }
}

extension natsStatus {
    fileprivate var text: String {
        (try? NATSConnection.loaded.get())?.functions.natsStatus_GetText(self).map { String(cString: $0) } ?? ""
    }
}
