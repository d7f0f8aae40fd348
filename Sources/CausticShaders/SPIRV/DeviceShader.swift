import CSPIRV

/// A program as a driver gets it: with counters in its loops, and as a fragment shader or a compute shader.
package struct DeviceShader: Sendable {
    /// The pixels of a compute shader's work group. Every device takes 128.
    package static let group = (width: 16, height: 8)

    package let program: Program
    /// Whether it has a status, as `LoopCounter` describes.
    package let countsLoops: Bool

    /// That of a compute shader's target. It follows those of the samplers.
    package var targetBinding: Int {
        1 + program.index.globals.count { $0.operands[0] == SpvStorageClassUniformConstant.rawValue }
    }

    package var statusBinding: Int { targetBinding + 1 }

    package init(_ program: Program, mayCountLoops: Bool) {
        self.program = program
        countsLoops = mayCountLoops && program.mayLoopForLong
    }

    /// False if it needs what only a fragment has: derivatives, or a `discard` that spares it a loop.
    package func suitsCompute(readingMipmaps: Bool) -> Bool {
        let code = program.module.instructions
        let derivatives = SpvOpDPdx.rawValue...SpvOpFwidthCoarse.rawValue
        let needsDerivatives = code.contains {
            derivatives.contains($0.op.rawValue) || $0.op == SpvOpImageQueryLod
                || readingMipmaps && $0.explicitRead != nil
        }
        return !needsDerivatives && !Self.mayLoopAfterDiscarding(code, from: program.index.entryPoint)
    }

    package func fragmentWords() throws -> [UInt32] { try countsLoops ? validated(module) : program.words }

    /// A compute shader that writes the same pixels to a storage image. GPUs made for data centres have few units that
    /// can run fragment shaders.
    package func computeWords(writing format: SpvImageFormat) throws -> [UInt32] {
        let fragment = module
        var wrapper = ComputeWrapper(index: ModuleIndex(fragment), draft: ModuleDraft(fragment))
        return try validated(wrapper.wrap(writing: format, at: targetBinding))
    }

    private var module: SPIRVModule {
        countsLoops ? LoopCounter.adding(to: program, statusBinding: statusBinding) : program.module
    }

    private func validated(_ module: SPIRVModule) throws -> [UInt32] {
        let words = module.words
        try Glslang.validate(words)
        return words
    }

    /// A compute shader can leave only the function that it is in. The callers run on, and their loops might never end.
    private static func mayLoopAfterDiscarding(_ code: [SPIRVModule.Instruction], from entry: SPIRVModule.ID) -> Bool {
        var function = entry
        for instruction in code {
            if instruction.op == SpvOpFunction { function = instruction.result }
            if instruction.op == SpvOpKill, function != entry { return code.contains { $0.op == SpvOpLoopMerge } }
        }
        return false
    }
}

extension SPIRVModule.Instruction {
    /// For a read at an implicit level of detail, the same at a given one.
    var explicitRead: SpvOp? {
        switch op {
        case SpvOpImageSampleImplicitLod: SpvOpImageSampleExplicitLod
        case SpvOpImageSampleProjImplicitLod: SpvOpImageSampleProjExplicitLod
        default: nil
        }
    }
}
