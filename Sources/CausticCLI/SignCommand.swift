import Caustic
import CausticService

struct SignCommand: Command {
    static let name = "sign"
    static let summary = "Print a template's URL with its signature."
    static let usage = "PATH [--expires SECONDS]"
    static let examples = [
        "'/v1/templates/card.png?title=Hello'",
        "'https://cards.example/v1/templates/card.png?title=Hello' --expires 3600",
    ]
    static let readsEnvironment = true

    /// Nobody means a span of over 31 years, so a larger number is a moment.
    private static let longestSpan = 1_000_000_000

    private var url: String?
    private var expiry: Int?
    private var key = Secret.signingKey

    static var options: [Option<Self>] {
        let expires = Option<Self>(
            "expires", value: "SECONDS", "When the URL stops working: seconds from now, or a Unix time"
        ) {
            let seconds = try Int(option: "expires", value: $1, within: 1...1 << 40)
            $0.expiry = seconds > longestSpan ? seconds : Int(Date.now.timeIntervalSince1970) + seconds
        }
        return [expires] + Secret.signingKey.options.scoped(to: \.key)
    }

    mutating func addOperand(_ operand: String) throws {
        guard url == nil else { throw CausticError(.usage, "sign takes one path; put it in quotes") }
        url = operand
    }

    func run() throws {
        guard let url else { throw CausticError(.usage, "no path given, such as '/v1/templates/card.png?title=Hello'") }
        guard let key = try key.value() else {
            throw CausticError(.usage, "there is no key; set CAUSTIC_SIGNING_KEY, or give --signing-key-file")
        }
        try Console.print(Signer(key: key).signing(url, expiring: expiry))
    }
}
