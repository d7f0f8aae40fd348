import CausticSupport
import CausticViews

/// Arithmetic on integer literals, worked out both ways: `1 / 2` is 0 as an `Int` and 0.5 as a `Double`.
struct OpenNumber {
    /// Nil if only the other way has an answer.
    private let whole: Int?
    let real: Double
    var lasts = false

    init(_ literal: Int) { (whole, real) = (literal, Double(literal)) }

    init(_ left: OpenNumber, _ operation: Operator, _ right: OpenNumber, real: Double) throws {
        let whole = Result { try operation.applied(to: left.integer(), right.integer()) }
        self.whole = real.isFinite ? try? whole.get() : try whole.get()
        (self.real, lasts) = (real, left.lasts || right.lasts)
    }

    func integer() throws -> Int {
        guard let whole else { throw abs(real) >= 0x1p62 ? CausticError.overflow : .divisionByZero }
        return whole
    }
}

extension Operator {
    func applied(to left: Int, _ right: Int) throws -> Int {
        if self == .divide || self == .remainder, right == 0 { throw CausticError.divisionByZero }
        let (result, overflow): (Int, Bool) =
            switch self {
            case .add: left.addingReportingOverflow(right)
            case .subtract: left.subtractingReportingOverflow(right)
            case .multiply: left.multipliedReportingOverflow(by: right)
            case .divide: left.dividedReportingOverflow(by: right)
            case .remainder: left.remainderReportingOverflow(dividingBy: right)
            case .wrappingAdd: (left &+ right, false)
            case .wrappingSubtract: (left &- right, false)
            case .wrappingMultiply: (left &* right, false)
            case .shiftLeft: (left << right, false)
            case .shiftRight: (left >> right, false)
            case .bitAnd: (left & right, false)
            case .bitOr: (left | right, false)
            case .bitXor: (left ^ right, false)
            default: throw CausticError("'\(rawValue)' is not arithmetic")
            }
        guard !overflow else { throw CausticError.overflow }
        return result
    }

    /// Nil for an operator that only integers have.
    func applied(to left: Double, _ right: Double) -> Double? {
        switch self {
        case .add: left + right
        case .subtract: left - right
        case .multiply: left * right
        case .divide: left / right
        default: nil
        }
    }
}
