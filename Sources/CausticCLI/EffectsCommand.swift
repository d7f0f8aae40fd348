import Caustic
import CausticJob

struct EffectsCommand: Command {
    static let name = "effects"
    static let summary = "List the built-in effects, or describe one effect and its parameters."
    static let usage = "[NAME|FILE] [--json]"
    static let examples = ["water", "glow.glsl --json"]

    private var shader: Shader?
    private var assignments: [String] = []
    private var includeFolders: [URL] = []
    private var dialect: Dialect?
    private var wantsJSON = false

    static var options: [Option<Self>] {
        [
            Option("json", "Print a JSON array of effects") { command, _ in command.wantsJSON = true },
            Option("include", letter: "I", value: "DIR", "A folder from which the file may #include, beside its own") {
                $0.includeFolders.append(try URL(includeFolder: $1))
            },
            Option("dialect", value: "D", "The file's dialect, if it is recognised wrongly") {
                $0.dialect = try Dialect(name: $1)
            },
            Option(
                "param", letter: "p", value: "NAME=VALUE", "Gives its type to a uniform that the file does not declare"
            ) {
                $0.assignments.append($1)
            },
        ]
    }

    mutating func addOperand(_ operand: String) throws {
        guard shader == nil else { throw CausticError(.usage, "name one effect at a time") }
        shader = Shader(argument: operand)
    }

    func run() throws {
        guard shader != nil || assignments.isEmpty && includeFolders.isEmpty && dialect == nil else {
            throw CausticError(.usage, "-p, -I and --dialect need an effect's file")
        }
        var shaders = shader.map { [$0] } ?? EffectLoader.builtInNames.map { Shader(named: $0) }
        for assignment in assignments { try shaders[0].addArgument(assignment) }
        if shader != nil { (shaders[0].includeFolders, shaders[0].dialect) = (includeFolders, dialect) }
        let effects = try shaders.map(EffectLoader().effect)

        if wantsJSON {
            try Console.print(JSON.array(effects.map(\.json)).formatted())
        } else if shader == nil {
            try Console.print(Console.table(effects.map { [$0.name, $0.description] }))
        } else {
            try Console.print(Self.describe(effects[0]))
        }
    }

    private static func describe(_ effect: Effect) -> String {
        let title = effect.description.isEmpty ? effect.name : "\(effect.name): \(effect.description)"
        guard !effect.listedParameters.isEmpty else { return "\(title)\n\nIt has no parameters." }
        let rows = effect.listedParameters.map { parameter in
            let bounds = [parameter.suggestedMinimum, parameter.suggestedMaximum].map { $0.map(parameter.spelling) }
            return [
                parameter.name, parameter.kind.rawValue + (parameter.count == 1 ? "" : "[\(parameter.count)]"),
                parameter.isRequired ? "required" : parameter.defaultValue.map(parameter.spelling) ?? "none",
                bounds == [nil, nil] ? "" : bounds.map { $0 ?? "" }.joined(separator: ".."),
                [
                    parameter.description ?? parameter.label,
                    parameter.choices.isEmpty
                        ? nil
                        : parameter.choices.map { "\($0.value.compactDescription): \($0.label)" }.joined(
                            separator: ", "),
                ].compactMap(\.self).joined(separator: " "),
            ]
        }
        return "\(title)\n\n" + Console.table([["PARAMETER", "TYPE", "DEFAULT", "SUGGESTED", ""]] + rows, indent: 2)
    }
}
