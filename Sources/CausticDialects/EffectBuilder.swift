import CausticEffects
import CausticShaders
import CausticSupport

/// Compiles a shader under a dialect's conventions.
///
/// Only a compiler knows for sure, through macros and scopes, which names a source leaves undeclared and which of
/// its functions clash with GLSL's. So the builder compiles, mends what the errors reveal, and compiles again.
struct EffectBuilder {
    private static let maximumRounds = 32

    private let conventions: Conventions
    private let arguments: [(name: String, value: Argument)]
    private let compiler: ShaderCompiler

    private var editor: TokenEditor
    private let declaredByUser: [String: Set<String>]
    /// Where the user declares an output, this waits until the compiler misses `gl_FragColor`.
    private var suppliesOutput: Bool
    /// The types of the uniforms that are declared on the user's behalf.
    private var supplied: [String: String] = [:]
    private var mended: Set<String> = []

    private var source: ShaderSource { conventions.source }

    init(_ conventions: Conventions, arguments: [(name: String, value: Argument)], compiler: ShaderCompiler) {
        (self.conventions, self.arguments, self.compiler) = (conventions, arguments, compiler)
        editor = TokenEditor(tokens: conventions.source.tokens)
        // An undeclared sampler may have a name that GLSL has taken since.
        let samplers = arguments.map(\.name).filter { [editor] in
            TokenEditor.isReserved($0) && editor.isReadAsTexture($0)
        }
        editor.modernize(supplying: conventions.varyings, and: Set(conventions.uniforms.map(\.name) + samplers))
        declaredByUser = editor.declaredUniforms
        suppliesOutput = !editor.declaresOutput
        editor.moveUniformInitializers()

        let mentioned = Set(
            (editor.tokens + GLSLToken.scan(conventions.prologue + (conventions.entry?.call ?? ""))).map(\.text))
        for uniform in conventions.uniforms {
            for name in [uniform.name, TokenEditor.prefix + uniform.name]
            where mentioned.contains(name) && declaredByUser[name] == nil {
                if conventions.uniform(named: name)?.name == uniform.name, !TokenEditor.isReserved(name) {
                    supplied[name] = uniform.type
                }
            }
        }
    }

    /// Parameters that the source declares are added to those of the sources before it.
    mutating func stages(addingTo parameters: inout [Parameter]) throws -> [Effect.Stage] {
        let programs = try conventions.passes.indices.map { try compile(pass: $0) }
        var table = ParameterTable(
            conventions, after: parameters, declaredTypes: declaredByUser.merging(supplied.mapValues { [$0] }) { $1 })
        for program in programs { try table.add(program) }
        parameters = table.parameters

        var stages = zip(programs, conventions.passes).map {
            Effect.Stage(program: $0, sources: table.sources, samplers: conventions.samplers, target: $1.target)
        }
        if conventions.drawsResult, let last = conventions.passes.last?.target {
            let sources: [String: Effect.Source] = [UtilityPass.sampler: .target(last.name), "size": .passSize]
            stages.append(
                Effect.Stage(
                    program: try conventions.alpha.finish.program(compiler: compiler), sources: sources, target: nil))
        }
        return stages
    }

    private mutating func compile(pass: Int) throws -> Program {
        var rounds = 0
        while true {
            do {
                return try compiler.program(from: text(ofPass: pass), named: source.name)
            } catch let failure as CompileFailure {
                rounds += 1
                let isMended = try failure.diagnostics.map { try mend($0) }.contains(true)
                guard isMended, rounds < Self.maximumRounds else { throw error(for: failure) }
            }
        }
    }

    /// Source string 1 is Caustic's and string 0 the user's, so that errors have the user's line numbers.
    private func text(ofPass pass: Int) -> String {
        """
        #version 450
        #line 1 1
        #define PASSINDEX \(pass)
        \(conventions.passes[pass].macro.map { "#define " + $0 } ?? "")
        \(suppliesOutput ? "layout(location = 0) out vec4 \(TokenEditor.outputName);" : "")
        \(supplied.sorted(by: <).map { "uniform \($1) \($0);" }.joined(separator: "\n"))
        \(conventions.prologue)
        #line 1 0
        \(editor.tokens.source)
        \(main(ofPass: pass))

        """
    }

    /// All on the line of the user's function, which is where a wrong signature is then reported.
    private func main(ofPass pass: Int) -> String {
        guard let (function, call) = conventions.entry else { return "" }
        let finish =
            conventions.passes[pass].target == nil
            ? conventions.alpha.finish.statement.replacing("color", with: TokenEditor.outputName) : ""
        return "#line \(source.firstLine(mentioning: function) ?? 1) 0\nvoid main() { \(call) \(finish) }"
    }

