import CausticSupport
import Foundation

/// How to reach NATS, and what to keep there.
package struct NATSSettings: Sendable {
    package var address: NATSAddress?
    /// Goes with the address's user. Where that has none, it is a token.
    package var password: String?
    package var credentialsFile, authorityFile, certificateFile, keyFile: String?
    /// Nil keeps what the streams have. New ones get three, or one on a single server.
    package var replicas: Int?
    /// How long a worker may be silent before its job goes to another. Nil keeps what the cluster has.
    package var lease: Double?

    package init() {}
}

/// As in `nats://user:password@one:4222,two:4222/name`.
package struct NATSAddress: Sendable {
    private(set) var servers: [String] = []
    private(set) var user, password: String?
    private(set) var usesTLS = false
    /// Keeps apart the clusters that share a NATS.
    private(set) var name = "caustic"

    /// An error does not repeat the text, which may hold a password.
    package init(parsing text: String) throws {
        let malformed = CausticError(
            .usage, "--queue takes nats://HOST:PORT or tls://HOST:PORT, with commas between several, and then any /NAME"
        )
        guard text.contains("://") else { throw malformed }
        for entry in text.split(separator: ",").map({ $0.trimmingCharacters(in: .whitespaces) }) {
            guard let url = URLComponents(string: entry.contains("://") ? entry : "nats://" + entry),
                let scheme = url.scheme?.lowercased(), ["nats", "tls"].contains(scheme), let host = url.host,
                !host.isEmpty, (1...65535).contains(url.port ?? 1), url.query == nil, url.fragment == nil
            else { throw malformed }
            servers.append("nats://\(host):\(url.port ?? 4222)")
            (user, password, usesTLS) = (url.user ?? user, url.password ?? password, usesTLS || scheme == "tls")
            if url.path.count > 1 { name = url.path.trimmingCharacters(in: ["/"]) }
        }
        guard (1...32).contains(name.count),
            name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) })
        else { throw CausticError(.usage, "the name at the end of --queue has up to 32 letters, digits, - and _") }
    }
}
