import CLanes

/// The interpreter's lanes.
struct VectorLanes: Lanes {
    let ints: Ints

    @inline(__always) var floats: Floats { Floats(bits: ints) }

    @inline(__always) init(_ ints: Ints) { self.ints = ints }
    @inline(__always) init(_ floats: Floats) { ints = floats.bits }

    @inline(__always) func constant(_ bits: UInt32) -> Self { Self(Ints(Int32(bitPattern: bits))) }

    @inline(__always) static func + (a: Self, b: Self) -> Self { Self(a.floats + b.floats) }
    @inline(__always) static func - (a: Self, b: Self) -> Self { Self(a.floats - b.floats) }
    @inline(__always) static func * (a: Self, b: Self) -> Self { Self(a.floats * b.floats) }
    @inline(__always) static func / (a: Self, b: Self) -> Self { Self(a.floats / b.floats) }
    @inline(__always) func lesser(or other: Self) -> Self { Self(lanes_min(floats, other.floats)) }
    @inline(__always) func greater(or other: Self) -> Self { Self(lanes_max(floats, other.floats)) }
    @inline(__always) var root: Self { Self(lanes_sqrt(floats)) }
    @inline(__always) var floor: Self { lanes_can_round() ? Self(lanes_floor(floats)) : flooredByArithmetic }
    @inline(__always) var roundedToEven: Self {
        lanes_can_round() ? Self(lanes_round_even(floats)) : roundedByArithmetic
    }

    @inline(__always)
    func times(_ factor: Float, exactlyMinus other: Self) -> Self {
        Self(lanes_exact_difference(floats, factor, other.floats))
    }

    @inline(__always)
    func mendingLargeAngles(in reduced: Self, plusHalfTurns shift: Double) -> Self {
        guard _slowPath(isLargeAngle.ints.any) else { return reduced }
        return Self(LargeAngles.mend(reduced.floats, of: floats, plusHalfTurns: shift))
    }

    @inline(__always) static func &+ (a: Self, b: Self) -> Self { Self(a.ints &+ b.ints) }
    @inline(__always) static func &- (a: Self, b: Self) -> Self { Self(a.ints &- b.ints) }
    @inline(__always) static func &* (a: Self, b: Self) -> Self { Self(a.ints &* b.ints) }
    @inline(__always) static func &<< (a: Self, count: Self) -> Self { Self(a.ints &<< count.ints) }

    @inline(__always)
    func quotient(dividingBy divisor: Self, signed: Bool) -> Self {
        Self(signed ? lanes_int_divide(ints, divisor.ints) : lanes_uint_divide(ints, divisor.ints))
    }

    @inline(__always)
    func shiftedRight(by count: Self, signed: Bool) -> Self {
        Self(signed ? ints &>> count.ints : ints.shiftedRight(by: count.ints))
    }

    @inline(__always) static func & (a: Self, b: Self) -> Self { Self(a.ints & b.ints) }
    @inline(__always) static func | (a: Self, b: Self) -> Self { Self(a.ints | b.ints) }
    @inline(__always) static func ^ (a: Self, b: Self) -> Self { Self(a.ints ^ b.ints) }

    @inline(__always) func isLess(than other: Self) -> Self { Self(lanes_less(floats, other.floats)) }
    @inline(__always) func isAtMost(_ other: Self) -> Self { Self(lanes_less_or_equal(floats, other.floats)) }
    @inline(__always) func isEqual(to other: Self) -> Self { Self(lanes_equal(floats, other.floats)) }
    @inline(__always) func isLessAsInteger(than other: Self) -> Self { Self(lanes_int_less(ints, other.ints)) }
    @inline(__always) func hasSameBits(as other: Self) -> Self { Self(lanes_int_equal(ints, other.ints)) }
    @inline(__always) func choose(_ a: Self, _ b: Self) -> Self { Self(ints.choose(a.ints, b.ints)) }

    @inline(__always) var truncatedToInt: Self { Self(lanes_truncate_to_int(floats)) }
    @inline(__always) var intAsFloat: Self { Self(ints.floats) }
}
