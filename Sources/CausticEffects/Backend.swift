import CausticImage
import CausticShaders
import CausticSupport

/// Runs passes. It knows nothing of dialects, parameters or files, and trusts what `EffectChain` has checked.
///
/// Textures have their origin at the bottom left, as `gl_FragCoord` has, and never change once made. Work may be put
/// off until a download needs it, and its errors with it. Any number of threads may call a back end at once.
package protocol Backend: AnyObject, Sendable {
    associatedtype Texture: Sendable

    /// The device, as messages name it.
    var name: String { get }
    /// The longest side that a texture may have.
    var maximumSide: Int { get }
    /// The bytes of textures that one frame's work can count on.
    var room: Int { get }
    /// Whether it has hardware of its own, which converts and crops a picture sooner than the picture could be fetched.
    var isGPU: Bool { get }
    /// After that, only a new back end can use the device.
    var isLost: Bool { get }

    /// The same device, working a strip at a time. Nil where it holds only whole textures.
    var stripBackend: (any StripBackend)? { get }

    func canDraw(_ format: TextureFormat) -> Bool

    /// Takes the samples as they are.
    func upload(_ data: consuming TextureData, deadline: Deadline) throws -> Texture
    func draw(_ pass: Pass<Texture>, deadline: Deadline) throws -> Texture
    /// One texture with these as its mipmaps, each half the size of the one before. It is read with this edge only.
    func join(levels: [Texture], edge: EdgeMode, deadline: Deadline) throws -> Texture
    /// Several at once take only one wait.
    func download(_ textures: consuming [Texture], deadline: Deadline) throws -> [TextureData]
}

extension Backend {
    package var stripBackend: (any StripBackend)? { nil }
    package var isGPU: Bool { false }
    package var isLost: Bool { false }

    package func canDraw(_ format: TextureFormat) -> Bool { true }

    package func download(_ texture: consuming Texture, deadline: Deadline) throws -> TextureData {
        try download([texture], deadline: deadline)[0]
    }
}

/// A back end whose `draw` only prepares a pass. Rows are drawn when a later pass or the result's reader needs them, and
/// dropped once none does. Every pass that reads a texture has to be prepared before the result is read.
package protocol StripBackend: Backend {
    func upload(_ strips: Strips) -> Texture
    /// Takes an RGBA texture of 8 or 16 bits.
    func strips(of texture: Texture, deadline: Deadline) throws -> Strips
}

/// One run of a program over every pixel of a new texture. Discarded pixels are clear.
package struct Pass<Texture: Sendable>: Sendable {
    /// That of its effect, for messages.
    package let name: String
    package var program: Program
    /// The bytes of the program's uniform block.
    package let uniforms: [UInt8]
    /// One texture for each of the program's samplers.
    package let inputs: [(texture: Texture, sampling: Sampling)]
    package let size: PixelSize
    package let format: TextureFormat
    package var outlook = PassOutlook()

    /// The same pass, for a back end that this one is built on.
    package func mapTextures<Other>(_ transform: (Texture) -> Other) -> Pass<Other> {
        Pass<Other>(
            name: name, program: program, uniforms: uniforms,
            inputs: inputs.map { (transform($0.texture), $0.sampling) },
            size: size, format: format, outlook: outlook)
    }
}

/// What is to come after a pass, which a back end may plan for.
package struct PassOutlook: Sendable {
    /// The uniforms that follow the clock, and so differ in every frame.
    package var clockUniforms: Set<String> = []
    /// How many more frames are likely to run the pass.
    package var framesLeft = 0
    /// Whether the next pass is the only one that reads the result.
    package var isIntermediate = false
}
