import CausticSupport
import Foundation

/// A socket that takes connections.
struct Listener {
    let socket: Descriptor
    /// With the port that the system chose, if it was left to.
    let url: String

    init(_ address: ListeningAddress) throws {
        let action = "cannot listen on \(address.host):\(address.port)"
        var (hints, found) = (addrinfo(), UnsafeMutablePointer<addrinfo>?.none)
        hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
        let host =
            address.host == "localhost"
            ? ListeningAddress.standard.host : address.host.trimmingCharacters(in: ["[", "]"])
        let status = getaddrinfo(host, String(address.port), &hints, &found)
        defer { freeaddrinfo(found) }
        guard let first = found?.pointee else {
            throw CausticError(.usage, "\(action): \(String(cString: gai_strerror(status)))")
        }

        socket = try Descriptor(
            Glibc.socket(first.ai_family, first.ai_socktype | Int32(SOCK_CLOEXEC.rawValue), 0), from: action)
        try socket.setSocketOption(SO_REUSEADDR, to: Int32(1))
        var (length, port) = (first.ai_addrlen, [CChar](repeating: 0, count: 8))
        guard bind(socket.number, first.ai_addr, length) == 0, listen(socket.number, SOMAXCONN) == 0,
            getsockname(socket.number, first.ai_addr, &length) == 0
        else { throw CausticError.system(action) }
        getnameinfo(first.ai_addr, length, nil, 0, &port, socklen_t(port.count), NI_NUMERICSERV)
        url = "http://\(address.host):\(String(decoding: port.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self))"
    }
}
