import CausticEffects
import CausticShaders
import CausticSupport

extension Conventions {
    /// What hosts call the picture.
    private static let pictureNames = [
        "u_tex0", "u_texture", "u_image", "u_tex", "uTexture", "uSampler", "uImage", "tDiffuse", "tex0", "tex",
        "texture", "iChannel0",
    ]

    private static let hostUniforms: [(type: String, names: [String], source: Effect.Source)] = [
        ("vec2", ["u_resolution", "uResolution", "resolution"], .passSize),
        ("float", ["u_time", "uTime", "time"], .time),
        ("float", ["u_delta"], .frameDuration), ("int", ["u_frame"], .frame),
        ("vec4", ["u_date"], .date(firstMonth: 0)),
        ("float", ["u_pixelDensity"], .scale), ("int", ["u_play"], .constant([1])),
        ("mat3", ["u_view2d"], .constant([1, 0, 0, 0, 1, 0, 0, 0, 1])),
    ]

    /// Whether it declares what only such a shader would. SpriteKit's own names outweigh what both hosts have.
    static func isPlain(_ source: ShaderSource) -> Bool {
        let editor = TokenEditor(tokens: source.tokens)
        let declared = Set(editor.declaredUniforms.keys)
        guard declared.isDisjoint(with: ["u_resolution", "u_mouse", "u_tex0", "u_tex0Resolution"]) else { return true }
        guard
            source.identifiers.isDisjoint(with: [
                "v_tex_coord", "v_color_mix", "SKDefaultShading", "u_sprite_size", "a_size",
            ])
        else { return false }
        return editor.declaresOutput || !editor.declaredVaryings.isEmpty
            || !declared.isDisjoint(with: hostUniforms.flatMap(\.names) + ["iResolution"])
    }

    static func isPixiFilter(_ source: ShaderSource) -> Bool {
        let declared = TokenEditor(tokens: source.tokens).declaredUniforms
        return source.identifiers.contains("vTextureCoord")
            && ["uSampler", "uTexture"].contains { declared[$0] == ["sampler2D"] }
    }

    static func pixi(for source: ShaderSource) throws -> Conventions { try plain(for: source, alpha: .premultiplied) }

    /// glslViewer's names, with those of GLSL Sandbox and the commonest of WebGL programs.
    static func plain(for source: ShaderSource, alpha: Alpha = .straight) throws -> Conventions {
        var conventions = foreign(source)
        conventions.alpha = alpha
        conventions.supplyWebGLMacros()
        conventions.supplyPlainNames()
        conventions.supplyShadertoyUniforms()
        let declared = TokenEditor(tokens: source.tokens).declaredUniforms
        let picture =
            pictureNames.first { declared[$0] == ["sampler2D"] }
            ?? pictureNames.prefix(2).first(where: source.identifiers.contains)
        if let picture {
            conventions.supply("sampler2D", picture, from: conventions.offerPicture(picture, otherwise: .picture()))
        }
        for name in declared.keys.sorted() where name.hasSuffix("Resolution") {
            let sampler = String(name.dropLast("Resolution".count))
            if declared[sampler] == ["sampler2D"] || sampler == "u_tex0" {
                conventions.supply(
                    "vec2", name,
                    from: .sizes([
                        sampler == picture || sampler == "u_tex0"
                            ? picture.map(Effect.Source.parameter) ?? .picture
                            : .parameter(ParameterTable.parameterName(for: sampler))
                    ]))
            }
        }
        try conventions.findBuffers(declared: declared)
        try conventions.wrapMain()
        return conventions
    }

    /// A Shadertoy shader that has been given a `main` may use these too.
    mutating func supplyPlainNames() {
        let editor = TokenEditor(tokens: source.tokens)
        let declared = editor.declaredUniforms
        for (type, names, from) in Self.hostUniforms {
            for name in names where name.hasPrefix("u_") || declared[name] != nil { supply(type, name, from: from) }
        }
        for name in ["u_mouse", "uMouse", "mouse"] where declared[name] == ["vec2"] || name == "u_mouse" {
            supplyNeutral(name, kind: declared[name] == ["vec4"] ? .vec4 : .vec2)
        }
        if declared["surfaceSize"] != nil {
            source = source.edited { $0.eraseDeclarations(of: ["surfaceSize"], qualifier: "uniform") }
            prologue += "vec2 surfaceSize = caustic_passSize / caustic_passSize.y;\n"
        }
        prologue += "#define GLSLVIEWER 330\n#define PLATFORM_LINUX\n"

        var inputs = editor.declaredVaryings
        if source.identifiers.contains("v_texcoord"), !editor.declaresName("v_texcoord") {
            inputs["v_texcoord"] = "vec2"
        }
        let mentions = Dictionary(grouping: source.tokens.lazy.map(\.text).filter(inputs.keys.contains), by: \.self)
        // One that is only declared needs no value.
        varyings.formUnion(editor.declaredVaryings.keys.filter { mentions[$0]?.count == 1 })
        for (name, type) in inputs.sorted(by: <) {
            guard let value = Self.value(ofVarying: name), ["vec2", "vec3", "vec4"].contains(type) else { continue }
            prologue += "\(type) \(name) = \(type)(vec4(\(value)));\n"
            varyings.insert(name)
        }
    }

