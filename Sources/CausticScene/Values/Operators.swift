import CausticSupport

/// The standard operators on numbers.
enum Arithmetic: String {
    case add = "+"
    case subtract = "-"
    case multiply = "*"
    case divide = "/"
    case remainder = "%"
    case wrappingAdd = "&+"
    case wrappingSubtract = "&-"
    case wrappingMultiply = "&*"
    case shiftLeft = "<<"
    case shiftRight = ">>"
    case maskingShiftLeft = "&<<"
    case maskingShiftRight = "&>>"
    case and = "&"
    case or = "|"
    case xor = "^"

    /// From the name of a compound assignment, such as `+=`.
    init?(assigning name: String) {
        guard name.hasSuffix("="), let operation = Self(rawValue: String(name.dropLast())) else { return nil }
        self = operation
    }

    var isShift: Bool { [.shiftLeft, .shiftRight, .maskingShiftLeft, .maskingShiftRight].contains(self) }

    @inline(__always)
    func apply<Integer: FixedWidthInteger>(_ left: Integer, _ right: Integer) throws -> Integer {
        let result: (partialValue: Integer, overflow: Bool)
        switch self {
        case .add: result = left.addingReportingOverflow(right)
        case .subtract: result = left.subtractingReportingOverflow(right)
        case .multiply: result = left.multipliedReportingOverflow(by: right)
        case .divide: result = left.dividedReportingOverflow(by: right)
        case .remainder: result = left.remainderReportingOverflow(dividingBy: right)
        case .wrappingAdd: return left &+ right
        case .wrappingSubtract: return left &- right
        case .wrappingMultiply: return left &* right
        case .shiftLeft: return left << right
        case .shiftRight: return left >> right
        case .maskingShiftLeft: return left &<< right
        case .maskingShiftRight: return left &>> right
        case .and: return left & right
        case .or: return left | right
        case .xor: return left ^ right
        }
        guard !result.overflow else { throw right == 0 ? CausticError.divisionByZero : .overflow }
        return result.partialValue
    }

    /// Nil for an operator that only integers have.
    @inline(__always)
    func apply<Real: FloatingPoint>(reals left: Real, _ right: Real) -> Real? {
        switch self {
        case .add: left + right
        case .subtract: left - right
        case .multiply: left * right
        case .divide: left / right
        default: nil
        }
    }

    /// Nil unless both are numbers that have this operator. Where dynamic numbers differ in type, the wider one wins.
    func apply(_ left: Value, _ right: Value) throws -> Value? {
        switch (left, right) {
        case (.int(let first), .int(let second)): return .int(try apply(first, second))
        case (.number(let first), .number(let second)): return .number(try OpenNumber(first, self, second))
        case (.number(let first), .int(let second)): return .number(try OpenNumber(first, self, OpenNumber(second)))
        case (.int(let first), .number(let second)): return .number(try OpenNumber(OpenNumber(first), self, second))
        case (.real, _), (_, .real):
            guard let first = left.asReal, let second = right.asReal else { return nil }
            return apply(reals: first, second).map(Value.real)
        case (.float, _), (_, .float):
            guard let first = left.asReal, let second = right.asReal else { return nil }
            return apply(reals: Float(first), Float(second)).map(Value.float)
        default:
            guard let first = try left.integer(), let second = try right.integer() else { return nil }
            let format = first.format == .int && !isShift ? second.format : first.format
            let isMasking = self == .maskingShiftLeft || self == .maskingShiftRight
            let result = try apply(first.value, isMasking ? second.value & Int128(format.bitWidth - 1) : second.value)
            let traps = [.add, .subtract, .multiply, .divide].contains(self)
            return traps ? try format.exactly(result) : format.truncating(result)
        }
    }
}

enum Comparison: String {
    case equal = "=="
    case unequal = "!="
    case less = "<"
    case lessOrEqual = "<="
    case greater = ">"
    case greaterOrEqual = ">="

    @inline(__always)
    func holds<Operand: Comparable>(_ left: Operand, _ right: Operand) -> Bool {
        switch self {
        case .equal: left == right
        case .unequal: left != right
        case .less: left < right
        case .lessOrEqual: left <= right
        case .greater: left > right
        case .greaterOrEqual: left >= right
        }
    }

    /// Nil unless both are numbers.
    func holds(numbers left: Value, _ right: Value) throws -> Bool? {
        if case .int(let first) = left, case .int(let second) = right { return holds(first, second) }
        guard let first = left.asReal, let second = right.asReal else { return nil }
        switch (left, right) {
        case (.real, _), (_, .real), (.float, _), (_, .float): return holds(first, second)
        default: return try holds(left.integer()?.value ?? 0, right.integer()?.value ?? 0)
        }
    }
}
