import CLanes
import CausticKernelABI

// The polynomials are minimax fits of relative error. `docs/cpu.md` gives the error bounds, which the tests check.
extension Kernels {
    static func kernel(for operation: Opcode.Transcendental) -> Kernel {
        switch operation {
        case .sin: { Call($0, $1, $2).floats1 { a in sine(a, plusHalfTurns: -0.0) } }
        case .cos: { Call($0, $1, $2).floats1 { a in sine(a, plusHalfTurns: 0.5) } }
        case .exp: { Call($0, $1, $2).floats1 { a in exp2(a * 1.442_695) } }
        case .exp2: { Call($0, $1, $2).floats1 { a in exp2(a) } }
        case .log: { Call($0, $1, $2).floats1 { a in log2(a) * 0.693_147_2 } }
        case .log2: { Call($0, $1, $2).floats1 { a in log2(a) } }
        case .pow: { Call($0, $1, $2).floats2 { a, b in exp2(b * log2(a)) } }
        case .atan2: { Call($0, $1, $2).floats2 { a, b in atan2(a, b) } }
        }
    }
}

@inline(__always)
private func sine(_ angle: Floats, plusHalfTurns shift: Double) -> Floats {
    var reduced = lanes_reduce(angle, 1 / Double.pi, shift)
    let isHuge = lanes_less(Floats(0x1p26), angle.magnitude)
    if _slowPath(isHuge.any) { reduced = reducingExactly(angle, where: isHuge, shift: shift, in: reduced) }

    let rest = Floats(bits: reduced.first)
    let square = rest * rest
    let ratio = square.times(0.077_560_39, plus: -0.598_242_1).times(square, plus: 2.550_069_8)
        .times(square, plus: -5.167_71).times(square, plus: 3.141_592_7)
    return (ratio * rest).flippingSign(reduced.second &<< 31)
}

/// Payne and Hanek's reduction: of `1 / 2π`, only the bits that the angle's exponent leaves below 1 matter.
@inline(never)
private func reducingExactly(_ angle: Floats, where isHuge: Ints, shift: Double, in reduced: lanes_pair) -> lanes_pair {
    let (high, middle, low): (UInt64, UInt64, UInt64) = (
        0x28be_60db_9391_054a, 0x7f09_d5f4_7d4d_3770, 0x36d8_a566_4f10_e410
    )
    var result = reduced
    for lane in 0..<8 where isHuge[lane] != 0 && angle[lane].isFinite {
        let exponent = UInt64(truncatingIfNeeded: angle[lane].exponentBitPattern) &- 150
        let (first, second) = exponent < 64 ? (high, middle) : (middle, low)
        let window = first &<< exponent | (second >> 1) &>> ~exponent
        let turns = UInt64(angle[lane].significandBitPattern | 1 << 23) &* window
        let halfTurns = Double(Int64(truncatingIfNeeded: turns >> 11)) * (angle[lane] < 0 ? -0x1p-52 : 0x1p-52) + shift
        let biased = halfTurns + 0x1.8p52
        result.first[lane] = Int32(bitPattern: Float(halfTurns - (biased - 0x1.8p52)).bitPattern)
        result.second[lane] = Int32(truncatingIfNeeded: biased.bitPattern)
    }
    return result
}

@inline(__always)
private func exp2(_ power: Floats) -> Floats {
    // The bounds give 0 and infinity, and this order of operands keeps NaN.
    let limited = lanes_min(Floats(128), lanes_max(Floats(-127), power))
    let whole = limited.floor
    let rest = limited - whole
    let fraction = rest.times(0.001_867_13, plus: 0.009_017_031).times(rest, plus: 0.055_799_913)
        .times(rest, plus: 0.240_164_44).times(rest, plus: 0.693_151_3).times(rest, plus: 1)
    return fraction * Floats(bits: (lanes_truncate_to_int(whole) &+ 127) &<< 23)
}

@inline(__always)
private func log2(_ number: Floats) -> Floats {
    // The significand is taken between √½ and √2, where the series in (m - 1) / (m + 1) is short.
    let rootOfHalf: Int32 = 0x3f35_04f3
    let exponent = (number.bits &- rootOfHalf) &>> 23
    let significand = Floats(bits: number.bits &- exponent &<< 23)
    let ratio = (significand - 1) / (significand + 1)
    let square = ratio * ratio
    let series = square.times(0.431_778_88, plus: 0.576_712_8).times(square, plus: 0.961_798_85).times(
        square, plus: 2.885_39)
    let finite = series.times(ratio, plus: exponent.floats)

    let isOrdinary = lanes_less(.zero, number) & number.isBelow(.infinity)
    let special = lanes_equal(number, .zero).choose(Floats(-.infinity), Floats(bits: number.bits | number.isBelow(0)))
    return isOrdinary.choose(finite, special)
}

@inline(__always)
private func atan2(_ y: Floats, _ x: Floats) -> Floats {
    let (across, up) = (x.magnitude, y.magnitude)
    let slope = lanes_min(across, up) / lanes_max(Floats(.leastNormalMagnitude), lanes_max(up, across))
    let square = slope * slope
    let highTerms = square.times(-0.004_693_273_5, plus: 0.024_252_394).times(square, plus: -0.059_486_38)
        .times(square, plus: 0.099_142_924).times(square, plus: -0.140_194_8)
    let inOctant =
        highTerms.times(square, plus: 0.199_697_24).times(square, plus: -0.333_319_9).times(square, plus: 0.999_999_9)
        * slope
    let inQuadrant = lanes_less(across, up).choose(1.570_796_4 - inOctant, inOctant)
    return x.isBelow(0).choose(3.141_592_7 - inQuadrant, inQuadrant).flippingSign(y.signBit)
}
