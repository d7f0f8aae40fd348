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

    /// Whether constant operands give a constant.
    var canFold: Bool {
        switch self {
        case .tile, .array, .texture: false
        default: true
        }
    }

    var isCommutative: Bool {
        switch self {
        case .arithmetic(.add), .arithmetic(.multiply), .integer(.add), .integer(.multiply): true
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
        case .fused(.length2), .fused(.length3), .fused(.subtractDivide), .tile: 4
        case .fused: 2
        default: 1
        }
    }
}
