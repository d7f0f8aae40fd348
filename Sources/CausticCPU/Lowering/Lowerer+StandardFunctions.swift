import CSPIRV
import CausticKernelABI
import CausticShaders

extension Lowerer {
    /// Follows a function of GLSL.std.450.
    func callStandardFunction(_ instruction: SPIRVModule.Instruction) throws -> [Scalar] {
        let function = GLSLstd450(instruction.operands[1])
        let operands = Array(instruction.operands[2...])
        if let opcode = Self.kernels[function.rawValue] { return try componentwise(operands, opcode) }
        if let formula = Self.formula(for: function) { return try componentwise(operands, formula) }
        if let result = try geometry(function, operands) ?? packing(function, operands) { return result }
        throw Self.unsupported("GLSL.std.450 function \(function.rawValue)")
    }

    private static let kernels: [UInt32: Opcode] = Dictionary(
        uniqueKeysWithValues: [
            (GLSLstd450Round, Opcode.arithmetic(.roundEven)), (GLSLstd450RoundEven, .arithmetic(.roundEven)),
            (GLSLstd450Floor, .arithmetic(.floor)), (GLSLstd450Fract, .arithmetic(.fract)),
            (GLSLstd450Sqrt, .arithmetic(.squareRoot)), (GLSLstd450InverseSqrt, .arithmetic(.inverseSquareRoot)),
            (GLSLstd450FMin, .arithmetic(.minimum)), (GLSLstd450FMax, .arithmetic(.maximum)),
            (GLSLstd450FClamp, .arithmetic(.clamp)), (GLSLstd450FMix, .arithmetic(.mix)),
            (GLSLstd450SMin, .integer(.minimum)), (GLSLstd450SMax, .integer(.maximum)),
            (GLSLstd450Sin, .transcendental(.sin)), (GLSLstd450Cos, .transcendental(.cos)),
            (GLSLstd450Exp, .transcendental(.exp)), (GLSLstd450Exp2, .transcendental(.exp2)),
            (GLSLstd450Log, .transcendental(.log)), (GLSLstd450Log2, .transcendental(.log2)),
            (GLSLstd450Pow, .transcendental(.pow)), (GLSLstd450Atan2, .transcendental(.atan2)),
        ].map { ($0.rawValue, $1) })

    private static func formula(for function: GLSLstd450) -> (([Scalar]) -> Scalar)? {
        switch function {
        case GLSLstd450FAbs: { $0[0].magnitude }
        case GLSLstd450SAbs: { $0[0].apply(.integer(.maximum), $0[0].int(0) &- $0[0]) }
        case GLSLstd450FSign: { $0[0].float(0).isLess(than: $0[0].magnitude) & ($0[0].signBit | $0[0].float(1)) }
        case GLSLstd450SSign: { $0[0].clampedAsInteger($0[0].int(-1), $0[0].int(1)) }
        case GLSLstd450Ceil: { -(-$0[0]).floor }
        case GLSLstd450Trunc: { $0[0].truncated }
        case GLSLstd450Radians: { $0[0] * Float(Double.pi / 180) }
        case GLSLstd450Degrees: { $0[0] * Float(180 / Double.pi) }
        case GLSLstd450Step: { ~$0[1].isLess(than: $0[0]) & $0[0].float(1) }
        case GLSLstd450SmoothStep: { (($0[2] - $0[0]) / ($0[1] - $0[0])).apply(.arithmetic(.hermite)) }
        case GLSLstd450Fma: { $0[0] * $0[1] + $0[2] }
        case GLSLstd450Ldexp: { $0[0].scaled(byPowerOfTwo: $0[1]) }

        case GLSLstd450SClamp: { $0[0].clampedAsInteger($0[1], $0[2]) }
        case GLSLstd450UMin: { unsigned($0) { $0[0].apply(.integer(.minimum), $0[1]) } }
        case GLSLstd450UMax: { unsigned($0) { $0[0].apply(.integer(.maximum), $0[1]) } }
        case GLSLstd450UClamp: { unsigned($0) { $0[0].clampedAsInteger($0[1], $0[2]) } }
        case GLSLstd450FindUMsb: { $0[0].highestBit }
        case GLSLstd450FindSMsb: { ($0[0] ^ $0[0].shiftedRight(by: $0[0].int(31), signed: true)).highestBit }
        case GLSLstd450FindILsb: { ($0[0] & ($0[0].int(0) &- $0[0])).highestBit }

        case GLSLstd450Tan: { $0[0].apply(.transcendental(.sin)) / $0[0].apply(.transcendental(.cos)) }
        case GLSLstd450Atan: { $0[0].apply(.transcendental(.atan2), $0[0].float(1)) }
        case GLSLstd450Asin: { $0[0].apply(.transcendental(.atan2), $0[0].otherLeg) }
        case GLSLstd450Acos: { $0[0].otherLeg.apply(.transcendental(.atan2), $0[0]) }
        case GLSLstd450Sinh: { ($0[0].exp - (-$0[0]).exp) * 0.5 }
        case GLSLstd450Cosh: { ($0[0].exp + (-$0[0]).exp) * 0.5 }
        case GLSLstd450Tanh: { $0[0].tanh }
        case GLSLstd450Asinh: { ($0[0].magnitude + ($0[0] * $0[0] + 1).root).log ^ $0[0].signBit }
        case GLSLstd450Acosh: { ($0[0] + ($0[0] * $0[0] - 1).root).log }
        case GLSLstd450Atanh: { (($0[0] + 1) / (1 - $0[0])).log * 0.5 }
        default: nil
        }
    }

