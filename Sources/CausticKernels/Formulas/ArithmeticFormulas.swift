import CausticKernelABI

extension Evaluator {
    @inline(__always)
    package func evaluate(_ operation: Opcode.Arithmetic) -> Result {
        switch operation {
        case .add: apply { $0.a + $0.b }
        case .subtract: apply { $0.a - $0.b }
        case .multiply: apply { $0.a * $0.b }
        case .divide: apply { $0.a / $0.b }
        case .modulo: apply { $0.a - $0.b * ($0.a / $0.b).floor }
        // As on GPUs, a number wins over NaN. Shaders rely on it.
        case .minimum: apply { $0.b.isEqual(to: $0.b).choose($0.a.lesser(or: $0.b), $0.a) }
        case .maximum: apply { $0.b.isEqual(to: $0.b).choose($0.a.greater(or: $0.b), $0.a) }
        case .clamp: apply { $0.a.limited(from: $0.b, to: $0.c) }
        case .mix: apply { $0.a.mixed(with: $0.b, by: $0.c) }
        case .floor: apply { $0.a.floor }
        case .roundEven: apply { $0.a.roundedToEven }
        case .fract: apply { $0.a - $0.a.floor }
        case .squareRoot: apply { $0.a.root }
        case .inverseSquareRoot: apply { $0.a.float(1) / $0.a.root }
        case .hermite: apply { $0.a.hermite }
        }
    }

    @inline(__always)
    package func evaluate(_ operation: Opcode.Fused) -> Result {
        switch operation {
        case .multiplyAdd: apply { $0.a * $0.b + $0.c }
        case .multiplySubtract: apply { $0.a * $0.b - $0.c }
        case .subtractProduct: apply { $0.c - $0.a * $0.b }
        case .addMultiply: apply { ($0.a + $0.b) * $0.c }
        case .subtractMultiply: apply { ($0.a - $0.b) * $0.c }
        case .sum3: apply { $0.a + $0.b + $0.c }
        case .dot2: apply { $0.dot2 }
        case .dot2Add: apply { $0.dot2 + $0.e }
        case .dot3: apply { $0.dot2 + $0.e * $0.f }
        }
    }

    @inline(__always)
    package func evaluate(_ operation: Opcode.Logic) -> Result {
        switch operation {
        case .copy: apply { $0.a }
        case .and: apply { $0.a & $0.b }
        case .or: apply { $0.a | $0.b }
        case .xor: apply { $0.a ^ $0.b }
        case .andNot: apply { $0.a & ~$0.b }
        case .select: apply { $0.a.choose($0.b, $0.c) }
        case .less: apply { $0.a.isLess(than: $0.b) }
        case .lessOrEqual: apply { $0.a.isAtMost($0.b) }
        case .equal: apply { $0.a.isEqual(to: $0.b) }
        case .integerLess: apply { $0.a.isLessAsInteger(than: $0.b) }
        case .integerEqual: apply { $0.a.hasSameBits(as: $0.b) }
        }
    }
}

extension Operands {
    @inline(__always) fileprivate var dot2: Value { a * b + c * d }
}

extension Lanes {
    @inline(__always)
    fileprivate func mixed(with other: Self, by weight: Self) -> Self { self * (1 - weight) + other * weight }

    @inline(__always) fileprivate var hermite: Self {
        let t = limited(from: float(0), to: float(1))
        let square = t * t
        return square * (3 - (t + t))
    }
}
