import CausticSupport
import Foundation

enum Mathematics {
    static func function(named name: String) -> ((Double) -> Double)? {
        switch name {
        case "sin": sin
        case "cos": cos
        case "tan": tan
        case "asin": asin
        case "acos": acos
        case "atan": atan
        case "sinh": sinh
        case "cosh": cosh
        case "tanh": tanh
        case "exp": exp
        case "exp2": exp2
        case "log": log
        case "log2": log2
        case "log10": log10
        case "sqrt": sqrt
        case "cbrt": cbrt
        case "floor": floor
        case "ceil": ceil
        case "round": round
        case "trunc": trunc
        case "fabs", "abs": fabs
        default: nil
        }
    }

    static func binaryFunction(named name: String) -> ((Double, Double) -> Double)? {
        switch name {
        case "pow": pow
        case "atan2": atan2
        case "hypot": hypot
        case "fmod": fmod
        case "fmin": fmin
        case "fmax": fmax
        case "copysign": copysign
        default: nil
        }
    }
}

extension NativeLibrary {
    static func mathematics(_ name: String) -> Routine? {
        if let function = Mathematics.function(named: name) {
            return { $0[0].sameKind(function(try $0[0, Double.self])) }
        }
        return Mathematics.binaryFunction(named: name).map { function in
            { $0[0].sameKind(function(try $0[0, Double.self], try $0[1, Double.self])) }
        }
    }

    static func numbers(_ key: String) -> Routine? { integers(key) ?? reals(key) }

    private static func integers(_ key: String) -> Routine? {
        switch key {
        case "AdditiveArithmetic.zero", "BinaryInteger.init()", "BinaryFloatingPoint.init()":
            { try $0.receiver(as: RuntimeType.self).number(exactly: 0) ?? .int(0) }
        case "abs(_:)": { try $0.runtime.compare($0[0], .less, .int(0)) ? $0.runtime.negate($0[0]) : $0[0].plain }
        case "BinaryInteger.init(_:)", "BinaryInteger.init(_:radix:)":
            { call in
                try call.runtime.data.checkReadsOneWay(call[0], beside: .int(0))
                // A key of the data that is only text gives an optional, as a string does.
                if let text = call[0].text, call.arguments.count == 2 || call[0].plain.text != nil {
                    let radix = try call.arguments.count == 2 ? call[1, Radix.self].value : 10
                    return try Int128(text, radix: radix).flatMap(call.receiver(as: RuntimeType.self).number) ?? .nil
                }
                guard let integer = try call.wholeNumber(rounding: true) else {
                    throw CausticError(
                        "overflow: \(try call.runtime.describe(call[0])) does not fit in \(try call.format.rawValue)")
                }
                return try call.format.exactly(integer)
            }
        case "BinaryInteger.init(exactly:)":
            { try $0.wholeNumber(rounding: false).flatMap($0.receiver(as: RuntimeType.self).number) ?? .nil }
        case "BinaryInteger.init(clamping:)":
            { call in try call.format.exactly(call.integer(call[0]).value.clamped(to: call.format.range)) }
        case "BinaryInteger.init(truncatingIfNeeded:)", "BinaryInteger.init(bitPattern:)":
            { try $0.format.truncating($0.integer($0[0]).value) }
        case "BinaryInteger.min": { try $0.format.exactly($0.format.range.lowerBound) }
        case "BinaryInteger.max": { try $0.format.exactly($0.format.range.upperBound) }
        case "BinaryInteger.bitWidth": { .int(try $0.receiver.integer()?.format.bitWidth ?? $0.format.bitWidth) }
        case "BinaryInteger.magnitude": { try IntegerFormat.uint.exactly(abs($0.integer($0.receiver).value)) }
        case "BinaryInteger.nonzeroBitCount": { .int(try $0.bits.nonzeroBitCount) }
        case "BinaryInteger.leadingZeroBitCount":
            { .int(try $0.bits.leadingZeroBitCount - 64 + $0.integer($0.receiver).format.bitWidth) }
        case "BinaryInteger.trailingZeroBitCount":
            { .int(try min($0.bits.trailingZeroBitCount, $0.integer($0.receiver).format.bitWidth)) }
        case "BinaryInteger.isMultiple(of:)":
            { .bool(try $0.integer($0.receiver).value.isMultiple(of: $0.integer($0[0]).value)) }
        case "BinaryInteger.signum()":
            { call in
                let (value, format) = try call.integer(call.receiver)
                return format.truncating(value.signum())
            }
        case "Strideable.distance(to:)":
            { call in
                guard let start = try call.receiver.integer() else {
                    return try call.runtime.apply(.subtract, call[0], call.receiver)
                }
                return try IntegerFormat.int.exactly(call.integer(call[0]).value - start.value)
            }
        case "Strideable.advanced(by:)": { try $0.runtime.apply(.add, $0.receiver, $0[0]) }
        default: nil
        }
    }

