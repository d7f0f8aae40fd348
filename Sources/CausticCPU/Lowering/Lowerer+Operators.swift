import CSPIRV
import CausticKernelABI
import CausticShaders

extension Lowerer {
    /// Follows an operator that treats each component alike. Nil for any other instruction.
    func compute(_ instruction: SPIRVModule.Instruction) throws -> [Scalar]? {
        func unary(_ body: (Scalar) -> Scalar) throws -> [Scalar] { try scalars(instruction.operands[0]).map(body) }
        func binary(_ body: (Scalar, Scalar) -> Scalar) throws -> [Scalar] {
            try componentwise(instruction.operands) { body($0[0], $0[1]) }
        }
        func apply(_ opcode: Opcode) throws -> [Scalar] { try componentwise(instruction.operands, opcode) }

        switch instruction.op {
        case SpvOpFAdd: return try binary(+)
        case SpvOpFSub: return try binary(-)
        case SpvOpFMul, SpvOpVectorTimesScalar, SpvOpMatrixTimesScalar: return try binary(*)
        case SpvOpFDiv: return try binary(/)
        case SpvOpFMod: return try apply(.arithmetic(.modulo))
        case SpvOpFNegate: return try unary(-)

        case SpvOpIAdd: return try binary(&+)
        case SpvOpISub: return try binary(&-)
        case SpvOpIMul: return try binary(&*)
        case SpvOpSDiv: return try apply(.integer(.divide))
        case SpvOpUDiv: return try apply(.integer(.unsignedDivide))
        case SpvOpUMod: return try binary { $0.unsignedRemainder(dividingBy: $1) }
        case SpvOpSNegate: return try unary { $0.int(0) &- $0 }
        case SpvOpIAddCarry:
            return try binary(&+) + binary { ($0 &+ $1).isLessAsInteger(than: $0, signed: false) & $0.int(1) }
        case SpvOpISubBorrow: return try binary(&-) + binary { $0.isLessAsInteger(than: $1, signed: false) & $0.int(1) }
        case SpvOpUMulExtended: return try binary(&*) + apply(.integer(.unsignedMultiplyHigh))
        case SpvOpSMulExtended: return try binary(&*) + apply(.integer(.multiplyHigh))

        case SpvOpBitwiseAnd, SpvOpLogicalAnd: return try binary(&)
        case SpvOpBitwiseOr, SpvOpLogicalOr: return try binary(|)
        case SpvOpBitwiseXor, SpvOpLogicalNotEqual: return try binary(^)
        case SpvOpNot, SpvOpLogicalNot: return try unary(~)
        case SpvOpShiftLeftLogical: return try binary(&<<)
        case SpvOpShiftRightLogical: return try apply(.integer(.unsignedShiftRight))
        case SpvOpShiftRightArithmetic: return try apply(.integer(.shiftRight))
        case SpvOpBitCount: return try apply(.integer(.bitCount))
        case SpvOpBitReverse: return try apply(.integer(.reverseBits))
        case SpvOpBitFieldUExtract:
            return try componentwise(instruction.operands) { $0[0].field(at: $0[1], count: $0[2], signed: false) }
        case SpvOpBitFieldSExtract:
            return try componentwise(instruction.operands) { $0[0].field(at: $0[1], count: $0[2], signed: true) }
        case SpvOpBitFieldInsert:
            return try componentwise(instruction.operands) { $0[0].inserting($0[1], at: $0[2], count: $0[3]) }

        case SpvOpFOrdLessThan: return try binary { $0.isLess(than: $1) }
        case SpvOpFOrdGreaterThan: return try binary { $1.isLess(than: $0) }
        case SpvOpFOrdLessThanEqual: return try binary { $0.isAtMost($1) }
        case SpvOpFOrdGreaterThanEqual: return try binary { $1.isAtMost($0) }
        case SpvOpFOrdEqual: return try binary { $0.isEqual(to: $1) }
        case SpvOpFUnordNotEqual: return try binary { ~$0.isEqual(to: $1) }
        case SpvOpFOrdNotEqual: return try binary { $0.isLess(than: $1) | $1.isLess(than: $0) }
        case SpvOpIsNan: return try unary { ~$0.isEqual(to: $0) }
        case SpvOpIsInf: return try unary { $0.magnitude.isEqual(to: $0.float(.infinity)) }
        case SpvOpIEqual, SpvOpLogicalEqual: return try binary { $0.hasSameBits(as: $1) }
        case SpvOpINotEqual: return try binary { ~$0.hasSameBits(as: $1) }
        case SpvOpSLessThan: return try binary { $0.isLessAsInteger(than: $1, signed: true) }
        case SpvOpULessThan: return try binary { $0.isLessAsInteger(than: $1, signed: false) }
        case SpvOpSGreaterThan: return try binary { $1.isLessAsInteger(than: $0, signed: true) }
        case SpvOpUGreaterThan: return try binary { $1.isLessAsInteger(than: $0, signed: false) }
        case SpvOpSLessThanEqual: return try binary { ~$1.isLessAsInteger(than: $0, signed: true) }
        case SpvOpULessThanEqual: return try binary { ~$1.isLessAsInteger(than: $0, signed: false) }
        case SpvOpSGreaterThanEqual: return try binary { ~$0.isLessAsInteger(than: $1, signed: true) }
        case SpvOpUGreaterThanEqual: return try binary { ~$0.isLessAsInteger(than: $1, signed: false) }
        case SpvOpSelect: return try apply(.logic(.select))

        case SpvOpConvertFToS: return try apply(.conversion(.floatToInt))
        case SpvOpConvertFToU: return try apply(.conversion(.floatToUInt))
        case SpvOpConvertSToF: return try apply(.conversion(.intToFloat))
        case SpvOpConvertUToF: return try apply(.conversion(.uintToFloat))
        case SpvOpBitcast, SpvOpCopyObject: return try unary { $0 }

        // Vulkan lets a coarse derivative be as exact as a fine one.
        case SpvOpDPdx, SpvOpDPdxFine, SpvOpDPdxCoarse: return try unary { derivative(.derivativeX, of: $0) }
        case SpvOpDPdy, SpvOpDPdyFine, SpvOpDPdyCoarse: return try unary { derivative(.derivativeY, of: $0) }
        case SpvOpFwidth, SpvOpFwidthFine, SpvOpFwidthCoarse:
            return try unary { derivative(.derivativeX, of: $0).magnitude + derivative(.derivativeY, of: $0).magnitude }
        default: return nil
        }
    }