    /// Flipping the top bit turns the order of unsigned integers into that of signed ones.
    private static func unsigned(_ operands: [Scalar], _ signed: ([Scalar]) -> Scalar) -> Scalar {
        let bias = operands[0].bits(1 << 31)
        return signed(operands.map { $0 ^ bias }) ^ bias
    }

    private func geometry(_ function: GLSLstd450, _ operands: [ID]) throws -> [Scalar]? {
        func argument(_ position: Int) throws -> [Scalar] { try scalars(operands[position]) }
        switch function {
        case GLSLstd450Length:
            return [try argument(0).length]
        case GLSLstd450Distance:
            return [try zip(argument(0), argument(1)).map(-).length]
        case GLSLstd450Normalize:
            let vector = try argument(0)
            let scale = vector.dot(vector).apply(.arithmetic(.inverseSquareRoot))
            return vector.map { $0 * scale }
        case GLSLstd450Cross:
            let (a, b) = try (argument(0), argument(1))
            return [(1, 2), (2, 0), (0, 1)].map { a[$0] * b[$1] - a[$1] * b[$0] }
        case GLSLstd450FaceForward:
            let facesViewer = try argument(2).dot(argument(1)).isLess(than: constant(0))
            return try argument(0).map { facesViewer.choose($0, -$0) }
        case GLSLstd450Reflect:
            let (incident, normal) = try (argument(0), argument(1))
            let depth = normal.dot(incident) * 2
            return zip(incident, normal).map { $0 - depth * $1 }
        case GLSLstd450Refract:
            let (incident, normal, ratio) = try (argument(0), argument(1), argument(2)[0])
            let cosine = normal.dot(incident)
            let square = 1 - ratio * ratio * (1 - cosine * cosine)
            let depth = ratio * cosine + square.root
            return zip(incident, normal).map { ~square.isLess(than: constant(0)) & (ratio * $0 - depth * $1) }
        case GLSLstd450Determinant:
            return [try matrix(operands[0]).determinant]
        case GLSLstd450MatrixInverse:
            return try matrix(operands[0]).inverse.scalars
        default:
            return nil
        }
    }
}

extension [Scalar] {
    fileprivate var length: Scalar { count == 1 ? self[0].magnitude : dot(self).root }
}

extension Scalar {
    var truncated: Scalar { magnitude.floor | signBit }

    fileprivate var exp: Scalar { apply(.transcendental(.exp)) }
    fileprivate var log: Scalar { apply(.transcendental(.log)) }
    fileprivate var highestBit: Scalar { int(31) &- apply(.integer(.leadingZeros)) }
    /// The other leg of a right triangle whose hypotenuse is 1.
    fileprivate var otherLeg: Scalar { ((1 - self) * (self + 1)).root }

    fileprivate var tanh: Scalar {
        // Beyond 10 the result is 1 to the last bit, and the exponential would soon overflow.
        let square = (clamped(to: -10...10) * 2).exp
        return (square - 1) / (square + 1)
    }

    fileprivate func clampedAsInteger(_ lower: Scalar, _ upper: Scalar) -> Scalar {
        apply(.integer(.maximum), lower).apply(.integer(.minimum), upper)
    }

    /// In two steps, since the power itself may not fit a float although the result does.
    fileprivate func scaled(byPowerOfTwo exponent: Scalar) -> Scalar {
        let whole = exponent.clampedAsInteger(int(-252), int(254))
        let half = whole.shiftedRight(by: int(1), signed: true)
        return [half, whole &- half].reduce(self) { $0 * (($1 &+ int(127)) &<< int(23)) }
    }
}
