import CSPIRV

/// A `for` loop whose start, bound and step are constants, and whose body leaves its variable alone.
struct ConstantLoop {
    private static let rising = [SpvOpSLessThan, SpvOpSLessThanEqual, SpvOpFOrdLessThan, SpvOpFOrdLessThanEqual]
    private static let falling = [
        SpvOpSGreaterThan, SpvOpSGreaterThanEqual, SpvOpFOrdGreaterThan, SpvOpFOrdGreaterThanEqual,
    ]

    /// At most, since the body may leave early.
    let iterations: Double

    /// The positions run from the loop's `OpLoopMerge` to its last instruction. Nil unless glslang has written:
    ///
    ///     store i, start; branch; label; loop merge; branch; label
    ///     load i; compare with bound; leave unless so
    ///     ...
    ///     load i; add step; store i; branch
    init?(at positions: Range<Int>, in code: [SPIRVModule.Instruction], index: ModuleIndex) {
        guard positions.count >= 10 else { return nil }
        let head = positions.lowerBound
        let end = positions.upperBound
        let start = code[head - 3]
        let test = code[head + 4]
        let exit = code[head + 5]
        let step = code[end - 3]
        let update = code[end - 2]
        guard start.op == SpvOpStore else { return nil }

        let variable = start.operands[0]
        func readsVariable(_ instruction: SPIRVModule.Instruction) -> Bool {
            let source = instruction.operands.first.flatMap(index.definition)
            return source?.op == SpvOpLoad && source?.operands[0] == variable
        }
        let isRising = Self.rising.contains(test.op)
        let isAdded = [SpvOpIAdd, SpvOpFAdd].contains(step.op)
        guard let definition = index.definition(of: variable), definition.op == SpvOpVariable,
            definition.operands[0] == SpvStorageClassFunction.rawValue,
            isRising || Self.falling.contains(test.op), readsVariable(test),
            exit.op == SpvOpBranchConditional, exit.operands[0] == test.result,
            exit.operands[2] == code[head].operands[0],
            isAdded || [SpvOpISub, SpvOpFSub].contains(step.op), readsVariable(step),
            update.op == SpvOpStore, update.operands == [variable, step.result],
            code[positions].count(where: { $0.op != SpvOpLoad && $0.pointerOperands.contains(variable) }) == 1,
            let first = index.number(start.operands[1]), let bound = index.number(test.operands[1]),
            let size = index.number(step.operands[1])
        else { return nil }

        let progress = isAdded == isRising ? size : -size
        let magnitude = abs(first) + abs(bound)
        // An integer might wrap around, and a small step might be lost to rounding. NaN fails these tests too.
        guard progress > 0, progress < 0x1p20, magnitude < 0x1p20, progress * 0x1p16 >= magnitude else { return nil }
        iterations = (abs(bound - first) / progress).rounded(.down) + 1
    }
}

extension ModuleIndex {
    /// The value of a constant `int` or `float`.
    fileprivate func number(_ id: ID) -> Double? {
        guard let bits = constant(id)?.first else { return nil }
        switch type(ofValue: id) {
        case .scalar(.int): return Double(Int32(bitPattern: bits))
        case .scalar(.float): return Double(Float(bitPattern: bits))
        default: return nil
        }
    }
}
