import CLanes

// These hide the standard library's operators. Those are loops over lanes, which make a kernel's closure look too
// large to inline, and do not always become one instruction.

extension Floats {
    @inline(__always) init(_ number: Float) { self = lanes_repeat(number) }

    @inline(__always) static func + (a: Floats, b: Floats) -> Floats { lanes_add(a, b) }
    @inline(__always) static func - (a: Floats, b: Floats) -> Floats { lanes_subtract(a, b) }
    @inline(__always) static func * (a: Floats, b: Floats) -> Floats { lanes_multiply(a, b) }
    @inline(__always) static func / (a: Floats, b: Floats) -> Floats { lanes_divide(a, b) }

    @inline(__always) static func + (a: Floats, b: Float) -> Floats { a + Floats(b) }
    @inline(__always) static func - (a: Floats, b: Float) -> Floats { a - Floats(b) }
    @inline(__always) static func * (a: Floats, b: Float) -> Floats { a * Floats(b) }
    @inline(__always) static func - (a: Float, b: Floats) -> Floats { Floats(a) - b }
    @inline(__always) static func / (a: Float, b: Floats) -> Floats { Floats(a) / b }
}

extension Ints {
    @inline(__always) init(_ number: Int32) { self = lanes_int_repeat(number) }

    @inline(__always) static func &+ (a: Ints, b: Ints) -> Ints { lanes_int_add(a, b) }
    @inline(__always) static func &- (a: Ints, b: Ints) -> Ints { lanes_int_subtract(a, b) }
    @inline(__always) static func &* (a: Ints, b: Ints) -> Ints { lanes_int_multiply(a, b) }
    @inline(__always) static func & (a: Ints, b: Ints) -> Ints { lanes_int_and(a, b) }
    @inline(__always) static func | (a: Ints, b: Ints) -> Ints { lanes_int_or(a, b) }
    @inline(__always) static func ^ (a: Ints, b: Ints) -> Ints { lanes_int_xor(a, b) }
    @inline(__always) static func &<< (a: Ints, b: Ints) -> Ints { lanes_shift_left(a, b) }
    @inline(__always) static func &>> (a: Ints, b: Ints) -> Ints { lanes_shift_right(a, b) }
    @inline(__always) static prefix func ~ (a: Ints) -> Ints { a ^ -1 }

    @inline(__always) static func &+ (a: Ints, b: Int32) -> Ints { a &+ Ints(b) }
    @inline(__always) static func &- (a: Ints, b: Int32) -> Ints { a &- Ints(b) }
    @inline(__always) static func &* (a: Ints, b: Int32) -> Ints { a &* Ints(b) }
    @inline(__always) static func & (a: Ints, b: Int32) -> Ints { a & Ints(b) }
    @inline(__always) static func | (a: Ints, b: Int32) -> Ints { a | Ints(b) }
    @inline(__always) static func ^ (a: Ints, b: Int32) -> Ints { a ^ Ints(b) }
    @inline(__always) static func &<< (a: Ints, b: Int32) -> Ints { a &<< Ints(b) }
    @inline(__always) static func &>> (a: Ints, b: Int32) -> Ints { a &>> Ints(b) }
    @inline(__always) static func &- (a: Int32, b: Ints) -> Ints { Ints(a) &- b }
}