    private mutating func mend(_ diagnostic: CompileFailure.Diagnostic) throws -> Bool {
        let name = diagnostic.subject
        if diagnostic.isUndeclaredName, name == TokenEditor.outputName { return !exchange(&suppliesOutput, with: true) }
        if diagnostic.isUndeclaredName, let type = try type(ofUndeclared: name), mended.insert(name).inserted {
            supplied[name] = type
            return true
        }
        if diagnostic.message.hasPrefix("redefinition"), supplied[name] != nil, mended.insert(name).inserted {
            supplied[name] = nil
            return true
        }
        guard let line = diagnostic.line else { return false }
        // A function with the signature of one that GLSL gained later. True overloads compile, and are left alone.
        if diagnostic.message.hasPrefix("overloaded functions must have the same") {
            let functions = editor.functions(declaredAt: line).filter {
                $0 != conventions.entry?.function && mended.insert($0).inserted
            }
            for function in functions { editor.moveAside(function) }
            return !functions.isEmpty
        }
        // A call that none of the user's versions fits is meant for GLSL's own.
        let original = TokenEditor.restoringNames(in: name)
        if diagnostic.message.hasPrefix("no matching overloaded"), original != name, mended.contains(original),
            let call = editor.onlyCall(of: name, at: line)
        {
            editor[call] = original
            return true
        }
        return false
    }

    /// SpriteKit declares a uniform for each value that the program attaches, so the value gives the type.
    private func type(ofUndeclared name: String) throws -> String? {
        if let uniform = conventions.uniform(named: name) { return uniform.type }
        let spellings = [name, ParameterTable.parameterName(for: name)]
        guard let (label, value) = arguments.last(where: { spellings.contains($0.name) }) else { return nil }
        if editor.isReadAsTexture(name) { return "sampler2D" }
        guard let type = value.impliedType else {
            throw CausticError(
                .usage,
                "the parameter '\(label)' takes 1 to 4 numbers, true or false, a colour or a picture, not \(value)",
                at: source.name)
        }
        return type
    }

    private func error(for failure: CompileFailure) -> CausticError {
        let missing = failure.diagnostics.filter(\.isUndeclaredName).map {
            ParameterTable.parameterName(for: $0.subject)
        }
        let known = (declaredByUser.keys.sorted() + supplied.keys.sorted()).flatMap {
            [$0, ParameterTable.parameterName(for: $0)]
        }
        // A misspelt argument is the likelier cause of a missing value than a fault in the shader.
        for (name, _) in arguments
        where !known.contains(name) && !conventions.parameters.contains(where: { $0.name == name }) {
            if let meant = missing.nearest(to: ParameterTable.parameterName(for: name)), meant != name {
                return CausticError(.usage, "unknown parameter '\(name)'; did you mean '\(meant)'?", at: source.name)
            }
        }
        return failure.error(in: source)
    }
}

extension Effect {
    /// The passes of each source in turn.
    init(
        named name: String, from parts: [Conventions], arguments: [(name: String, value: Argument)],
        compiler: ShaderCompiler
    ) throws {
        var (stages, parameters): ([Stage], [Parameter]) = ([], [])
        for part in parts {
            var builder = EffectBuilder(part, arguments: arguments, compiler: compiler)
            stages += try blaming(part.source.place(of: part.entry?.function ?? "main")) {
                try builder.stages(addingTo: &parameters)
            }
        }
        let last = parts[parts.count - 1]
        self.init(
            name: name, description: last.description, parameters: parameters, stages: stages,
            defaultEdges: last.defaultEdges, hasStraightAlpha: last.alpha != .premultiplied)
        category = last.category
    }
}

extension Argument {
    /// The GLSL type of an undeclared uniform that is given this value.
    var impliedType: String? {
        if let type = ends.flatMap({ Argument.text($0.first).impliedType }) { return type }
        return switch parsed {
        case .flag: "bool"
        case .color: "vec4"
        case .picture: "sampler2D"
        case .array(let elements): [1: "vec4", 4: "mat4"][elements.count]
        case .numbers(let numbers): [1: "float", 2: "vec2", 3: "vec3", 4: "vec4", 9: "mat3", 16: "mat4"][numbers.count]
        case .text(let path):
            path.contains("/") || path.split(separator: ".").dropFirst().last?.first?.isLetter == true
                ? "sampler2D" : nil
        }
    }
}
