import CausticShaders

/// Passes of Caustic's own, which read one texture. They are GLSL too, so no back end needs code for them.
package enum UtilityPass: String {
    case unpremultiply = "color = vec4(color.a > 0.0 ? color.rgb / color.a : vec3(0.0), color.a);"
    case premultiply = "color = clamp(color, 0.0, 1.0); color.rgb *= color.a;"
    case makeOpaque = "color.a = 1.0;"
    case resample = ""

    package static let sampler = "source"

    /// It changes a `vec4 color`.
    package var statement: String { rawValue }

    package func program(compiler: ShaderCompiler = .shared) throws -> Program {
        let source = """
            #version 450
            layout(location = 0) out vec4 color;
            uniform sampler2D \(Self.sampler);
            uniform vec2 size;
            void main() {
                // Between the centres of the outer texels, so that no edge mode has a say.
                vec2 margin = 0.5 / vec2(textureSize(\(Self.sampler), 0));
                color = texture(\(Self.sampler), clamp(gl_FragCoord.xy / size, margin, 1.0 - margin)); \(statement) }
            """
        return try compiler.program(from: source, named: "\(self)")
    }
}
