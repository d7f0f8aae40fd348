import Caustic

/// A value from the environment or a file. It is never an argument, which every user of the machine could see.
struct Secret {
    static let token = Secret(name: "token", role: "the token that requests must bear")
    static let signingKey = Secret(name: "signing-key", role: "the key for templates' URLs")
    static let queuePassword = Secret(name: "queue-password", role: "the NATS user's password, or else a token")

    let name: String
    let role: String
    private var file: String?

    private var variable: String { environmentVariable(forOption: name) }

    var options: [Option<Self>] {
        [Option(name + "-file", value: "FILE", "Holds \(role); or set \(variable)") { $0.file = $1 }]
    }

    /// An empty one is refused, since it is more likely a slip than a wish to go without.
    func value() throws -> String? {
        let stored = try file.map { path in
            try blaming(path) { try String(textFile: Location.file(path).read(limit: 1 << 20)) }
        }
        guard
            let text = stored?.trimmingCharacters(in: .whitespacesAndNewlines)
                ?? ProcessInfo.processInfo.environment[variable]
        else { return nil }
        guard !text.isEmpty else { throw CausticError(.usage, "\(file ?? variable) is empty") }
        return text
    }
}
