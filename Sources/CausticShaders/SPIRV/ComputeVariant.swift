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

    /// Nil for a program that needs what only a fragment has: derivatives, or a `discard` that ends a caller's loop.
    package init?(_ program: Program) {
        let code = program.module.instructions
        let derivatives = SpvOpDPdx.rawValue...SpvOpFwidthCoarse.rawValue
        guard !code.contains(where: { derivatives.contains($0.op.rawValue) || $0.op == SpvOpImageQueryLod }),
            !Self.mayDiscardInCallersLoop(code)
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

    private static func mayDiscardInCallersLoop(_ code: [SPIRVModule.Instruction]) -> Bool {
        var callers: [SPIRVModule.ID: [SPIRVModule.ID]] = [:]
        var (looping, discarding) = (Set<SPIRVModule.ID>(), Set<SPIRVModule.ID>())
        var function: SPIRVModule.ID = 0
        for instruction in code {
            switch instruction.op {
            case SpvOpFunction: function = instruction.result
            case SpvOpFunctionCall: callers[instruction.operands[0], default: []].append(function)
            case SpvOpLoopMerge: looping.insert(function)
            case SpvOpKill: discarding.insert(function)
            default: break
            }
        }
        var unvisited = Array(discarding)
        while let callee = unvisited.popLast() {
            for caller in callers[callee] ?? [] {
                if looping.contains(caller) { return true }
                if discarding.insert(caller).inserted { unvisited.append(caller) }
            }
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
