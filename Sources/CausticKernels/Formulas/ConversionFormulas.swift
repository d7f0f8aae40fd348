import CausticKernelABI

extension Evaluator {
    @inline(__always)
    package func evaluate(_ operation: Opcode.Conversion) -> Result {
        switch operation {
        case .floatToInt: apply { $0.a.truncatedToInt }
        case .floatToUInt: apply { $0.a.truncatedToUnsigned }
        case .intToFloat: apply { $0.a.intAsFloat }
        case .uintToFloat: apply { $0.a.unsignedAsFloat }
        case .floatToHalf: apply { $0.a.halfBits }
        case .halfToFloat: apply { $0.a.halfBitsAsFloat }
        }
    }
}

extension Lanes {
    @inline(__always) private static var exponentBiasDifference: UInt32 { (127 - 15) << 23 }

    /// Rounds to the nearest half, and ties to the even one.
    @inline(__always) var halfBits: Self {
        let rounding = (magnitude.shiftedRight(by: 13) & 1) &+ 0xfff
        let normal = (magnitude &- Self.exponentBiasDifference &+ rounding).shiftedRight(by: 13, signed: true)
        let finite = magnitude.isBelow(0x1p-14).choose((magnitude * 0x1p24).roundedToEven.truncatedToInt, normal)
        let infinity = constant(0x7c00)
        let limited = finite.isLessAsInteger(than: infinity).choose(finite, infinity)
        return limited | (isNaN & 0x200) | signBit.shiftedRight(by: 16)
    }

    @inline(__always) var halfBitsAsFloat: Self {
        let size = self & 0x7fff
        let shifted = size &<< 13
        let isFinite = size.isLessAsInteger(than: constant(0x7c00))
        let normal = isFinite.choose(shifted &+ Self.exponentBiasDifference, shifted | float(.infinity))
        let unsigned = size.isLessAsInteger(than: constant(0x400)).choose(size.intAsFloat * 0x1p-24, normal)
        return unsigned | (self &<< 16).signBit
    }

    /// Negative numbers wrap, which hashes of coordinates rely on.
    @inline(__always) fileprivate var truncatedToUnsigned: Self {
        isBelow(0x1p31).choose(truncatedToInt, (self - 0x1p31).truncatedToInt ^ constant(0x8000_0000))
    }

    @inline(__always) fileprivate var unsignedAsFloat: Self {
        let high = shiftedRight(by: 16).intAsFloat * 65536
        return high + (self & 0xffff).intAsFloat
    }
}
