import CLinux
import CMicrohttpd
import CausticSupport
import Foundation

/// Carries one request from libmicrohttpd to its exchange, and the answer back.
final class HTTPTransaction {
    /// A refused body is read up to this size, since a client that is cut off while it sends may miss the answer.
    private static let largestBodyToDiscard = 8 << 20

    private final class Headers {
        var values: [String: String] = [:]
    }

    /// Passes on a file that is on another machine.
    private final class Relay {
        private let content: any Content
        private let part: Range<Int>

        init(_ content: any Content, part: Range<Int>) { (self.content, self.part) = (content, part) }

        /// An error closes the connection, so the client can tell that the body is short.
        func read(at position: Int, into buffer: UnsafeMutableRawBufferPointer) -> Int {
            do {
                let piece = try content.bytes(
                    from: part.lowerBound + position, upTo: min(buffer.count, part.count - position))
                buffer.copyBytes(from: piece)
                return piece.count
            } catch {
                Log.error("an answer has broken off", error)
                return content_reader_failure
            }
        }
    }

    private let connection: OpaquePointer?
    private let server: HTTPServer
    private let socket: Int32
    private let target: String
    private var discarded = 0
    private var exchange: (any HTTPExchange)?

    private var library: Microhttpd { server.library }

    init(on connection: OpaquePointer?, of server: HTTPServer, target: String) {
        (self.connection, self.server) = (connection, server)
        // A proxy may send a whole URL.
        self.target =
            target.hasPrefix("/")
            ? target
            : target.firstRange(of: "://").map { String(target[$0.upperBound...].drop { $0 != "/" }) } ?? target
        socket = socket_of_connection(server.library, connection)
        server.clock.allow(socket)
    }

    /// Called when the headers have come, with each piece of the body, and once more at its end.
    func advance(method: String, body: UnsafeBufferPointer<CChar>) -> MHD_Result {
        guard let exchange else {
            return begin(
                HTTPRequest(method: method, target: target, headers: headers()) { [socket] in Self.hasHungUp(socket) })
        }
        guard !body.isEmpty else { return respond(with: exchange) }
        guard !exchange.isRefused else {
            discarded += body.count
            return discarded > Self.largestBodyToDiscard ? interrupt(with: exchange.response()) : .YES
        }
        server.clock.credit(socket, forMoving: body.count)
        exchange.receive(Array(UnsafeRawBufferPointer(body)))
        return .YES
    }

    func end() {
        exchange?.end()
        server.clock.allowIdling(socket)
    }

    private static func hasHungUp(_ socket: Int32) -> Bool {
        var watched = pollfd(fd: socket, events: Int16(poll_for_peer_closing), revents: 0)
        return poll(&watched, 1, 0) > 0
    }

    private func begin(_ request: HTTPRequest) -> MHD_Result {
        let exchange = server.makeExchange(request)
        self.exchange = exchange
        let awaitsAnswer = request.headers["expect"]?.lowercased() == "100-continue"
        return exchange.isRefused
            && (awaitsAnswer || !request.hasPlainLength || request.declaredLength ?? 0 > Self.largestBodyToDiscard)
            ? respond(with: exchange) : .YES
    }

    /// libmicrohttpd cannot answer in the middle of a body.
    private func interrupt(with response: HTTPResponse) -> MHD_Result {
        guard case .bytes(let body) = response.body else { return .NO }
        let fields = response.adding(["Connection": "close", "Content-Length": "\(body.count)"]).headers.map {
            "\($0): \($1)\r\n"
        }
        let head = "HTTP/1.1 \(response.status) \(HTTPServer.reason(for: response.status))\r\n\(fields.joined())\r\n"
        try? Descriptor.write(Array(head.utf8) + body, to: socket)
        return .NO
    }

    private func headers() -> [String: String] {
        let headers = Headers()
        _ = library.MHD_get_connection_values(
            connection, .HEADER_KIND,
            { context, _, name, value in
                guard let headers: Headers = context?.object(), let name, let value else { return .YES }
                headers.values.merge([String(cString: name).lowercased(): String(cString: value)]) { "\($0), \($1)" }
                return .YES
            }, Unmanaged.passUnretained(headers).toOpaque())
        return headers.values
    }

    private func respond(with exchange: any HTTPExchange) -> MHD_Result {
        server.clock.forget(socket)
        let response = exchange.response()
        server.clock.allow(socket, toMove: response.length)
        guard let queued = makeResponse(with: response.body) else { return .NO }
        defer { library.MHD_destroy_response(queued) }
        for (name, value) in response.headers { _ = library.MHD_add_response_header(queued, name, value) }
        return library.MHD_queue_response(connection, UInt32(response.status), queued)
    }

    private func makeResponse(with body: HTTPResponse.Body) -> OpaquePointer? {
        switch body {
        case .bytes(var bytes): return library.MHD_create_response_from_buffer(bytes.count, &bytes, .RESPMEM_MUST_COPY)
        case .file(let file as Descriptor, let part):
            // The library closes its descriptor.
            let copy = fcntl(file.number, F_DUPFD_CLOEXEC, 0)
            return copy < 0
                ? nil
                : library.MHD_create_response_from_fd_at_offset64(UInt64(part.count), copy, UInt64(part.lowerBound))
        case .file(let content, let part):
            return library.MHD_create_response_from_callback(
                UInt64(part.count), 256 << 10,
                { context, position, buffer, room in
                    (context?.object() as Relay?)?.read(at: Int(position), into: .init(start: buffer, count: room)) ?? 0
                }, Unmanaged.passRetained(Relay(content, part: part)).toOpaque(),
                { if let relay = $0 { Unmanaged<Relay>.fromOpaque(relay).release() } })
        }
    }
}
