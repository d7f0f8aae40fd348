import CausticKernelABI

/// A value with its builder, so that formulas can be written as arithmetic. The operators are those of floats,
/// and the wrapping ones those of integers.
struct Scalar {
    let value: Value
    /// The lowerer owns the builder and outlives every scalar.
    unowned(unsafe) let builder: GraphBuilder

    var constant: UInt32? { builder.graph.constant(value) }
    /// A constant, if this is a steady uniform.
    var specialized: Scalar { Scalar(value: builder.specialized(value), builder: builder) }

    func float(_ number: Float) -> Scalar { bits(number.bitPattern) }
    func int(_ number: Int) -> Scalar { bits(UInt32(truncatingIfNeeded: number)) }
    func bits(_ bits: UInt32) -> Scalar { Scalar(value: builder.constant(bits), builder: builder) }

    func apply(_ opcode: Opcode, _ others: Scalar..., resource: Int = 0) -> Scalar {
        Scalar(value: builder.emit(opcode, [value] + others.map(\.value), resource: resource), builder: builder)
    }

    static func + (a: Scalar, b: Scalar) -> Scalar { a.apply(.arithmetic(.add), b) }
    static func - (a: Scalar, b: Scalar) -> Scalar { a.apply(.arithmetic(.subtract), b) }
    static func * (a: Scalar, b: Scalar) -> Scalar { a.apply(.arithmetic(.multiply), b) }
    static func / (a: Scalar, b: Scalar) -> Scalar { a.apply(.arithmetic(.divide), b) }
    static func + (a: Scalar, b: Float) -> Scalar { a + a.float(b) }
    static func - (a: Scalar, b: Float) -> Scalar { a - a.float(b) }
    static func - (a: Float, b: Scalar) -> Scalar { b.float(a) - b }
    static func * (a: Scalar, b: Float) -> Scalar { a * a.float(b) }
    static func / (a: Scalar, b: Float) -> Scalar { a / a.float(b) }
    static prefix func - (a: Scalar) -> Scalar { a ^ a.bits(1 << 31) }

    static func &+ (a: Scalar, b: Scalar) -> Scalar { a.apply(.integer(.add), b) }
    static func &- (a: Scalar, b: Scalar) -> Scalar { a.apply(.integer(.subtract), b) }
    static func &* (a: Scalar, b: Scalar) -> Scalar { a.apply(.integer(.multiply), b) }
    static func &<< (a: Scalar, b: Scalar) -> Scalar { a.apply(.integer(.shiftLeft), b) }

    static func & (a: Scalar, b: Scalar) -> Scalar { a.apply(.logic(.and), b) }
    static func | (a: Scalar, b: Scalar) -> Scalar { a.apply(.logic(.or), b) }
    static func ^ (a: Scalar, b: Scalar) -> Scalar { a.apply(.logic(.xor), b) }
    static prefix func ~ (a: Scalar) -> Scalar { a ^ a.bits(.max) }

    func shiftedRight(by count: Scalar, signed: Bool) -> Scalar {
        apply(.integer(signed ? .shiftRight : .unsignedShiftRight), count)
    }

    func isLess(than other: Scalar) -> Scalar { apply(.logic(.less), other) }
    func isAtMost(_ other: Scalar) -> Scalar { apply(.logic(.lessOrEqual), other) }
    func isEqual(to other: Scalar) -> Scalar { apply(.logic(.equal), other) }
    func hasSameBits(as other: Scalar) -> Scalar { apply(.logic(.integerEqual), other) }

    func isLessAsInteger(than other: Scalar, signed: Bool) -> Scalar {
        let bias = bits(signed ? 0 : 1 << 31)
        return (self ^ bias).apply(.logic(.integerLess), other ^ bias)
    }

    /// As a mask: `a` in the lanes that are on, and `b` in the others.
    func choose(_ a: Scalar, _ b: Scalar) -> Scalar { apply(.logic(.select), a, b) }

    var magnitude: Scalar { self & bits(.max >> 1) }
    var signBit: Scalar { self & bits(1 << 31) }
    var floor: Scalar { apply(.arithmetic(.floor)) }
    var root: Scalar { apply(.arithmetic(.squareRoot)) }
    var truncatedToInt: Scalar { apply(.conversion(.floatToInt)) }

    func clamped(to range: ClosedRange<Float>) -> Scalar {
        apply(.arithmetic(.clamp), float(range.lowerBound), float(range.upperBound))
    }
}

extension [Scalar] {
    func dot(_ other: [Scalar]) -> Scalar {
        zip(self, other).dropFirst().reduce(self[0] * other[0]) { $0 + $1.0 * $1.1 }
    }
}
