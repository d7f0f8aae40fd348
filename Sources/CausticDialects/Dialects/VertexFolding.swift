import CausticShaders
import CausticSupport

extension Conventions {
    /// Runs an ISF vertex shader inside the fragment shader: once for each corner, after which its outputs are
    /// interpolated, as a rasteriser would.
    mutating func fold(vertexShader vertex: ShaderSource) throws {
        let prefix = TokenEditor.prefix + "vertex_"
        var outputs: [TokenEditor.Declaration] = []
        let renamed = try vertex.edited { editor in
            try editor.eraseStandardPosition(in: vertex)
            outputs = editor.globalDeclarations(qualifiedBy: ["out", "varying"])
            for output in outputs { editor.erase(editor.startOfQualifiers(before: output.keyword)...output.keyword) }
            let own = editor.globalNames
            for index in editor.indices where own.contains(editor[index]) && editor[index - 1] != "." {
                editor[index] = prefix + editor[index]
            }
        }

        var (declarations, sums, names): (String, String, Set<String>) = ("", "", [])
        for output in outputs {
            for part in output.parts where names.insert(vertex.tokens[part.lowerBound].text).inserted {
                let (name, type, isArray) = (
                    vertex.tokens[part.lowerBound].text, vertex.tokens[output.type].text, part.count > 2
                )
                declarations += "\(type) \(name)\(isArray ? "[\(prefix + name).length()]" : ""); "
                let assignment = type.contains("int") || type.hasPrefix("ivec") ? "=" : "+= caustic_weight *"
                sums +=
                    isArray
                    ? "for (int i = 0; i < \(name).length(); i++) \(name)[i] \(assignment) \(prefix + name)[i]; "
                    : "\(name) \(assignment) \(prefix + name); "
            }
        }
        let corners = ["0, 0", "1, 0", "0, 1", "1, 1"].map { "caustic_corner(vec2(\($0))); " }.joined()
        let interpolation = """
            \(declarations)
            void caustic_corner(vec2 caustic_at) {
                vec2 caustic_shares = 1.0 - abs(caustic_uv - caustic_at);
                float caustic_weight = caustic_shares.x * caustic_shares.y;
                isf_FragNormCoord = caustic_at; \(prefix)main(); \(sums)
            }
            bool caustic_interpolate() { \(corners) isf_FragNormCoord = caustic_uv; return true; }
            bool caustic_isInterpolated = caustic_interpolate();
            """
        prologue += "void isf_vertShaderInit() {}\nvoid vv_vertShaderInit() {}\n"
        varyings.formUnion(names)
        source = source.following(
            ShaderSource([ShaderSource.Piece(file: vertex.name, text: interpolation[...])], named: vertex.name)
        ).following(renamed)
    }
}

extension TokenEditor {
    /// `gl_Position = ftransform();` moves nothing. Any other use would need a vertex stage.
    fileprivate mutating func eraseStandardPosition(in source: ShaderSource) throws {
        for index in indices where self[index] == "gl_Position" {
            guard (1...5).map({ self[index + $0] }) == ["=", "ftransform", "(", ")", ";"] else {
                throw CausticError(
                    .failure, "a vertex shader that uses gl_Position is not supported",
                    at: source.place(ofLine: tokens[index].line))
            }
            erase(index...index + 4)
        }
    }
}
