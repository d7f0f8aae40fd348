import CausticKernelABI

extension Evaluator {
    @inline(__always)
    package func evaluate(_ operation: Opcode.Integer) -> Result {
        switch operation {
        case .add: apply { $0.a &+ $0.b }
        case .subtract: apply { $0.a &- $0.b }
        case .multiply: apply { $0.a &* $0.b }
        case .divide: apply { $0.a.signedQuotient(dividingBy: $0.b) }
        // Dividing by 0 gives all ones, as on most GPUs.
        case .unsignedDivide: apply { $0.a.quotient(dividingBy: $0.b | $0.b.isZero, signed: false) | $0.b.isZero }
        case .minimum: apply { $0.a.isLessAsInteger(than: $0.b).choose($0.a, $0.b) }
        case .maximum: apply { $0.a.isLessAsInteger(than: $0.b).choose($0.b, $0.a) }
        case .multiplyHigh: apply { $0.a.signedHighProduct(with: $0.b) }
        case .unsignedMultiplyHigh: apply { $0.a.highProduct(with: $0.b) }
        case .shiftLeft: apply { $0.a &<< $0.b }
        case .shiftRight: apply { $0.a.shiftedRight(by: $0.b, signed: true) }
        case .unsignedShiftRight: apply { $0.a.shiftedRight(by: $0.b, signed: false) }
        case .bitCount: apply { $0.a.bitCount }
        case .leadingZeros: apply { (~$0.a.fillingRight).bitCount }
        case .reverseBits: apply { $0.a.reversingBits }
        }
    }
}

extension Lanes {
    /// Dividing by 0 gives 0, and the one quotient that overflows wraps.
    @inline(__always)
    fileprivate func signedQuotient(dividingBy divisor: Self) -> Self {
        let isAwkward = divisor.isZero | (~divisor).isZero
        let ordinary = quotient(dividingBy: isAwkward.choose(constant(1), divisor), signed: true)
        return isAwkward.choose(self &* divisor, ordinary)
    }

    /// The high word of the unsigned product, by long multiplication of halves.
    @inline(__always)
    fileprivate func highProduct(with other: Self) -> Self {
        let low = self & 0xffff
        let high = shiftedRight(by: 16)
        let otherLow = other & 0xffff
        let otherHigh = other.shiftedRight(by: 16)
        let first = high &* otherLow &+ (low &* otherLow).shiftedRight(by: 16)
        let second = low &* otherHigh &+ (first & 0xffff)
        return high &* otherHigh &+ first.shiftedRight(by: 16) &+ second.shiftedRight(by: 16)
    }

    @inline(__always)
    fileprivate func signedHighProduct(with other: Self) -> Self {
        let excess = (shiftedRight(by: 31, signed: true) & other) &+ (other.shiftedRight(by: 31, signed: true) & self)
        return highProduct(with: other) &- excess
    }

    @inline(__always) fileprivate var bitCount: Self {
        let pairs = self &- (shiftedRight(by: 1) & 0x5555_5555)
        let nibbles = (pairs & 0x3333_3333) &+ (pairs.shiftedRight(by: 2) & 0x3333_3333)
        let bytes = (nibbles &+ nibbles.shiftedRight(by: 4)) & 0x0f0f_0f0f
        return (bytes &* constant(0x0101_0101)).shiftedRight(by: 24)
    }

    /// With every bit below the highest one set.
    @inline(__always) fileprivate var fillingRight: Self {
        var bits = self
        for step: UInt32 in 0..<5 { bits = bits | bits.shiftedRight(by: 1 &<< step) }
        return bits
    }

    @inline(__always) fileprivate var reversingBits: Self {
        swapping(groupsOf: 1, 0x5555_5555).swapping(groupsOf: 2, 0x3333_3333).swapping(groupsOf: 4, 0x0f0f_0f0f)
            .swapping(groupsOf: 8, 0x00ff_00ff).swapping(groupsOf: 16, 0x0000_ffff)
    }

    @inline(__always)
    private func swapping(groupsOf size: UInt32, _ lowGroups: UInt32) -> Self {
        ((self & lowGroups) &<< size) | (shiftedRight(by: size) & lowGroups)
    }
}
