import CSPIRV

/// Rewrites glslang's output so that what GLSL leaves open has one meaning on every back end.
///
/// - Variables start at zero, as in WebGL.
/// - An index outside its array, vector or matrix is clamped, and so is a level that a texture lacks.
/// - `smoothstep` follows its formula when its edges are reversed.
/// - `pow` of a negative base uses the base's magnitude, and keeps the sign for an odd exponent. `pow(x, 0)` is 1.
/// - `%` of signed integers has the dividend's sign, as in C and in glslang's constants.
/// - No driver may reorder or fuse arithmetic.
/// - The uniform block has binding 0, and samplers count from 1 in the order of their variables.
struct Normalizer: ModuleRewriter {
    private static let exactOps = Set(
        [
            SpvOpFAdd, SpvOpFSub, SpvOpFMul, SpvOpFDiv, SpvOpFMod, SpvOpDot, SpvOpVectorTimesScalar,
            SpvOpMatrixTimesScalar, SpvOpVectorTimesMatrix, SpvOpMatrixTimesVector, SpvOpMatrixTimesMatrix,
        ].map(\.rawValue))

    let index: ModuleIndex
    var draft: ModuleDraft

    static func normalize(_ module: SPIRVModule) -> SPIRVModule {
        var normalizer = Normalizer(index: ModuleIndex(module), draft: ModuleDraft(module))
        return normalizer.run()
    }

    private mutating func run() -> SPIRVModule {
        for instruction in draft.old.declarations { add(declaration: zeroed(instruction)) }
        for instruction in draft.old.code { rewrite(instruction) }

        let exactness = draft.code.filter { Self.exactOps.contains($0.op.rawValue) }
            .filter { index.decoration(SpvDecorationNoContraction, of: $0.result) == nil }
            .map { Instruction(SpvOpDecorate, [$0.result, SpvDecorationNoContraction.rawValue]) }
        let queries = Instruction(SpvOpCapability, [SpvCapabilityImageQuery.rawValue])
        return draft.finished(
            after: [queries] + draft.old.preamble.filter { !$0.isBindingDecoration } + bindings() + exactness)
    }

    private func bindings() -> [Instruction] {
        let blocks = index.globals.filter { $0.operands[0] == SpvStorageClassUniform.rawValue }
        let samplers = index.globals.filter { $0.operands[0] == SpvStorageClassUniformConstant.rawValue }
        return (blocks.map { ($0, 0) } + zip(samplers, 1...)).flatMap { variable, binding in
            [
                Instruction(SpvOpDecorate, [variable.result, SpvDecorationDescriptorSet.rawValue, 0]),
                Instruction(SpvOpDecorate, [variable.result, SpvDecorationBinding.rawValue, UInt32(binding)]),
            ]
        }
    }

    private mutating func rewrite(_ instruction: Instruction) {
        switch instruction.op {
        case SpvOpUndef:
            draft.code.append(
                Instruction(
                    SpvOpCopyObject, type: instruction.type, result: instruction.result, [zero(instruction.type)]))
        case SpvOpSMod:
            let (type, dividend, divisor) = (instruction.type, instruction.operands[0], instruction.operands[1])
            let multiple = emit(SpvOpIMul, type, emit(SpvOpSDiv, type, dividend, divisor), divisor)
            draft.code.append(Instruction(SpvOpISub, type: type, result: instruction.result, [dividend, multiple]))
        case SpvOpImageFetch where instruction.operands.count > 3:
            clampLevel(of: instruction, at: 3)
        case SpvOpImageQuerySizeLod:
            clampLevel(of: instruction, at: 1)
        case SpvOpAccessChain:
            clampIndices(of: instruction)
        case SpvOpVectorExtractDynamic:
            var extraction = instruction
            extraction.operands[1] = clamped(instruction.operands[1], in: index.type(ofValue: instruction.operands[0]))
            draft.code.append(extraction)
        case SpvOpExtInst where instruction.operands[1] == GLSLstd450SmoothStep.rawValue:
            expandSmoothStep(instruction)
        case SpvOpExtInst where instruction.operands[1] == GLSLstd450Pow.rawValue:
            expandPower(instruction)
        default:
            draft.code.append(zeroed(instruction))
        }
    }

