import CLanes
import CausticKernelABI

extension Kernels {
    /// Shifts take their count modulo 32.
    static func kernel(for operation: Opcode.Integer) -> Kernel {
        switch operation {
        case .add: { Call($0, $1, $2).ints2 { a, b in a &+ b } }
        case .subtract: { Call($0, $1, $2).ints2 { a, b in a &- b } }
        case .multiply: { Call($0, $1, $2).ints2 { a, b in a &* b } }
        case .divide: { Call($0, $1, $2).ints2 { a, b in signedQuotient(a, b) } }
        case .unsignedDivide: { Call($0, $1, $2).ints2 { a, b in unsignedQuotient(a, b) } }
        case .minimum: { Call($0, $1, $2).ints2 { a, b in lanes_int_min(a, b) } }
        case .maximum: { Call($0, $1, $2).ints2 { a, b in lanes_int_max(a, b) } }
        case .multiplyHigh: { Call($0, $1, $2).ints2 { a, b in highProduct(a, b) &- (a &>> 31 & b) &- (b &>> 31 & a) } }
        case .unsignedMultiplyHigh: { Call($0, $1, $2).ints2 { a, b in highProduct(a, b) } }
        case .shiftLeft: { Call($0, $1, $2).ints2 { a, b in a &<< b } }
        case .shiftRight: { Call($0, $1, $2).ints2 { a, b in a &>> b } }
        case .unsignedShiftRight: { Call($0, $1, $2).ints2 { a, b in a.shiftedRight(by: b) } }
        case .bitCount: { Call($0, $1, $2).ints1 { a in a.eachLane { Int32(truncatingIfNeeded: $0.nonzeroBitCount) } } }
        case .leadingZeros:
            { Call($0, $1, $2).ints1 { a in a.eachLane { Int32(truncatingIfNeeded: $0.leadingZeroBitCount) } } }
        case .reverseBits: { Call($0, $1, $2).ints1 { a in reversingBits(a) } }
        }
    }
}

/// Dividing by 0 gives 0, and the one quotient that overflows wraps.
@inline(__always)
private func signedQuotient(_ a: Ints, _ b: Ints) -> Ints {
    let isAwkward = lanes_int_equal(b, .zero) | lanes_int_equal(b, Ints(-1))
    return isAwkward.choose(a &* b, lanes_int_divide(a, isAwkward.choose(.one, b)))
}

/// Dividing by 0 gives all ones, as on most GPUs.
@inline(__always)
private func unsignedQuotient(_ a: Ints, _ b: Ints) -> Ints {
    let isZero = lanes_int_equal(b, .zero)
    return lanes_uint_divide(a, b | isZero) | isZero
}

/// The high word of the unsigned product.
@inline(__always)
private func highProduct(_ a: Ints, _ b: Ints) -> Ints {
    var result = a
    for lane in 0..<8 {
        result[lane] = Int32(bitPattern: a.unsigned[lane].multipliedFullWidth(by: b.unsigned[lane]).high)
    }
    return result
}

@inline(__always)
private func reversingBits(_ a: Ints) -> Ints {
    @inline(__always)
    func swapping(_ bits: Ints, groupsOf size: Int32, _ lowGroups: Int32) -> Ints {
        (bits & lowGroups) &<< size | bits.shiftedRight(by: size) & lowGroups
    }
    let pairs = swapping(swapping(a, groupsOf: 1, 0x5555_5555), groupsOf: 2, 0x3333_3333)
    let bytes = swapping(pairs, groupsOf: 4, 0x0f0f_0f0f)
    return swapping(swapping(bytes, groupsOf: 8, 0x00ff_00ff), groupsOf: 16, 0x0000_ffff)
}
