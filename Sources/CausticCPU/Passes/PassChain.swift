import CausticEffects
import CausticImage
import CausticShaders

/// What lowering knows of a texture.
struct TextureLayout: Hashable, Sendable {
    let size: PixelSize
    let format: TextureFormat
    let isOpaque: Bool
}

/// What stays the same in a pass from one frame to the next.
struct PassSignature: Hashable, Sendable {
    struct Input: Hashable, Sendable {
        /// The texture, or its mipmaps' levels and then their sheet.
        let parts: [TextureLayout]
        let sampling: Sampling
    }

    let program: Program
    let inputs: [Input]
    let size: PixelSize
    let format: TextureFormat
    /// The inputs that are the result of the pass before in a chain.
    var fusedInputs: [Int] = []
    private let clockUniforms: Set<String>

    /// The positions in the uniform block of what follows the clock.
    var clockWords: Set<Int> {
        Set(program.uniforms.filter { clockUniforms.contains($0.name) }.flatMap(\.offsets).map { $0 / 4 })
    }

    init(_ pass: Pass<[TextureLayout]>) {
        program = pass.program
        inputs = pass.inputs.map { Input(parts: $0.texture, sampling: $0.sampling) }
        size = pass.size
        format = pass.format
        clockUniforms = pass.outlook.clockUniforms
    }
}

/// Passes that are drawn as one, with their uniforms in one frame. Most chains have a single pass.
struct PassChain: Sendable {
    private(set) var passes: [PassSignature]
    /// The words of each pass's block, one block after another.
    private(set) var uniforms: [UInt32]

    var last: PassSignature { passes[passes.count - 1] }

    init(_ pass: Pass<[TextureLayout]>) {
        passes = [PassSignature(pass)]
        uniforms = pass.uniforms.withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
    }

    /// This chain after another, whose result takes the place of some of its first pass's inputs.
    func reading(_ producer: PassChain, as inputs: [Int]) -> PassChain {
        var chain = self
        chain.passes[0].fusedInputs = inputs
        chain.passes = producer.passes + chain.passes
        chain.uniforms = producer.uniforms + uniforms
        return chain
    }
}
