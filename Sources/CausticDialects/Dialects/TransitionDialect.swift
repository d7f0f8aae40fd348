import CausticEffects
import CausticShaders
import CausticSupport

extension Conventions {
    /// A `vec4 transition(vec2 uv)` of gl-transitions, from the picture to the parameter `to`.
    static func transition(for source: ShaderSource) throws -> Conventions {
        guard source.defines("transition") else {
            throw CausticError(.failure, "a transition defines vec4 transition(vec2 uv)")
        }
        var conventions = foreign(source.edited { $0.takeDefaultsFromComments() })
        conventions.supplyWebGLMacros()
        conventions.supply("sampler2D", "from", "caustic_from", from: .picture)
        conventions.supply("sampler2D", "to", "caustic_to", from: conventions.offerPicture("to", otherwise: nil))
        conventions.supply("vec2", "caustic_toSize", from: .sizes([.parameter("to")]))
        conventions.supply("vec2", "resolution", from: .passSize)
        conventions.supply("float", "progress", from: .parameter("progress"))
        conventions.parameters.append(.progress)
        conventions.prologue += """
            float caustic_ratio = caustic_passSize.x / caustic_passSize.y;
            vec4 getFromColor(vec2 uv) { return texture(caustic_from, uv); }
            vec4 getToColor(vec2 uv) {
                float shape = caustic_toSize.x / caustic_toSize.y;
                return texture(caustic_to, 0.5 + (uv - 0.5) * min(vec2(caustic_ratio / shape, shape / caustic_ratio), 1.0));
            }
            float ratio = caustic_ratio;

            """
        conventions.source = conventions.source.edited { $0.eraseDeclarations(of: ["ratio"], qualifier: "uniform") }
        conventions.entry = ("transition", "\(TokenEditor.outputName) = transition(caustic_uv);")
        return conventions
    }
}

extension TokenEditor {
    /// `uniform float a; // = 1.0` and `uniform vec2 a /* = vec2(1.0) */, b;` become initialisers.
    fileprivate mutating func takeDefaultsFromComments() {
        for (_, type, parts) in uniformDeclarations where self[type] != "sampler2D" {
            let shared = parts.last.flatMap { Self.defaultValue(inComment: tokens[$0.upperBound + 1].trivia) }
            for part in parts where part.count == 2 {
                guard let value = Self.defaultValue(inComment: tokens[part.upperBound].trivia) ?? shared else {
                    continue
                }
                self[part.lowerBound] += " = \(self[type])(\(value))"
            }
        }
    }

    /// A literal with its sign, or a constructor of literals, after the `=` that starts the first comment.
    private static func defaultValue(inComment trivia: String) -> String? {
        let comment = trivia.drop(while: \.isWhitespace).dropFirst(2).drop { $0 == " " || $0 == "\t" }
        guard comment.hasPrefix("=") else { return nil }
        let tokens = GLSLToken.scan(String(comment.dropFirst().prefix { $0 != "\n" }))
        let isConstructor =
            tokens.count > 2 && tokens[1].text == "("
            && (tokens[0].text.contains("vec")
                || ["float", "int", "bool", "mat2", "mat3", "mat4"].contains(tokens[0].text))
        let length =
            isConstructor
            ? (tokens.firstIndex { $0.text == ")" } ?? 0) + 1 : ["-", "+"].contains(tokens[0].text) ? 2 : 1
        let value = tokens.prefix(length)
        let inside = isConstructor ? value.dropFirst(2).dropLast() : value
        let isLiteral = { (token: GLSLToken) in token.kind == .number || token.text == "true" || token.text == "false" }
        guard inside.last.map(isLiteral) == true,
            inside.allSatisfy({ isLiteral($0) || ["-", "+", ","].contains($0.text) })
        else { return nil }
        return value.map(\.text).joined()
    }
}
