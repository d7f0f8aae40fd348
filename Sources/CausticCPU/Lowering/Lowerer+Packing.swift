import CSPIRV
import CausticKernelABI
import CausticShaders

extension Lowerer {
    /// Follows a function that packs numbers into a word, or splits one into parts. Nil for any other.
    func packing(_ function: GLSLstd450, _ operands: [ID]) throws -> [Scalar]? {
        let argument = try scalars(operands[0])
        switch function {
        case GLSLstd450PackUnorm4x8: return [pack(argument.map { $0.quantized(0...1, steps: 255) })]
        case GLSLstd450PackSnorm4x8: return [pack(argument.map { $0.quantized(-1...1, steps: 127) })]
        case GLSLstd450PackUnorm2x16: return [pack(argument.map { $0.quantized(0...1, steps: 65535) })]
        case GLSLstd450PackSnorm2x16: return [pack(argument.map { $0.quantized(-1...1, steps: 32767) })]
        case GLSLstd450PackHalf2x16: return [pack(argument.map { $0.apply(.conversion(.floatToHalf)) })]

        case GLSLstd450UnpackUnorm4x8: return argument[0].fields(4, signed: false).map { $0.asFloat / 255 }
        case GLSLstd450UnpackSnorm4x8:
            return argument[0].fields(4, signed: true).map { ($0.asFloat / 127).clamped(to: -1...1) }
        case GLSLstd450UnpackUnorm2x16: return argument[0].fields(2, signed: false).map { $0.asFloat / 65535 }
        case GLSLstd450UnpackSnorm2x16:
            return argument[0].fields(2, signed: true).map { ($0.asFloat / 32767).clamped(to: -1...1) }
        case GLSLstd450UnpackHalf2x16:
            return argument[0].fields(2, signed: false).map { $0.apply(.conversion(.halfToFloat)) }

        case GLSLstd450Modf, GLSLstd450ModfStruct:
            return try deliver(argument.map { $0 - $0.truncated }, and: argument.map(\.truncated), through: operands)
        case GLSLstd450Frexp, GLSLstd450FrexpStruct:
            return try deliver(argument.map(\.significand), and: argument.map(\.exponent), through: operands)
        default:
            return nil
        }
    }

    private func pack(_ fields: [Scalar]) -> Scalar {
        let size = 32 / fields.count
        return fields.enumerated().reduce(constant(0)) {
            $0 | ($1.element & $0.int(1 << size - 1)) &<< $0.int($1.offset * size)
        }
    }

    /// The second part goes through a pointer if the call has one, and otherwise into the result's structure.
    private func deliver(_ first: [Scalar], and second: [Scalar], through operands: [ID]) throws -> [Scalar] {
        guard operands.count > 1 else { return first + second }
        try store(second, to: pointer(operands[1]))
        return first
    }
}

extension Scalar {
    fileprivate var asFloat: Scalar { apply(.conversion(.intToFloat)) }

    /// From 0.5 to below 1, or 0.
    fileprivate var significand: Scalar { isEqual(to: float(0)).choose(self, (self & bits(0x807f_ffff)) | float(0.5)) }
    fileprivate var exponent: Scalar {
        ~isEqual(to: float(0)) & (field(at: int(23), count: int(8), signed: false) &- int(126))
    }

    fileprivate func quantized(_ range: ClosedRange<Float>, steps: Float) -> Scalar {
        (clamped(to: range) * steps).apply(.arithmetic(.roundEven)).truncatedToInt
    }

    fileprivate func fields(_ count: Int, signed: Bool) -> [Scalar] {
        (0..<count).map { field(at: int($0 * 32 / count), count: int(32 / count), signed: signed) }
    }
}
