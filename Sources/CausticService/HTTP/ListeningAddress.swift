import CausticSupport
import Foundation

/// As in `127.0.0.1:8470` or `[::1]:8470`.
package struct ListeningAddress: Sendable {
    package static let standard = ListeningAddress(host: "127.0.0.1", port: 8470)

    let host: String
    let port: UInt16

    var isLoopback: Bool { Self.isLoopback(host) }

    static func isLoopback(_ host: String) -> Bool {
        var address = in_addr()
        return ["localhost", "[::1]"].contains(host.lowercased())
            || inet_pton(AF_INET, host, &address) == 1 && host.hasPrefix("127.")
    }
}

extension ListeningAddress {
    /// A port alone is on loopback, and one after a bare colon on every interface.
    package init(parsing text: String) throws {
        let colon = text.lastIndex(of: ":")
        guard let port = UInt16(text[(colon.map(text.index(after:)) ?? text.startIndex)...]) else {
            throw CausticError(.usage, "--listen takes HOST:PORT, as in 127.0.0.1:8470, not '\(text)'")
        }
        self.init(
            host: colon.map { $0 == text.startIndex ? "0.0.0.0" : String(text[..<$0]) } ?? Self.standard.host,
            port: port)
    }
}
