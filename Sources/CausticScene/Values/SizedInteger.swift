import CausticSupport
import CausticViews

/// An integer of another type than `Int`. Hashes and random generators depend on how these wrap.
struct SizedInteger: Native, Hashable, CustomStringConvertible {
    struct Format: Hashable {
        static let all =
            [8, 16, 32].map { Format(name: "Int\($0)", bits: $0, isSigned: true) }
            + [8, 16, 32, 64].map { Format(name: "UInt\($0)", bits: $0, isSigned: false) } + [
                Format(name: "UInt", bits: 64, isSigned: false)
            ]
        static let byName = Dictionary(uniqueKeysWithValues: all.map { ($0.name, $0) })

        let name: String
        let bits: Int
        let isSigned: Bool

        var range: ClosedRange<Int128> { isSigned ? -(1 << (bits - 1))...(1 << (bits - 1) - 1) : 0...(1 << bits - 1) }

        func exactly(_ value: Int128) throws -> SizedInteger {
            guard range.contains(value) else {
                throw CausticError("arithmetic overflow: \(value) does not fit in \(name)")
            }
            return SizedInteger(value: value, format: self)
        }

        func truncating(_ value: Int128) -> SizedInteger {
            SizedInteger(value: (value &- range.lowerBound) & (1 << bits - 1) + range.lowerBound, format: self)
        }
    }

    static let sceneName = "BinaryInteger"

    let value: Int128
    let format: Format

    var kinds: [String] { [format.name, "Int", "Numeric", "Comparable", "Equatable"] }
    var description: String { String(value) }

    /// Nil unless both are integers and one is sized. An `Int` takes the other's type, as a literal does.
    static func operands(_ left: Value, _ right: Value) throws -> (left: Int128, right: Int128, format: Format)? {
        guard let format = (left.sized ?? right.sized)?.format, let a = try left.wideInteger(),
            let b = try right.wideInteger()
        else { return nil }
        return (a, b, format)
    }

    static func calculate(_ left: Value, _ operation: Operator, _ right: Value) throws -> Value? {
        guard let (a, b, format) = try operands(left, right) else { return nil }
        if operation == .divide || operation == .remainder, b == 0 { throw CausticError.divisionByZero }
        let (product, overflow) = a.multipliedReportingOverflow(by: b)
        if operation == .multiply, overflow { throw CausticError.overflow }
        let result: SizedInteger? =
            switch operation {
            case .add: try format.exactly(a + b)
            case .subtract: try format.exactly(a - b)
            case .multiply: try format.exactly(product)
            case .divide: try format.exactly(a / b)
            case .remainder: try format.exactly(a % b)
            case .wrappingAdd: format.truncating(a + b)
            case .wrappingSubtract: format.truncating(a - b)
            case .wrappingMultiply: format.truncating(product)
            case .shiftLeft where left.sized != nil: format.truncating(a << b)
            case .shiftRight where left.sized != nil: format.truncating(a >> b)
            case .bitAnd: format.truncating(a & b)
            case .bitOr: format.truncating(a | b)
            case .bitXor: format.truncating(a ^ b)
            default: nil
            }
        return try result.map(Value.native) ?? .int(operation.applied(to: Int(clamping: a), Int(clamping: b)))
    }
}

extension Value {
    var sized: SizedInteger? { if case .native(let sized as SizedInteger) = self { sized } else { nil } }

    /// Nil if it is no integer.
    func wideInteger() throws -> Int128? {
        switch self {
        case .int(let integer): Int128(integer)
        case .number(let number): Int128(try number.integer())
        default: sized?.value
        }
    }
}
