import CausticKernelABI
import CausticShaders
import CausticSupport

extension Graph {
    /// One graph for all the passes of a chain.
    init(lowering chain: PassChain, analyses: [ProgramAnalysis], folder: ConstantFolder, deadline: Deadline) throws {
        let builder = GraphBuilder(folder: folder)
        var firstWord = 0
        var firstInput = 0
        var color: [Scalar] = []
        for (pass, analysis) in zip(chain.passes, analyses) {
            let clockWords = pass.clockWords
            let uniforms = (0..<pass.program.uniformSize / 4).map { word in
                let steadyBits = clockWords.contains(word) ? nil : chain.uniforms[firstWord + word]
                return builder.uniform(word: firstWord + word, steadyBits: steadyBits)
            }
            let sources = Lowerer.Sources(
                uniforms: uniforms, textures: zip(pass.inputs, firstInput...).map(SampledTexture.init),
                fusedColors: Dictionary(
                    uniqueKeysWithValues: pass.fusedInputs.map { (firstInput + $0, color.map(\.asStoredIn16Bits)) }))
            color = try Lowerer(pass, analysis: analysis, sources: sources, builder: builder, deadline: deadline)
                .color()
            firstWord += uniforms.count
            firstInput += pass.inputs.count
        }
        let layout = TextureLayout(size: chain.last.size, format: chain.last.format, isOpaque: false)
        self = builder.finish(storing: color.map(\.value), in: TextureReference(input: firstInput, layout: layout))
    }
}

extension Scalar {
    /// What a later pass would read back, so that fusing changes no pixel.
    fileprivate var asStoredIn16Bits: Scalar {
        (clamped(to: 0...1) * 65535).apply(.arithmetic(.roundEven)) * (1 / 65535)
    }
}
