/// 32 bits for each of several pixels, with the few operations that every formula is built from.
///
/// The interpreter's lanes are a vector in a register. The compiler's stand for a value in the code that it is writing.
/// The plain operators are those of floats, and the wrapping ones those of integers. A mask is all ones or all zeros.
package protocol Lanes {
    /// The same bits in every lane.
    func constant(_ bits: UInt32) -> Self

    static func + (a: Self, b: Self) -> Self
    static func - (a: Self, b: Self) -> Self
    static func * (a: Self, b: Self) -> Self
    static func / (a: Self, b: Self) -> Self
    /// These give `other` if either is NaN.
    func lesser(or other: Self) -> Self
    func greater(or other: Self) -> Self
    var root: Self { get }
    var floor: Self { get }
    var roundedToEven: Self { get }
    /// Rounds once. A processor with no fused multiply-add works in doubles, so they must give the same result.
    func times(_ factor: Float, exactlyMinus other: Self) -> Self
    /// Leaves the lanes in which this angle is large to `LargeAngles`.
    func mendingLargeAngles(in reduced: Self, plusHalfTurns shift: Double) -> Self

    static func &+ (a: Self, b: Self) -> Self
    static func &- (a: Self, b: Self) -> Self
    static func &* (a: Self, b: Self) -> Self
    /// The divisor is not 0, and the quotient fits.
    func quotient(dividingBy divisor: Self, signed: Bool) -> Self
    /// Shifts take their count modulo 32.
    static func &<< (a: Self, count: Self) -> Self
    func shiftedRight(by count: Self, signed: Bool) -> Self

    static func & (a: Self, b: Self) -> Self
    static func | (a: Self, b: Self) -> Self
    static func ^ (a: Self, b: Self) -> Self

    func isLess(than other: Self) -> Self
    func isAtMost(_ other: Self) -> Self
    func isEqual(to other: Self) -> Self
    func isLessAsInteger(than other: Self) -> Self
    func hasSameBits(as other: Self) -> Self
    /// As a mask: `a` in the lanes that are on, and `b` in the others.
    func choose(_ a: Self, _ b: Self) -> Self

    /// `Int32.min` for NaN and for what does not fit.
    var truncatedToInt: Self { get }
    var intAsFloat: Self { get }
}

extension Lanes {
    /// For a processor that has no instruction to round a vector.
    @inline(__always) package var roundedByArithmetic: Self {
        magnitude.isBelow(0x1p23).choose(((magnitude + 0x1p23) - 0x1p23) | signBit, self)
    }

    @inline(__always) package var flooredByArithmetic: Self {
        let nearest = roundedByArithmetic
        return nearest - (isLess(than: nearest) & float(1))
    }

    @inline(__always) package var magnitude: Self { self & 0x7fff_ffff }
    @inline(__always) package var isLargeAngle: Self { float(LargeAngles.threshold).isLess(than: magnitude) }
    @inline(__always) package func isBelow(_ bound: Float) -> Self { isLess(than: float(bound)) }

    @inline(__always) func float(_ number: Float) -> Self { constant(number.bitPattern) }
    @inline(__always) var signBit: Self { self & 0x8000_0000 }
    @inline(__always) var isNaN: Self { ~isEqual(to: self) }
    @inline(__always) var isZero: Self { hasSameBits(as: constant(0)) }

    /// NaN gives the lower bound.
    @inline(__always) func limited(from lower: Self, to upper: Self) -> Self { greater(or: lower).lesser(or: upper) }

    /// Rounds twice, unlike a fused operation. A chain of these is a polynomial.
    @inline(__always) func times(_ factor: Self, plus addend: Float) -> Self { self * factor + addend }
    @inline(__always) func times(_ factor: Float, plus addend: Float) -> Self { self * factor + addend }

    @inline(__always) static func + (a: Self, b: Float) -> Self { a + a.float(b) }
    @inline(__always) static func - (a: Self, b: Float) -> Self { a - a.float(b) }
    @inline(__always) static func * (a: Self, b: Float) -> Self { a * a.float(b) }
    @inline(__always) static func - (a: Float, b: Self) -> Self { b.float(a) - b }

    @inline(__always) static func &+ (a: Self, b: UInt32) -> Self { a &+ a.constant(b) }
    @inline(__always) static func &- (a: Self, b: UInt32) -> Self { a &- a.constant(b) }
    @inline(__always) static func & (a: Self, b: UInt32) -> Self { a & a.constant(b) }
    @inline(__always) static func &<< (a: Self, count: UInt32) -> Self { a &<< a.constant(count) }
    @inline(__always) static prefix func ~ (a: Self) -> Self { a ^ a.constant(.max) }

    @inline(__always)
    func shiftedRight(by count: UInt32, signed: Bool = false) -> Self {
        shiftedRight(by: constant(count), signed: signed)
    }
}

/// What an operation reads. Those that it does not have hold anything.
package struct Operands<Value: Lanes> {
    let a: Value, b: Value, c: Value, d: Value, e: Value, f: Value

    @inline(__always)
    package init(a: Value, b: Value, c: Value, d: Value, e: Value, f: Value) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.e = e
        self.f = f
    }
}

/// A tier's way to use a formula: the interpreter runs it over a tile, and the compiler follows it once.
package protocol Evaluator {
    associatedtype Value: Lanes
    associatedtype Result

    func apply(_ formula: (Operands<Value>) -> Value) -> Result
}
