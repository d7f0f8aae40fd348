import CSPIRV
import CausticShaders

extension Lowerer {
    /// Follows an instruction that builds a value or takes one apart, which costs nothing. Nil for any other.
    func rearrange(_ instruction: SPIRVModule.Instruction) throws -> [Scalar]? {
        let operands = instruction.operands
        switch instruction.op {
        case SpvOpCompositeConstruct:
            return try operands.flatMap(scalars)
        case SpvOpCompositeExtract:
            return try Array(scalars(operands[0])[range(of: operands[1...], in: operands[0])])
        case SpvOpCompositeInsert:
            var composite = try scalars(operands[1])
            try composite.replaceSubrange(range(of: operands[2...], in: operands[1]), with: scalars(operands[0]))
            return composite
        case SpvOpVectorShuffle:
            let both = try scalars(operands[0]) + scalars(operands[1])
            return operands[2...].map { Int($0) < both.count ? both[Int($0)] : constant(0) }
        case SpvOpVectorExtractDynamic:
            let vector = Pointer(.fixed(try scalars(operands[0]).map(\.value)), type: index.type(ofValue: operands[0]))
            return try load(vector.part(scalars(operands[1])[0]))
        case SpvOpAny:
            return [try scalars(operands[0]).reduce(constant(0), |)]
        case SpvOpAll:
            return [try scalars(operands[0]).reduce(constant(.max), &)]
        default:
            return nil
        }
    }

    private func range(of path: ArraySlice<UInt32>, in composite: ID) -> Range<Int> {
        var (type, first) = (index.type(ofValue: composite), 0)
        for position in path {
            let part = type.part(Int(position))
            (type, first) = (part.type, first + part.firstScalar)
        }
        return first..<first + type.scalarCount
    }
}
