import CausticKernelABI

extension Evaluator {
    @inline(__always)
    package func evaluate(_ operation: Opcode.Transcendental) -> Result {
        switch operation {
        case .sin: apply { $0.a.halfTurns(plusQuarterTurn: false).sineOfHalfTurns }
        case .cos: apply { $0.a.halfTurns(plusQuarterTurn: true).sineOfHalfTurns }
        case .exp: apply { ($0.a * 1.442_695).exp2 }
        case .exp2: apply { $0.a.exp2 }
        case .log: apply { $0.a.log2 * 0.693_147_2 }
        case .log2: apply { $0.a.log2 }
        case .pow: apply { ($0.b * $0.a.log2).exp2 }
        case .atan2: apply { $0.a.atan2(over: $0.b) }
        }
    }
}

// The polynomials are minimax fits. `docs/cpu.md` gives the error bounds, which the tests check.
extension Lanes {
    /// Half turns, from about -0.56 to 0.56, that have the same sine as this angle.
    @inline(__always)
    fileprivate func halfTurns(plusQuarterTurn isShifted: Bool) -> Self {
        // These add up to 1 / π.
        let high: Float = 0.318_309_87
        let low: Float = 1.284_127_65e-8
        let roughly = self * high
        // Adding this rounds to a whole number, and leaves that in the low bits.
        let biased = (isShifted ? roughly + 0.5 : roughly) + Float(0x1.8p23)
        let whole = biased - Float(0x1.8p23)
        let rest = times(high, exactlyMinus: isShifted ? whole - 0.5 : whole) + self * low
        return mendingLargeAngles(in: rest ^ (biased &<< 31), plusHalfTurns: isShifted ? 0.5 : 0)
    }

    @inline(__always) fileprivate var sineOfHalfTurns: Self {
        let square = self * self
        let ratio = square.times(0.076_541_09, plus: -0.597_761_1).times(square, plus: 2.550_007_6)
            .times(square, plus: -5.167_709).times(square, plus: 3.141_592_7)
        return ratio * self
    }

    @inline(__always) fileprivate var exp2: Self {
        // The bounds give 0 and infinity, and this order of operands keeps NaN.
        let limited = float(128).lesser(or: float(-127).greater(or: self))
        let whole = limited.floor
        let rest = limited - whole
        let fraction = rest.times(0.001_867_13, plus: 0.009_017_031).times(rest, plus: 0.055_799_913)
            .times(rest, plus: 0.240_164_44).times(rest, plus: 0.693_151_3).times(rest, plus: 1)
        // Adding 2²³ leaves the biased exponent in the low bits.
        let biased = whole + Float(0x1p23 + 127)
        return fraction * (biased &<< 23)
    }

    @inline(__always) fileprivate var log2: Self {
        // The significand is taken between √½ and √2, where the series in (m - 1) / (m + 1) is short.
        let rootOfHalf: UInt32 = 0x3f35_04f3
        let exponent = (self &- rootOfHalf).shiftedRight(by: 23, signed: true)
        let significand = self &- (exponent &<< 23)
        let ratio = (significand - 1) / (significand + 1)
        let square = ratio * ratio
        let series = square.times(0.431_778_88, plus: 0.576_712_8).times(square, plus: 0.961_798_85)
            .times(square, plus: 2.885_39)
        let finite = series * ratio + exponent.intAsFloat

        // A compiler may turn a comparison with 0 into a test of bits, in which a subnormal number is not 0.
        let isOrdinary = float(.leastNormalMagnitude).isAtMost(self) & isBelow(.infinity)
        let special = magnitude.isBelow(.leastNormalMagnitude).choose(float(-.infinity), self | isBelow(0))
        return isOrdinary.choose(finite, special)
    }

    @inline(__always)
    fileprivate func atan2(over x: Self) -> Self {
        let across = x.magnitude
        let up = magnitude
        let slope = across.lesser(or: up) / float(.leastNormalMagnitude).greater(or: up.greater(or: across))
        let square = slope * slope
        let highTerms = square.times(-0.004_693_273_5, plus: 0.024_252_394).times(square, plus: -0.059_486_38)
            .times(square, plus: 0.099_142_924).times(square, plus: -0.140_194_8)
        let ratio = highTerms.times(square, plus: 0.199_697_24).times(square, plus: -0.333_319_9)
            .times(square, plus: 0.999_999_9)
        let inOctant = ratio * slope
        let inQuadrant = across.isLess(than: up).choose(1.570_796_4 - inOctant, inOctant)
        return x.isBelow(0).choose(3.141_592_7 - inQuadrant, inQuadrant) ^ signBit
    }
}
