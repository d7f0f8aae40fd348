import CausticKernelABI

extension Opcode {
    /// Whether it writes something other than its result.
    var hasEffect: Bool {
        switch self {
        case .tile(.store), .array(.store), .array(.clear): true
        default: false
        }
    }

    /// Whether it must stay where the shader put it, and be done each time.
    var isOrdered: Bool { hasEffect || self == .array(.load) }

    /// Whether a formula gives its result from its operands alone, so that it can be folded or compiled.
    var hasFormula: Bool {
        switch self {
        case .tile, .array, .texture: false
        default: true
        }
    }

    var isCommutative: Bool {
        switch self {
        case .arithmetic(.add), .arithmetic(.multiply), .integer(.add), .integer(.multiply): true
        // But for the sign of a zero, which GLSL leaves open.
        case .arithmetic(.minimum), .arithmetic(.maximum): true
        case .logic(.and), .logic(.or), .logic(.xor), .logic(.equal), .logic(.integerEqual): true
        default: false
        }
    }

    /// Roughly how long it takes, in additions.
    var cost: Int {
        switch self {
        case .texture: 20
        case .transcendental(.pow): 16
        case .transcendental, .array, .integer(.divide), .integer(.unsignedDivide): 8
        case .arithmetic(.divide), .arithmetic(.modulo), .arithmetic(.squareRoot), .arithmetic(.inverseSquareRoot): 4
        case .integer(.multiplyHigh), .integer(.unsignedMultiplyHigh), .integer(.leadingZeros), .integer(.reverseBits):
            16
        case .integer(.bitCount), .conversion(.floatToHalf), .conversion(.halfToFloat): 8
        case .tile, .conversion(.floatToUInt), .conversion(.uintToFloat): 4
        case .fused, .arithmetic(.mix), .arithmetic(.hermite): 2
        default: 1
        }
    }
}
