import CLanes
import CausticKernelABI

typealias Floats = lanes_floats
/// Integers, bits or masks.
typealias Ints = lanes_ints

extension Layout {
    @inline(__always) static var lanesPerVector: Int { Ints.scalarCount }
    @inline(__always) static var vectorsPerChunk: Int { lanesPerChunk / lanesPerVector }
    @inline(__always) static var vectorSize: Int { 4 * lanesPerVector }
}

extension Floats {
    @inline(__always) init(bits: Ints) { self = unsafeBitCast(bits, to: Floats.self) }
    @inline(__always) var bits: Ints { unsafeBitCast(self, to: Ints.self) }

    @inline(__always) var floor: Floats { VectorLanes(self).floor.floats }
    @inline(__always) var fract: Floats { self - floor }

    /// `Int32.min` for NaN and for what does not fit.
    @inline(__always) var roundedToInt: Ints {
        lanes_can_round() ? lanes_round_to_int(self) : VectorLanes(self).roundedToEven.truncatedToInt.ints
    }

    /// NaN gives the lower bound.
    @inline(__always)
    func limited(from lower: Float, to upper: Float) -> Floats {
        lanes_min(lanes_max(self, Floats(lower)), Floats(upper))
    }

    /// Rounds twice, unlike `addingProduct`.
    @inline(__always) func times(_ factor: Floats, plus addend: Floats) -> Floats { self * factor + addend }
    @inline(__always) func times(_ factor: Float, plus addend: Float) -> Floats { self * factor + addend }
}

extension Ints {
    /// Each lane's number.
    @inline(__always) static var lanes: Ints { lanes_numbers() }
    @inline(__always) static var count: Int32 { Int32(truncatingIfNeeded: scalarCount) }

    @inline(__always) var any: Bool { lanes_any(self) }
    @inline(__always) var floats: Floats { lanes_int_to_float(self) }

    /// Fills with zeros, where `&>>` keeps the sign.
    @inline(__always) func shiftedRight(by count: Ints) -> Ints { lanes_shift_right_unsigned(self, count) }
    @inline(__always) func shiftedRight(by count: Int32) -> Ints { shiftedRight(by: Ints(count)) }

    @inline(__always)
    func limited(below count: Int32) -> Ints { lanes_int_min(lanes_int_max(self, Ints(0)), Ints(count &- 1)) }

    /// As a mask: `a` in the lanes that are on, and `b` in the others.
    @inline(__always) func choose(_ a: Ints, _ b: Ints) -> Ints { lanes_select(self, a, b) }
}
