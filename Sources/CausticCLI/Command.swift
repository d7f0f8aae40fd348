import Caustic

/// A subcommand: a value that its arguments fill in, and that then runs.
protocol Command {
    static var name: String { get }
    static var summary: String { get }
    static var usage: String { get }
    static var examples: [String] { get }
    static var options: [Option<Self>] { get }

    init()
    mutating func addOperand(_ operand: String) throws
    func run() throws
}

/// One option, with both its help and its meaning, so that the two cannot drift apart.
struct Option<Target> {
    let name: String
    let letter: Unicode.Scalar?
    /// What the help calls its value. Nil for an option that takes none.
    let placeholder: String?
    let help: String
    let apply: (inout Target, String) throws -> Void

    init(
        _ name: String, letter: Unicode.Scalar? = nil, value placeholder: String? = nil, _ help: String,
        apply: @escaping (inout Target, String) throws -> Void
    ) {
        self.name = name
        self.letter = letter
        self.placeholder = placeholder
        self.help = help
        self.apply = apply
    }
}

extension Array {
    /// The options of a part of a command, as the command's own.
    func scoped<Whole, Part>(to path: WritableKeyPath<Whole, Part>) -> [Option<Whole>] where Element == Option<Part> {
        map { option in
            Option(option.name, letter: option.letter, value: option.placeholder, option.help) {
                try option.apply(&$0[keyPath: path], $1)
            }
        }
    }
}

extension Command {
    static func main(_ arguments: [String]) throws {
        let options = optionsWithHelp
        let parsed = try ArgumentScanner(options).scan(arguments)
        if parsed.contains(where: { $0.option?.name == "help" }) { return try Console.print(help) }

        var command = Self()
        for (option, value) in parsed {
            if let option { try option.apply(&command, value) } else { try command.addOperand(value) }
        }
        try command.run()
    }

    static var help: String {
        let rows = optionsWithHelp.map { option in
            let letter = option.letter.map { "-\($0), " } ?? "    "
            return ["\(letter)--\(option.name) \(option.placeholder ?? "")", option.help]
        }
        return """
            \(summary)

            Usage: caustic \(name) \(usage)

            \(Console.table(rows, indent: 2))

            Examples:
            \(examples.map { "  caustic \(name) \($0)" }.joined(separator: "\n"))
            """
    }

    private static var optionsWithHelp: [Option<Self>] {
        options + [Option("help", letter: "h", "Show this help") { _, _ in }]
    }
}
