import CausticImage
import CausticShaders
import CausticSupport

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

/// A texture, with what a back end does not tell.
struct SizedTexture<Device: Backend>: Sendable {
    let texture: Device.Texture
    let size: PixelSize
    let format: TextureFormat
}

extension Backend {
    func uploadSized(_ bitmap: consuming Bitmap, deadline: Deadline) throws -> SizedTexture<Self> {
        let (size, format) = (bitmap.size, TextureFormat(bitmap.depth))
        return SizedTexture(texture: try upload(consume bitmap, deadline: deadline), size: size, format: format)
    }

    func draw(
        _ utility: UtilityPass, from source: SizedTexture<Self>, size: PixelSize, format: TextureFormat,
        deadline: Deadline
    ) throws -> SizedTexture<Self> {
        let program = try utility.program()
        let uniforms = program.uniformBlock { _ in [Double(size.width), Double(size.height)] }
        let pass = Pass(
            program: program, uniforms: uniforms, inputs: [(source.texture, Sampling(edge: .clamp, filter: .linear))],
            size: size, format: format)
        return SizedTexture(texture: try draw(pass, deadline: deadline), size: size, format: format)
    }

    /// Each level is the one before at half the size, rounded down.
    func withMipmaps(_ base: SizedTexture<Self>, edge: EdgeMode, deadline: Deadline) throws -> Texture {
        var levels = [base]
        while let last = levels.last, last.size.area > 1 {
            let half = PixelSize(width: max(1, last.size.width / 2), height: max(1, last.size.height / 2))
            levels.append(try draw(.resample, from: last, size: half, format: base.format, deadline: deadline))
        }
        return try join(levels: levels.map(\.texture), edge: edge, deadline: deadline)
    }
}

extension Program {
    /// Numbers that are not given are 0, and those left over are dropped.
    func uniformBlock(_ numbers: (_ uniform: String) -> [Double]) -> [UInt8] {
        var block = [UInt32](repeating: 0, count: uniformSize / 4)
        for uniform in uniforms {
            for (offset, value) in zip(uniform.offsets, numbers(uniform.name)) {
                block[offset / 4] =
                    uniform.scalar == .float
                    ? Float(value).bitPattern : UInt32(truncatingIfNeeded: Int(min(max(value, -1e15), 1e15)))
            }
        }
        return block.withUnsafeBytes { Array($0) }
    }
}
