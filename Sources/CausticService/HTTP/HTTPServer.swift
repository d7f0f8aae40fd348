import CMicrohttpd
import CausticSupport
import Foundation

/// libmicrohttpd, with a thread for each connection. It lasts as long as the process.
final class HTTPServer: @unchecked Sendable {
    private static let loaded = Result {
        try LateLibrary(Microhttpd(), opening: open_Microhttpd, from: "libmicrohttpd12, version 0.9.75 or later")
    }

    let library: Microhttpd
    let clock: ClientClock
    let makeExchange: @Sendable (HTTPRequest) -> any HTTPExchange
    private let listener: Listener
    private var daemon: OpaquePointer?

    init(_ listener: Listener, clientTimeout: Double, exchange: @escaping @Sendable (HTTPRequest) -> any HTTPExchange)
        throws
    {
        (library, clock) = try (Self.loaded.get().functions, ClientClock(timeout: clientTimeout))
        (self.listener, makeExchange) = (listener, exchange)
        daemon = start_daemon(
            library, listener.socket.number, UInt32(ServiceLimits.connections), UInt32(clock.idleSeconds.rounded(.up)),
            ServiceLimits.headerSize, Unmanaged.passRetained(self).toOpaque(),
            { context, connection, _, change in
                guard let server: HTTPServer = context?.object() else { return }
                let socket = socket_of_connection(server.library, connection)
                if change == .CONNECTION_NOTIFY_STARTED {
                    server.clock.allow(socket)
                } else {
                    server.clock.forget(socket)
                }
            },
            { context, target, connection in
                guard let server: HTTPServer = context?.object() else { return nil }
                let transaction = HTTPTransaction(
                    on: connection, of: server, target: target.map { String(cString: $0) } ?? "")
                return Unmanaged.passRetained(transaction).toOpaque()
            },
            { _, _, _, method, _, data, size, state in
                guard let transaction: HTTPTransaction = state?.pointee?.object(), let method, let size else {
                    return .NO
                }
                defer { size.pointee = 0 }
                return transaction.advance(
                    method: String(cString: method), body: UnsafeBufferPointer(start: data, count: size.pointee))
            },
            { _, _, state, _ in
                guard let pointer = state?.pointee.take() else { return }
                Unmanaged<HTTPTransaction>.fromOpaque(pointer).takeRetainedValue().end()
            })
        guard daemon != nil else { throw CausticError.system("cannot start the HTTP server") }
    }

    static func reason(for status: Int) -> String {
        (try? loaded.get())?.functions.MHD_get_reason_phrase_for(UInt32(status)).map { String(cString: $0) } ?? "Error"
    }

    /// Those that are connected stay so.
    func stopAccepting() { shutdown(library.MHD_quiesce_daemon(daemon), Int32(SHUT_RDWR)) }
}
