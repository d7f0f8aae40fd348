import CLanes
import CausticKernelABI

extension Kernels {
    static func kernel(for operation: Opcode.Conversion) -> Kernel {
        switch operation {
        case .floatToInt: { Call($0, $1, $2).floats1 { a in lanes_truncate_to_int(a) } }
        case .floatToUInt: { Call($0, $1, $2).floats1 { a in truncatingToUnsigned(a) } }
        case .intToFloat: { Call($0, $1, $2).ints1 { a in a.floats } }
        case .uintToFloat:
            { Call($0, $1, $2).ints1 { a in a.shiftedRight(by: 16).floats * 65536 + (a & 0xffff).floats } }
        case .floatToHalf: { Call($0, $1, $2).floats1 { a in halfBits(of: a) } }
        case .halfToFloat: { Call($0, $1, $2).ints1 { a in float(fromHalfBits: a) } }
        }
    }
}

/// Negative numbers wrap, which hashes of coordinates rely on.
@inline(__always)
private func truncatingToUnsigned(_ a: Floats) -> Ints {
    a.isBelow(0x1p31).choose(lanes_truncate_to_int(a), lanes_truncate_to_int(a - 0x1p31) ^ Int32.min)
}

private var exponentBiasDifference: Int32 { (127 - 15) << 23 }

/// Rounds to the nearest half, and ties to the even one.
@inline(__always)
func halfBits(of a: Floats) -> Ints {
    let size = a.magnitude
    let rounding: Ints = (size.bits &>> 13 & 1) &+ 0xfff
    let normal = (size.bits &- exponentBiasDifference &+ rounding) &>> 13
    let finite = size.isBelow(0x1p-14).choose(lanes_round_to_int(size * 0x1p24), normal)
    let limited = lanes_int_min(finite, Ints(0x7c00)) | a.isNaN & 0x200
    return limited | a.signBit.shiftedRight(by: 16)
}

@inline(__always)
func float(fromHalfBits a: Ints) -> Floats {
    let size = a & 0x7fff
    let shifted = size &<< 13
    let normal = size.isBelow(0x7c00).choose(shifted &+ exponentBiasDifference, shifted | 0x7f80_0000)
    return size.isBelow(0x400).choose(size.floats * 0x1p-24, Floats(bits: normal)).flippingSign((a & 0x8000) &<< 16)
}