    private mutating func zeroed(_ instruction: Instruction) -> Instruction {
        let writable = [SpvStorageClassFunction, SpvStorageClassPrivate, SpvStorageClassOutput].map(\.rawValue)
        guard instruction.op == SpvOpVariable, instruction.operands.count == 1,
            writable.contains(instruction.operands[0]), let pointer = index.definition(of: instruction.type)
        else { return instruction }
        var variable = instruction
        variable.operands.append(zero(pointer.operands[1]))
        return variable
    }

    private mutating func clampIndices(of instruction: Instruction) {
        var chain = instruction
        var type = index.type(ofValue: chain.operands[0]).pointee
        for position in chain.operands.indices.dropFirst() {
            let constant = index.constant(chain.operands[position])?.first
            if constant == nil { chain.operands[position] = clamped(chain.operands[position], in: type) }
            type = type.part(Int(constant ?? 0)).type
        }
        draft.code.append(chain)
    }

    private mutating func clamped(_ position: ID, in composite: SPIRVType) -> ID {
        guard let count = composite.elementCount, let type = index.definition(of: position)?.type else {
            return position
        }
        let last = declare(SpvOpConstant, type: type, [UInt32(max(count - 1, 0))])
        return call(GLSLstd450SClamp, type, position, zero(type), last)
    }

    private mutating func clampLevel(of instruction: Instruction, at position: Int) {
        var (read, level) = (instruction, instruction.operands[position])
        if index.constant(level) != [0], let type = index.definition(of: level)?.type {
            let last = emit(
                SpvOpISub, type, emit(SpvOpImageQueryLevels, type, read.operands[0]),
                declare(SpvOpConstant, type: type, [1]))
            level = call(GLSLstd450SClamp, type, level, zero(type), last)
        }
        read.operands[position] = level
        draft.code.append(read)
    }

    private mutating func expandSmoothStep(_ instruction: Instruction) {
        let type = instruction.type
        let (start, end, x) = (instruction.operands[2], instruction.operands[3], instruction.operands[4])
        let progress = emit(SpvOpFDiv, type, emit(SpvOpFSub, type, x, start), emit(SpvOpFSub, type, end, start))
        var step = instruction
        step.operands[2...] = [zero(type), number(1, as: type), progress]
        draft.code.append(step)
    }

    private mutating func expandPower(_ instruction: Instruction) {
        let type = instruction.type
        let (base, exponent) = (instruction.operands[2], instruction.operands[3])
        let (flag, count) = (declare(SpvOpTypeBool), index.type(type).scalarCount)
        let flags = count == 1 ? flag : declare(SpvOpTypeVector, [flag, UInt32(count)])

        let magnitude = call(GLSLstd450Pow, type, call(GLSLstd450FAbs, type, base), exponent)
        let half = number(0.5, as: type)
        let parity = call(GLSLstd450Fract, type, emit(SpvOpFMul, type, exponent, half))
        let isOdd = emit(SpvOpFOrdEqual, flags, parity, half)
        let isNegative = emit(SpvOpLogicalAnd, flags, isOdd, emit(SpvOpFOrdLessThan, flags, base, zero(type)))
        let signed = emit(SpvOpSelect, type, isNegative, emit(SpvOpFNegate, type, magnitude), magnitude)
        let isOne = emit(SpvOpFOrdEqual, flags, exponent, zero(type))
        draft.code.append(
            Instruction(SpvOpSelect, type: type, result: instruction.result, [isOne, number(1, as: type), signed]))
    }

    /// A float, or a vector of it.
    private mutating func number(_ value: Float, as type: ID) -> ID {
        guard let vector = index.definition(of: type), vector.op == SpvOpTypeVector else {
            return declare(SpvOpConstant, type: type, [value.bitPattern])
        }
        let scalar = number(value, as: vector.operands[0])
        return declare(SpvOpConstantComposite, type: type, Array(repeating: scalar, count: Int(vector.operands[1])))
    }
}

extension SPIRVModule.Instruction {
    fileprivate var isBindingDecoration: Bool {
        op == SpvOpDecorate && [SpvDecorationBinding, SpvDecorationDescriptorSet].contains(SpvDecoration(operands[1]))
    }
}
