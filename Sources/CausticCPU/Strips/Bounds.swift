import CausticKernelABI

/// What is known of a value's 32 bits. A graph has no types, so it is said of each way to read them.
struct Bounds {
    private static let anyInteger = Interval(Double(Int32.min), Double(Int32.max))
    private static let zero = Bounds(constant: 0)

    private(set) var float = Interval.everything
    private(set) var integer = anyInteger
    /// Whether the bits are all ones or all zeros.
    private var isMask = false
    private var constant: UInt32?

    /// Nothing is known.
    init() {}

    /// Rounding keeps the order of numbers, so the rounded ends hold the rounded results.
    init(float: Interval) { self.float = float.map { Double(Float($0)) } }

    init(constant bits: UInt32) {
        float = Interval(Double(Float(bitPattern: bits)))
        integer = Interval(Double(Int32(bitPattern: bits)))
        isMask = bits == 0 || bits == .max
        constant = bits
    }

    /// Of a product of a value with itself.
    init(squareOf value: Bounds) { self.init(float: value.float.magnitude.map { $0 * $0 }) }

    /// Of an operation's result.
    init(_ opcode: Opcode, _ operands: [Bounds]) {
        switch opcode {
        case .arithmetic(let operation): self.init(float: Self.result(of: operation, operands.map(\.float)))
        case .transcendental where !operands.allSatisfy(\.float.isFinite): self.init()
        case .transcendental(.sin), .transcendental(.cos): self.init(float: Interval(-1.01, 1.01))
        case .transcendental(.atan2): self.init(float: Interval(-3.2, 3.2))
        case .transcendental(.exp), .transcendental(.exp2):
            self.init(float: operands[0].float.upper <= 0 ? Interval(0, 1.01) : .everything)
        case .logic(let operation): self = Self.result(of: operation, operands)
        case .integer(let operation): self.init(integer: Self.result(of: operation, operands.map(\.integer)))
        case .conversion(.intToFloat): self.init(float: operands[0].integer)
        case .conversion(.floatToInt): self.init(integer: operands[0].float.map { $0.rounded(.towardZero) })
        default: self.init()
        }
    }

    /// What may have wrapped round can be anything.
    private init(integer: Interval) {
        if integer.union(Self.anyInteger) == Self.anyInteger { self.integer = integer }
    }

    private init(isMask: Bool) { self.isMask = isMask }

    private func union(_ other: Bounds) -> Bounds {
        var result = Bounds(isMask: isMask && other.isMask)
        result.float = float.union(other.float)
        result.integer = integer.union(other.integer)
        return result
    }

    private static func result(of operation: Opcode.Arithmetic, _ x: [Interval]) -> Interval {
        switch operation {
        case .minimum: choice(of: x[0], x[1], by: min)
        case .maximum: choice(of: x[0], x[1], by: max)
        case .clamp where x[1].isFinite && x[2].isFinite: choice(of: choice(of: x[0], x[1], by: max), x[2], by: min)
        case .hermite: Interval(0, 1).padded
        case _ where !x.allSatisfy(\.isFinite), .clamp: .everything
        case .add: x[0] + x[1]
        case .subtract: x[0] - x[1]
        case .multiply: x[0] * x[1]
        case .divide: x[0] / x[1]
        // Its error is a share of the dividend.
        case .modulo where (x[0] / x[1]).magnitude.upper < 1e30:
            x[1].union(Interval(0)).padded + x[0].magnitude * Interval(-1e-6, 1e-6)
        case .mix:
            x[2].union(Interval(0, 1)) == Interval(0, 1)
                ? x[0].union(x[1]).padded : (x[0] + (x[1] - x[0]) * x[2]).padded
        case .floor: x[0].map { $0.rounded(.down) }
        case .roundEven: x[0].map { $0.rounded(.toNearestOrEven) }
        case .fract:
            x[0].lower.rounded(.down) == x[0].upper.rounded(.down)
                ? x[0] - Interval(x[0].lower.rounded(.down)) : Interval(0, 1)
        case .squareRoot: x[0].map { $0.squareRoot() }
        case .modulo, .inverseSquareRoot: .everything
        }
    }

    /// Where one may be NaN, the other is chosen.
    private static func choice(of a: Interval, _ b: Interval, by choose: (Double, Double) -> Double) -> Interval {
        var result = a.combined(with: b, by: choose)
        if !a.isFinite { result = result.union(b) }
        if !b.isFinite { result = result.union(a) }
        return result
    }

    private static func result(of operation: Opcode.Integer, _ x: [Interval]) -> Interval {
        switch operation {
        case .add: x[0] + x[1]
        case .subtract: x[0] - x[1]
        case .multiply: x[0] * x[1]
        case .divide: (x[0] / x[1]).map { $0.rounded(.towardZero) }
        case .minimum: x[0].combined(with: x[1], by: min)
        case .maximum: x[0].combined(with: x[1], by: max)
        default: .everything
        }
    }

    private static func result(of operation: Opcode.Logic, _ x: [Bounds]) -> Bounds {
        let signBit: UInt32 = 1 << 31
        switch operation {
        case .copy: return x[0]
        case .select: return x[1].union(x[2])
        case .less, .lessOrEqual, .equal, .integerLess, .integerEqual: return Bounds(isMask: true)
        case .and where x[0].isMask: return x[1].union(zero)
        case .and where x[1].isMask, .andNot where x[1].isMask: return x[0].union(zero)
        case .and where x[1].constant == ~signBit: return Bounds(float: x[0].float.magnitude)
        case .xor where x[1].constant == signBit: return Bounds(float: x[0].float.map(-))
        case .and, .andNot, .or, .xor: return Bounds(isMask: x[0].isMask && x[1].isMask)
        }
    }
}
