import CausticEffects
import CausticShaders
import CausticSupport

/// Decides what feeds each uniform of an effect's programs. What the dialect does not supply is a parameter.
struct ParameterTable {
    private(set) var parameters: [Parameter]
    private(set) var sources: [String: Effect.Source] = [:]

    private let conventions: Conventions
    /// SPIR-V stores a `bool` uniform as a `uint`, so only the source can tell them apart.
    private let declaredTypes: [String: Set<String>]

    /// A uniform `u_speed` is the parameter `speed`, and so is SpriteKit's attribute `a_speed`.
    static func parameterName(for uniform: String) -> String {
        let name = TokenEditor.restoringNames(in: uniform)
        return name.count > 2 && (name.hasPrefix("u_") || name.hasPrefix("a_")) ? String(name.dropFirst(2)) : name
    }

    init(_ conventions: Conventions, after earlier: [Parameter], declaredTypes: [String: Set<String>]) {
        (self.conventions, self.declaredTypes) = (conventions, declaredTypes)
        parameters = earlier + conventions.parameters.filter { own in !earlier.contains { $0.name == own.name } }
    }

    mutating func add(_ program: Program) throws {
        for uniform in program.uniforms where try isParameter(uniform.name, of: typeName(of: uniform)) {
            var parameter = makeParameter(for: uniform.name, kind: kind(of: uniform))
            parameter.count = uniform.offsets.count / parameter.kind.components
            parameter.defaultValue = program.initialValue(ofGlobal: TokenEditor.defaultName(for: uniform.name))
            if let range = conventions.ranges[uniform.name] {
                (parameter.suggestedMinimum, parameter.suggestedMaximum) = ([range[0]], [range[1]])
            }
            if uniform.scalar != .float {
                parameter.wholeNumbers =
                    uniform.scalar == .uint ? 0...Double(UInt32.max) : Double(Int32.min)...Double(Int32.max)
            }
            append(parameter, feeding: uniform.name)
        }
        // A sampler that nothing reads is still something that a user may set.
        let unread = declaredTypes.filter { $0.value == ["sampler2D"] }.keys.sorted()
        for name in program.samplers.map(\.name) + unread where try isParameter(name, of: "sampler2D") {
            append(makeParameter(for: name, kind: .image), feeding: name)
        }
    }

    /// Whether a uniform is new and none of the dialect's, which are noted on the way.
    private mutating func isParameter(_ name: String, of type: String) throws -> Bool {
        guard sources[name] == nil else { return false }
        guard let supplied = conventions.uniform(named: name) else { return true }
        let fits =
            conventions.checksUniformTypes
            ? type == supplied.type : (type == "sampler2D") == (supplied.type == "sampler2D")
        guard fits else {
            let message = "'\(name)' is supplied as \(supplied.type), so it cannot be declared as \(type)"
            throw CausticError(.failure, message, at: conventions.source.place(of: name))
        }
        sources[name] = supplied.source
        return false
    }

    private func typeName(of uniform: Program.Uniform) -> String {
        let count = uniform.offsets.count / uniform.components
        let prefix = uniform.components > 1 && uniform.scalar != .float ? "i" : ""
        return prefix + kind(of: uniform).rawValue + (count > 1 ? "[\(count)]" : "")
    }

    private func kind(of uniform: Program.Uniform) -> Parameter.Kind {
        switch uniform.components {
        case 2: .vec2
        case 3: .vec3
        case 4: .vec4
        case _ where uniform.scalar == .uint && declaredTypes[uniform.name]?.contains("bool") == true: .bool
        default: uniform.scalar == .float ? .float : .int
        }
    }

    private func makeParameter(for uniform: String, kind: Parameter.Kind) -> Parameter {
        let (short, full) = (Self.parameterName(for: uniform), TokenEditor.restoringNames(in: uniform))
        let isTaken = (short != full && declaredTypes[short] != nil) || parameters.contains { $0.name == short }
        return Parameter(name: isTaken ? full : short, uniformName: full, kind: kind)
    }

    private mutating func append(_ parameter: Parameter, feeding uniform: String) {
        // Several sources of one effect may declare it.
        let known = parameters.first { $0.uniformName == parameter.uniformName && $0.kind == parameter.kind }
        if known == nil { parameters.append(parameter) }
        sources[uniform] = .parameter((known ?? parameter).name)
    }
}
