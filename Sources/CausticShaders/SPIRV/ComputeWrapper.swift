import CSPIRV

/// Makes a fragment shader's position and colour into plain variables, and calls it from an entry point like this:
///
///     ivec2 pixel = ivec2(gl_GlobalInvocationID);
///     if (all(lessThan(pixel, imageSize(target)))) {
///         position = vec4(vec2(pixel) + 0.5, 0, 1);
///         fragment();
///         imageStore(target, pixel, mix(colour, vec4(0), isDiscarded));
///     }
struct ComputeWrapper: ModuleRewriter {
    private static let main: [UInt32] = [0x6e69_616d, 0]

    let index: ModuleIndex
    var draft: ModuleDraft

    mutating func wrap(writing format: SpvImageFormat, at binding: Int) -> SPIRVModule {
        for instruction in draft.old.declarations { add(declaration: madePrivate(instruction)) }
        let image = declare(SpvOpTypeImage, [float, SpvDim2D.rawValue, 0, 0, 0, 2, format.rawValue])
        let target = variable(image, in: SpvStorageClassUniformConstant)
        let invocation = variable(vector(int, 3), in: SpvStorageClassInput)
        let isDiscarded = variable(vector(bool, 4), in: SpvStorageClassPrivate)
        copyCode(notingDiscardsIn: isDiscarded)
        let entry = addEntryPoint(at: invocation, writingTo: target, of: image, unless: isDiscarded)

        let capabilities =
            [SpvImageFormatRgba16, SpvImageFormatR8, SpvImageFormatR16].contains(format)
            ? [SpvCapabilityStorageImageExtendedFormats] : []
        let decorations = [
            [invocation, SpvDecorationBuiltIn.rawValue, SpvBuiltInGlobalInvocationId.rawValue],
            [target, SpvDecorationDescriptorSet.rawValue, 0], [target, SpvDecorationBinding.rawValue, UInt32(binding)],
            [target, SpvDecorationNonReadable.rawValue],
        ]
        return draft.finished(
            after: capabilities.map { Instruction(SpvOpCapability, [$0.rawValue]) }
                + preamble(entering: entry, with: invocation) + decorations.map { Instruction(SpvOpDecorate, $0) })
    }

    private func preamble(entering entry: ID, with invocation: ID) -> [Instruction] {
        let size = [DeviceShader.group.width, DeviceShader.group.height, 1].map(UInt32.init)
        let interface = [global(in: SpvStorageClassInput), global(in: SpvStorageClassOutput)]
        return draft.old.preamble.flatMap { instruction -> [Instruction] in
            switch instruction.op {
            case SpvOpEntryPoint:
                [
                    Instruction(
                        SpvOpEntryPoint, [SpvExecutionModelGLCompute.rawValue, entry] + Self.main + [invocation]),
                    Instruction(SpvOpExecutionMode, [entry, SpvExecutionModeLocalSize.rawValue] + size),
                ]
            case SpvOpExecutionMode: []
            case SpvOpDecorate where interface.contains(instruction.operands[0]): []
            default: [instruction]
            }
        }
    }

    private func madePrivate(_ instruction: Instruction) -> Instruction {
        guard [SpvOpTypePointer, SpvOpVariable].contains(instruction.op),
            [SpvStorageClassInput, SpvStorageClassOutput].contains(SpvStorageClass(instruction.operands[0]))
        else { return instruction }
        var changed = instruction
        changed.operands[0] = SpvStorageClassPrivate.rawValue
        return changed
    }

    /// After a `discard` the callers run on, to no effect.
    private mutating func copyCode(notingDiscardsIn isDiscarded: ID) {
        var returned: ID = 0
        for instruction in draft.old.code {
            if instruction.op == SpvOpFunction { returned = instruction.type }
            if let read = instruction.explicitRead {
                let (bias, lod) = (SpvImageOperandsBiasMask.rawValue, SpvImageOperandsLodMask.rawValue)
                let mask = instruction.operands.dropFirst(2).first ?? 0
                let operands =
                    instruction.operands[..<2] + [mask & ~bias | lod, zero(float)]
                    + instruction.operands.dropFirst(mask & bias == 0 ? 3 : 4)
                draft.code.append(
                    Instruction(read, type: instruction.type, result: instruction.result, Array(operands)))
            } else if instruction.op == SpvOpKill {
                let yes = declare(SpvOpConstantTrue, type: bool)
                perform(
                    SpvOpStore, isDiscarded,
                    declare(SpvOpConstantComposite, type: vector(bool, 4), [yes, yes, yes, yes]))
                returnZero(returned)
            } else {
                draft.code.append(instruction)
            }
        }
    }

    private mutating func addEntryPoint(at invocation: ID, writingTo target: ID, of image: ID, unless isDiscarded: ID)
        -> ID
    {
        let entry = beginFunction()
        let place = emit(SpvOpLoad, vector(int, 3), invocation)
        let pixel = emit(SpvOpVectorShuffle, vector(int, 2), place, place, 0, 1)
        let size = emit(SpvOpImageQuerySize, vector(int, 2), emit(SpvOpLoad, image, target))
        when(emit(SpvOpAll, bool, emit(SpvOpSLessThan, vector(bool, 2), pixel, size))) { wrapper in
            let colour = wrapper.shade(pixel, unless: isDiscarded)
            wrapper.perform(SpvOpImageWrite, wrapper.emit(SpvOpLoad, image, target), pixel, colour)
        }
        endFunction()
        return entry
    }

    private mutating func shade(_ pixel: ID, unless isDiscarded: ID) -> ID {
        let vec2 = vector(float, 2)
        let vec4 = vector(float, 4)
        if let position = global(in: SpvStorageClassInput) {
            let half = constant(0.5)
            let centre = emit(
                SpvOpFAdd, vec2, emit(SpvOpConvertSToF, vec2, pixel),
                declare(SpvOpConstantComposite, type: vec2, [half, half]))
            perform(SpvOpStore, position, emit(SpvOpCompositeConstruct, vec4, centre, constant(0), constant(1)))
        }
        emit(SpvOpFunctionCall, void, index.entryPoint)
        let colour = global(in: SpvStorageClassOutput).map { emit(SpvOpLoad, vec4, $0) } ?? zero(vec4)
        return emit(SpvOpSelect, vec4, emit(SpvOpLoad, vector(bool, 4), isDiscarded), zero(vec4), colour)
    }

    private func global(in storage: SpvStorageClass) -> ID? {
        index.globals.first { $0.operands[0] == storage.rawValue }?.result
    }

    private mutating func vector(_ scalar: ID, _ count: UInt32) -> ID { declare(SpvOpTypeVector, [scalar, count]) }
    private mutating func constant(_ value: Float) -> ID { declare(SpvOpConstant, type: float, [value.bitPattern]) }
}
