import CausticEffects
import CausticSupport

extension Conventions {
    /// SpriteKit's names, and a JSON header with `INPUTS` and `PASSES` as in ISF.
    static func caustic(for source: ShaderSource) throws -> Conventions {
        guard let header = source.header else { throw CausticError(.failure, "the shader has no JSON header") }
        var conventions = spriteKit(for: source)
        conventions.defaultEdges = DefaultEdges(ofPicture: .mirror, ofView: .clear)
        conventions.uniforms.append(Uniform(type: "vec2", name: "RENDERSIZE", source: .passSize))
        try blaming(header.place(1)) { try conventions.read(HeaderObject(parsing: header)) }
        return conventions
    }

    private static let inputTypes: KeyValuePairs<String, (kind: Parameter.Kind, glsl: String)> = [
        "float": (.float, "float"), "int": (.int, "int"), "long": (.int, "int"), "bool": (.bool, "bool"),
        "vec2": (.vec2, "vec2"), "point2D": (.vec2, "vec2"), "vec3": (.vec3, "vec3"), "vec4": (.vec4, "vec4"),
        "color": (.color, "vec4"), "image": (.image, "sampler2D"), "lut": (.lut, "sampler2D"),
    ]

    private mutating func read(_ header: HeaderObject) throws {
        try header.allowOnly(["CAUSTIC", "DESCRIPTION", "INPUTS", "PASSES", "CREDIT", "CATEGORIES"])
        guard try header.numbers("CAUSTIC") == [1] else { throw header.error("\"CAUSTIC\" must be 1") }
        description = try header.string("DESCRIPTION") ?? ""
        category = header.strings("CATEGORIES").first
        for input in try header.objects("INPUTS") { try readInput(input) }

        let passes = try header.objects("PASSES")
        try Self.check(passes: passes.count)
        for pass in passes.dropLast() { try readPass(pass) }
        if let last = passes.last, !last.isEmpty {
            throw last.error("the last pass draws the result, so it must be {}")
        }
    }

    private mutating func readInput(_ input: HeaderObject) throws {
        try input.allowOnly(["NAME", "TYPE", "DEFAULT", "MIN", "MAX", "UNIT", "LABEL", "DESCRIPTION"])
        let name = try input.identifier("NAME")
        let typeName = try input.string("TYPE") ?? ""
        guard let type = Self.inputTypes.first(where: { $0.key.lowercased() == typeName.lowercased() })?.value else {
            throw input.error("unknown type '\(typeName)'; \(Self.inputTypes.map(\.key).hint(for: typeName))")
        }
        var parameter = Parameter(name: name, uniformName: "u_" + name, kind: type.kind)
        (parameter.description, parameter.label) = (try input.string("DESCRIPTION"), try input.string("LABEL"))
        parameter.defaultValue = try input.numbers("DEFAULT")
        parameter.suggestedMinimum = try input.numbers("MIN")
        parameter.suggestedMaximum = try input.numbers("MAX")
        parameter.isRequired = parameter.defaultValue == nil
        if let unit = try input.string("UNIT") {
            guard unit.lowercased() == "pixels", [.float, .vec2].contains(type.kind) else {
                throw input.error("\"UNIT\" can only be \"pixels\", for a float or a vec2")
            }
            parameter.isLength = true
        }
        if let value = parameter.defaultValue,
            (try? parameter.numbers(for: .numbers(value))) == nil || type.kind.components == 0
        {
            throw input.error("\"DEFAULT\" does not fit the type \(typeName)")
        }
        try add(Uniform(type: type.glsl, name: parameter.uniformName, source: .parameter(name)), for: input)
        parameters.append(parameter)
    }

    private mutating func readPass(_ pass: HeaderObject) throws {
        try pass.allowOnly(["TARGET", "WIDTH", "HEIGHT", "FLOAT", "HALF", "PERSISTENT", "WHEN", "DESCRIPTION"])
        let name = try pass.identifier("TARGET")
        let variables = ["WIDTH", "HEIGHT"] + parameters.filter { $0.kind.components == 1 }.map(\.name)
        var target = Effect.Target(
            name: name, format: try pass.flag("FLOAT") ? .float32 : pass.flag("HALF") ? .float16 : .unorm16,
            isPersistent: try pass.flag("PERSISTENT"))
        (target.width, target.height) = (
            try pass.expression("WIDTH", variables: variables), try pass.expression("HEIGHT", variables: variables)
        )
        target.condition = try pass.expression("WHEN", variables: variables)
        if TokenEditor.laterKeywords.contains(name) { throw pass.error("GLSL reserves the word '\(name)'") }
        if !passes.contains(where: { $0.target?.name == name }) {
            for spelling in [name, "u_" + name] {
                try add(Uniform(type: "sampler2D", name: spelling, source: .target(name)), for: pass)
            }
        }
        passes.insert(Pass(target: target), at: passes.count - 1)
    }

    private mutating func add(_ uniform: Uniform, for object: HeaderObject) throws {
        if uniforms.contains(where: { $0.name == uniform.name }) { throw object.error("'\(uniform.name)' is taken") }
        uniforms.append(uniform)
    }
}
