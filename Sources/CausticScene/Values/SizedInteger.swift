import CausticSupport

/// An integer of another type than `Int`. Hashes and random generators depend on how these wrap.
struct SizedInteger: Hashable {
    let format: IntegerFormat
    fileprivate let bits: UInt64

    var value: Int128 { format.isSigned ? Int128(Int64(bitPattern: bits)) : Int128(bits) }
}

enum IntegerFormat: String {
    case int = "Int"
    case int8 = "Int8"
    case int16 = "Int16"
    case int32 = "Int32"
    case int64 = "Int64"
    case uint = "UInt"
    case uint8 = "UInt8"
    case uint16 = "UInt16"
    case uint32 = "UInt32"
    case uint64 = "UInt64"

    var isSigned: Bool {
        switch self {
        case .int, .int8, .int16, .int32, .int64: true
        default: false
        }
    }

    var bitWidth: Int {
        switch self {
        case .int8, .uint8: 8
        case .int16, .uint16: 16
        case .int32, .uint32: 32
        default: 64
        }
    }

    var range: ClosedRange<Int128> {
        let count = Int128(1) << bitWidth
        return isSigned ? (-count / 2)...(count / 2 - 1) : 0...(count - 1)
    }

    func exactly(_ value: Int128) throws -> Value {
        guard range.contains(value) else {
            throw CausticError("arithmetic overflow: \(value) does not fit in \(rawValue)")
        }
        return truncating(value)
    }

    func truncating(_ value: Int128) -> Value {
        let unused = 128 - bitWidth
        let kept = isSigned ? (value << unused) >> unused : value & range.upperBound
        return self == .int
            ? .int(Int(kept)) : .sized(SizedInteger(format: self, bits: UInt64(truncatingIfNeeded: kept)))
    }
}

extension Value {
    /// Nil if it is no integer.
    func integer() throws -> (value: Int128, format: IntegerFormat)? {
        switch self {
        case .int(let integer): (Int128(integer), .int)
        case .number(let number): (Int128(try number.integer()), .int)
        case .sized(let integer): (integer.value, integer.format)
        default: nil
        }
    }

    /// Nil if it is no number.
    var asReal: Double? {
        switch self {
        case .real(let real): real
        case .float(let real): Double(real)
        case .int(let integer): Double(integer)
        case .sized(let integer): Double(integer.value)
        case .number(let number): number.real
        default: nil
        }
    }
}
