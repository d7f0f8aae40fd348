import Caustic

/// A subcommand: a value that its arguments fill in, and that then runs.
protocol Command {
    static var name: String { get }
    static var summary: String { get }
    static var usage: String { get }
    static var examples: [String] { get }
    static var options: [Option<Self>] { get }
    /// Whether an option that is not typed is taken from `CAUSTIC_<OPTION>`.
    static var readsEnvironment: Bool { get }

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

    /// An empty variable counts as one that is not set.
    func applyFromEnvironment(to target: inout Target) throws {
        let variable = environmentVariable(forOption: name)
        guard let value = ProcessInfo.processInfo.environment[variable], !value.isEmpty else { return }
        try blaming(variable) {
            guard placeholder == nil else { return try apply(&target, value) }
            guard let isOn = ["1": true, "true": true, "0": false, "false": false][value.lowercased()] else {
                throw CausticError(.usage, "takes true or false, not '\(value)'")
            }
            if isOn { try apply(&target, "") }
        }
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

func environmentVariable(forOption name: String) -> String { "CAUSTIC_" + name.uppercased().replacing("-", with: "_") }

/// Takes every step, and then throws all that went wrong as one error.
func gatheringErrors(_ steps: [() throws -> Void]) throws {
    let errors = steps.compactMap { step -> (any Error)? in
        if case .failure(let error) = Result(catching: step) { error } else { nil }
    }
    guard let first = errors.first else { return }
    throw errors.count == 1 ? first : CausticError(.usage, errors.map { "\($0)" }.joined(separator: "\n"))
}

extension Command {
    static var readsEnvironment: Bool { false }

    func addOperand(_ operand: String) throws { throw CausticError(.usage, "unexpected argument '\(operand)'") }

    static func main(_ arguments: [String]) throws {
        let options = optionsWithHelp
        let parsed = try ArgumentScanner(options).scan(arguments)
        if parsed.contains(where: { $0.option?.name == "help" }) { return try Console.print(help) }

        var command = Self()
        let untyped =
            readsEnvironment
            ? Self.options.filter { option in !parsed.contains { $0.option?.name == option.name } } : []
        let inherited = untyped.map { option in { try option.applyFromEnvironment(to: &command) } }
        let typed = parsed.map { option, value in
            { try option.map { try $0.apply(&command, value) } ?? command.addOperand(value) }
        }
        try gatheringErrors(inherited + typed)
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
            \(readsEnvironment ? "\nAn option that is not given is read from its variable, as --data-dir is from CAUSTIC_DATA_DIR.\n" : "")
            Examples:
            \(examples.map { "  caustic \(name) \($0)" }.joined(separator: "\n"))
            """
    }

    private static var optionsWithHelp: [Option<Self>] {
        options + [Option("help", letter: "h", "Show this help") { _, _ in }]
    }
}