    /// What the vertex shader of a rectangle that fills the picture would give.
    private static func value(ofVarying name: String) -> String? {
        let name = name.lowercased().replacing("_", with: "")
        if name == "surfaceposition" { return "(caustic_uv - 0.5) * caustic_passSize / caustic_passSize.y, 0, 1" }
        if ["uv", "texcoord", "texturecoord"].contains(where: name.contains) || name == "vst" {
            return "caustic_uv, 0, 1"
        }
        return ["vposition": "2.0 * caustic_uv - 1.0, 0, 1", "vcolor": "1", "vnormal": "0, 0, 1, 0"][name]
    }

    /// A pass for each `BUFFER_n` and `DOUBLE_BUFFER_n` that a condition asks about, and GLSL Sandbox's `backbuffer`.
    private mutating func findBuffers(declared: [String: Set<String>]) throws {
        let conditions = source.directives.map(\.words).filter { ["if", "elif", "ifdef", "ifndef"].contains($0.first) }
            .joined()
        if let name = conditions.first(where: {
            $0 == "POSTPROCESSING" || ["PYRAMID_", "FLOOD_", "CONVOLUTION_PYRAMID_"].contains(where: $0.hasPrefix)
        }),
            declared.keys.contains(where: {
                $0 == "u_scene" || $0.hasPrefix("u_pyramid") || $0.hasPrefix("u_flood")
                    || $0.hasPrefix("u_convolutionPyramid")
            })
        {
            throw CausticError(.failure, "glslViewer's \(name) pass is not supported", at: source.place(of: name))
        }
        var buffers: [Pass] = []
        for (macro, sampler) in [("BUFFER_", "u_buffer"), ("DOUBLE_BUFFER_", "u_doubleBuffer")] {
            let numbers = Set(
                conditions.filter { $0.hasPrefix(macro) }.compactMap { UInt32($0.dropFirst(macro.count)) })
            try Self.check(passes: buffers.count + numbers.count + 1)
            for number in numbers.sorted() {
                let name = sampler + String(number)
                var target = Effect.Target(name: name, format: .float32, isPersistent: true)
                (target.width, target.height) = try size(inCommentOn: name) ?? (nil, nil)
                buffers.append(Pass(target: target, macro: macro + String(number)))
                supply("sampler2D", name, from: .target(name))
                samplers[name] = SamplerPreferences(edge: .wrap)
            }
        }
        passes = buffers + [Pass()]
        for name in ["backbuffer", "u_backbuffer"] where declared[name] == ["sampler2D"] {
            supply("sampler2D", name, from: .target("backbuffer"))
            samplers[name] = SamplerPreferences(filter: .nearest)
            passes[passes.count - 1].target = Effect.Target(name: "backbuffer", format: .unorm8, isPersistent: true)
        }
        // GLSL Sandbox's canvas is opaque, and many of its shaders leave alpha to chance.
        if declared["resolution"] != nil, declared["time"] != nil, !parameters.contains(where: { $0.fallback != nil }) {
            alpha = .ignored
        }
    }

    /// `// 512x512`, or a factor such as `// 0.5`, after the sampler's declaration.
    private func size(inCommentOn name: String) throws -> (SizeExpression?, SizeExpression?)? {
        let tokens = source.tokens
        guard
            let index = tokens.indices.dropFirst().dropLast(2).first(where: {
                tokens[$0].text == name && tokens[$0 - 1].text == "sampler2D"
            })
        else { return nil }
        let comment = tokens[index + 2].trivia.prefix { $0 != "\n" }.drop { " \t/".contains($0) }.prefix {
            !$0.isWhitespace
        }
        let sides = comment.split(separator: "x").map { Double($0).flatMap { $0.isFinite && $0 > 0 ? $0 : nil } }
        let texts =
            sides.count == 2
            ? sides.map { $0.map { "\($0)" } }
            : ["$WIDTH", "$HEIGHT"].map { side in sides.first?.map { "\(side) * \($0)" } }
        let expressions = try texts.compactMap(\.self).map { try SizeExpression($0, variables: ["WIDTH", "HEIGHT"]) }
        return expressions.count == 2 ? (expressions[0], expressions[1]) : nil
    }
}
