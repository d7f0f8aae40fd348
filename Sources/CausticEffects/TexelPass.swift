import CausticImage
import CausticShaders

/// A pass of Caustic's own that moves or converts whole texels, so that a picture need not leave a GPU for that.
package struct TexelPass: Sendable {
    package static let turnOver = TexelPass(
        "turning a picture over",
        """
        uniform sampler2D source;
        void main() { color = texelFetch(source, ivec2(PIXEL.x, textureSize(source, 0).y - 1 - PIXEL.y), 0); }
        """)

    /// What lies outside the source is clear. As in a view's layers, no colour is above its alpha.
    static let crop = TexelPass(
        "cropping a layer",
        """
        uniform sampler2D source;
        uniform ivec2 origin;
        void main() {
            ivec2 place = PIXEL + origin;
            ivec2 inside = clamp(place, ivec2(0), textureSize(source, 0) - 1);
            vec4 texel = texelFetch(source, inside, 0);
            color = place == inside ? min(texel, texel.a) : vec4(0.0);
        }
        """)

    let name: String
    private let source: String

    /// The code writes `color`. `PIXEL` is the pixel that it draws, counted from the bottom left.
    init(_ name: String, _ code: String) {
        self.name = name
        source = """
            #version 450
            #define PIXEL ivec2(gl_FragCoord.xy)
            layout(location = 0) out vec4 color;
            \(code)
            """
    }

    /// Textures and uniforms go by their names in the code.
    package func pass<Texture>(
        reading textures: [String: Texture], uniforms: [String: [Double]] = [:], size: PixelSize, format: TextureFormat,
        compiler: ShaderCompiler = .shared
    ) throws -> Pass<Texture> {
        let program = try compiler.program(from: source, named: name)
        let sampling = Sampling(edge: .clamp, filter: .nearest)
        return Pass(
            name: name, program: program, uniforms: program.uniformBlock { uniforms[$0] ?? [] },
            inputs: program.samplers.compactMap { textures[$0.name] }.map { ($0, sampling) }, size: size,
            format: format)
    }
}
