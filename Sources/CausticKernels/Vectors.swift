import CLanes

typealias Floats = SIMD8<Float>
/// Integers, bits or masks.
typealias Ints = SIMD8<Int32>

extension Floats {
    @inline(__always) init(bits: Ints) { self = unsafeBitCast(bits, to: Floats.self) }
    @inline(__always) var bits: Ints { unsafeBitCast(self, to: Ints.self) }

    @inline(__always) var magnitude: Floats { Floats(bits: bits & Int32.max) }
    @inline(__always) var signBit: Ints { bits & Int32.min }
    @inline(__always) var isNaN: Ints { ~lanes_equal(self, self) }
    @inline(__always) var floor: Floats { lanes_floor(self) }
    @inline(__always) var fract: Floats { self - floor }
    @inline(__always) var root: Floats { lanes_sqrt(self) }

    @inline(__always) func flippingSign(_ signBit: Ints) -> Floats { Floats(bits: bits ^ signBit) }
    @inline(__always) func isBelow(_ bound: Float) -> Ints { lanes_less(self, Floats(bound)) }

    /// NaN gives the lower bound.
    @inline(__always)
    func limited(from lower: Float, to upper: Float) -> Floats {
        lanes_min(lanes_max(self, Floats(lower)), Floats(upper))
    }
}

extension Ints {
    /// Each lane's number.
    @inline(__always) static var lanes: Ints { Ints(0, 1, 2, 3, 4, 5, 6, 7) }

    @inline(__always) var any: Bool { lanes_any(self) }
    @inline(__always) var floats: Floats { lanes_int_to_float(self) }
    @inline(__always) var unsigned: SIMD8<UInt32> { unsafeBitCast(self, to: SIMD8<UInt32>.self) }

    @inline(__always) func isBelow(_ bound: Int32) -> Ints { lanes_int_less(self, Ints(bound)) }

    /// Fills with zeros, where `&>>` keeps the sign.
    @inline(__always) func shiftedRight(by count: Ints) -> Ints { lanes_shift_right_unsigned(self, count) }
    @inline(__always) func shiftedRight(by count: Int32) -> Ints { shiftedRight(by: Ints(count)) }

    @inline(__always)
    func limited(below count: Int32) -> Ints { lanes_int_min(lanes_int_max(self, .zero), Ints(count &- 1)) }

    /// As a mask: `a` in the lanes that are on, and `b` in the others.
    @inline(__always) func choose(_ a: Ints, _ b: Ints) -> Ints { lanes_select(self, a, b) }
    @inline(__always) func choose(_ a: Floats, _ b: Floats) -> Floats {
        Floats(bits: lanes_select(self, a.bits, b.bits))
    }

    /// For what has no vector instruction.
    @inline(__always)
    func eachLane(_ transform: (Int32) -> Int32) -> Ints {
        var result = self
        for lane in 0..<8 { result[lane] = transform(self[lane]) }
        return result
    }
}

extension Floats {
    /// Rounds twice, unlike `addingProduct`. A chain of these is a polynomial that the type checker reads quickly.
    @inline(__always) func times(_ factor: Floats, plus addend: Floats) -> Floats { self * factor + addend }
    @inline(__always) func times(_ factor: Floats, plus addend: Float) -> Floats { self * factor + addend }
    @inline(__always) func times(_ factor: Float, plus addend: Float) -> Floats { self * factor + addend }
}