    private static func reals(_ key: String) -> Routine? {
        switch key {
        case "FloatingPoint.init(_:)", "BinaryFloatingPoint.init(_:)":
            { call in
                let type = try call.receiver(as: RuntimeType.self)
                try call.runtime.data.checkReadsOneWay(call[0], beside: .int(0))
                if case .datum = call[0], call[0].plain.text == nil {
                    return try call.runtime.conform(call[0], to: type.type)
                }
                if let text = call[0].text { return Double(text).flatMap(type.real) ?? .nil }
                let real = try call[0, Double.self]
                return type.real(real) ?? .real(real)
            }
        case "FloatingPoint.pi": constant(.pi, .pi)
        case "FloatingPoint.infinity": constant(.infinity, .infinity)
        case "FloatingPoint.nan": constant(.nan, .nan)
        case "FloatingPoint.greatestFiniteMagnitude": constant(.greatestFiniteMagnitude, .greatestFiniteMagnitude)
        case "FloatingPoint.leastNonzeroMagnitude": constant(.leastNonzeroMagnitude, .leastNonzeroMagnitude)
        case "FloatingPoint.leastNormalMagnitude": constant(.leastNormalMagnitude, .leastNormalMagnitude)
        case "FloatingPoint.ulpOfOne": constant(.ulpOfOne, .ulpOfOne)
        case "FloatingPoint.isNaN": { .bool(try $0.real.isNaN) }
        case "FloatingPoint.isFinite": { .bool(try $0.real.isFinite) }
        case "FloatingPoint.isInfinite": { .bool(try $0.real.isInfinite) }
        case "FloatingPoint.isZero": { .bool(try $0.real.isZero) }
        case "FloatingPoint.magnitude": { $0.receiver.sameKind(try $0.real.magnitude) }
        case "FloatingPoint.squareRoot()": { $0.receiver.sameKind(try $0.real.squareRoot()) }
        case "FloatingPoint.rounded(_:)":
            { $0.receiver.sameKind(try $0.real.rounded($0[0, FloatingPointRoundingRule.self])) }
        case "FloatingPoint.truncatingRemainder(dividingBy:)":
            { $0.receiver.sameKind(try $0.real.truncatingRemainder(dividingBy: $0[0, Double.self])) }
        case "FloatingPoint.remainder(dividingBy:)":
            { $0.receiver.sameKind(try $0.real.remainder(dividingBy: $0[0, Double.self])) }
        default: nil
        }
    }

    private static func constant(_ double: Double, _ float: Float) -> Routine {
        { try $0.receiver(as: RuntimeType.self).name == "Float" ? .float(float) : .real(double) }
    }
}

struct Radix: SceneArgument {
    static let typeName = "Int"

    let value: Int

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let radix = try Int(value, in: runtime) else { return nil }
        guard (2...36).contains(radix) else { throw CausticError("a radix is from 2 to 36") }
        self.value = radix
    }
}

extension Call {
    /// That of the type whose static member is called.
    var format: IntegerFormat {
        get throws { try receiver(as: RuntimeType.self).integerFormat ?? .int }
    }

    func integer(_ value: Value) throws -> (value: Int128, format: IntegerFormat) {
        try value.integer() ?? (Int128(runtime.require(value, as: Int.self)), .int)
    }

    fileprivate var real: Double {
        get throws { try receiver(as: Double.self) }
    }

    fileprivate var bits: UInt64 {
        get throws {
            let (value, format) = try integer(receiver)
            return UInt64(truncatingIfNeeded: value & (1 << format.bitWidth - 1))
        }
    }

    /// The first argument. Nil if it is not whole, or is too large for any integer.
    fileprivate func wholeNumber(rounding: Bool) throws -> Int128? {
        if let integer = try self[0].plain.integer() { return integer.value }
        let real = try self[0, Double.self]
        return Int128(exactly: rounding ? real.rounded(.towardZero) : real)
    }
}

extension Value {
    /// A `Float` if this is one, and otherwise a `Double`.
    fileprivate func sameKind(_ real: Double) -> Value {
        if case .float = self { .float(Float(real)) } else { .real(real) }
    }
}
