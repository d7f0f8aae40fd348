import CSPIRV

/// A program as a compute shader that writes the same pixels to a storage image. GPUs made for data centres have few
/// units that can run fragment shaders.
package struct ComputeVariant: Sendable {
    /// The pixels of one work group. Every device takes 128.
    package static let group = (width: 16, height: 8)

    private let program: Program
    /// Whether it leaves a read's level of detail to derivatives, and so is right only for textures with one level.
    package let needsPlainTextures: Bool

    /// The target's binding follows those of the samplers.
    package var targetBinding: Int {
        1 + program.index.globals.count { $0.operands[0] == SpvStorageClassUniformConstant.rawValue }
    }

    /// Nil for a program that needs what only a fragment has: derivatives, or a `discard` that spares it a loop.
    package init?(_ program: Program) {
        let code = program.module.instructions
        let derivatives = SpvOpDPdx.rawValue...SpvOpFwidthCoarse.rawValue
        guard !code.contains(where: { derivatives.contains($0.op.rawValue) || $0.op == SpvOpImageQueryLod }),
            !Self.mayLoopAfterDiscarding(code, from: program.index.entryPoint)
        else { return nil }
        self.program = program
        needsPlainTextures = code.contains { $0.explicitRead != nil }
    }

    package func words(writing format: SpvImageFormat) throws -> [UInt32] {
        var wrapper = ComputeWrapper(index: program.index, draft: ModuleDraft(program.module))
        let words = wrapper.wrap(writing: format, at: targetBinding).words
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