    /// GLSL leaves it undefined where the neighbour has gone another way. It is 0 there if the neighbour's value could
    /// differ from one tier or thread to another.
    func derivative(_ axis: Opcode.Tile, of scalar: Scalar) -> Scalar {
        let difference = scalar.apply(.tile(axis))
        guard activeLanes.constant == nil, builder.mayBeStale(scalar.value) else { return difference }
        let isNeighbourActive = (activeLanes & scalar.float(1)).apply(.tile(axis)).isEqual(to: scalar.float(0))
        return isNeighbourActive & difference
    }

    /// Calls `body` with each component of the operands. A scalar among vectors serves for every component.
    func componentwise(_ operands: some Collection<ID>, _ body: ([Scalar]) -> Scalar) throws -> [Scalar] {
        let arguments = try operands.map(scalars)
        return (0..<arguments.reduce(0) { max($0, $1.count) }).map { position in
            body(arguments.map { $0[$0.count == 1 ? 0 : position] })
        }
    }

    func componentwise(_ operands: some Collection<ID>, _ opcode: Opcode) throws -> [Scalar] {
        try componentwise(operands) { scalar(builder.emit(opcode, $0.map(\.value))) }
    }
}

extension Scalar {
    fileprivate func unsignedRemainder(dividingBy divisor: Scalar) -> Scalar {
        if let power = divisor.constant, power.nonzeroBitCount == 1 { return self & bits(power - 1) }
        return self &- apply(.integer(.unsignedDivide), divisor) &* divisor
    }

    func field(at offset: Scalar, count: Scalar, signed: Bool) -> Scalar {
        let spare = int(32) &- count
        return ~count.hasSameBits(as: int(0)) & (self &<< (spare &- offset)).shiftedRight(by: spare, signed: signed)
    }

    fileprivate func inserting(_ field: Scalar, at offset: Scalar, count: Scalar) -> Scalar {
        let mask = bits(.max).field(at: int(0), count: count, signed: false) &<< offset
        return (self & ~mask) | (field &<< offset & mask)
    }
}
