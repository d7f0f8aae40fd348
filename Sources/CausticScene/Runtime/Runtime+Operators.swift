import CausticLanguage
import CausticSupport

// The standard operators, on values of any type.
extension Runtime {
    func apply(_ operation: Arithmetic, _ left: Value, _ right: Value) throws -> Value {
        if let result = try operation.apply(left, right) { return result }
        var (left, right) = try operands(left, right)
        if let result = try operation.apply(left, right) { return result }
        if operation == .add, try append(right, to: &left) { return left }
        return try apply(declared: operation.rawValue, to: [left, right])
    }

    /// As `+=` does. A string or an array grows where it is.
    func update(_ target: inout Value, _ operation: Arithmetic, _ operand: Value) throws {
        if operation == .add, !target.isOpen, try append(operand, to: &target) { return }
        target = try apply(operation, target, operand)
    }

    func negate(_ operand: Value) throws -> Value {
        let value = try operands(operand, .real(0)).0
        switch value {
        case .real(let real): return .real(-real)
        case .float(let real): return .float(-real)
        default: return try Arithmetic.subtract.apply(.int(0), value) ?? apply(declared: "-", to: [value])
        }
    }

    /// Lets each of two operands settle what the other leaves open.
    func operands(_ left: Value, _ right: Value) throws -> (Value, Value) {
        guard left.isOpen || right.isOpen else { return (left, right) }
        func settling(_ value: Value, beside other: Value) throws -> Value {
            switch (value, other.plain) {
            case (.datum(let text, _), .string), (.datum(let text, _), .substring): .string(text)
            case (.datum, .record), (.datum, .native), (.number, .record):
                try convert(value, to: type(of: other).type) ?? value.plain
            case (.implicit(let member), .null): member.name == "none" ? .nil : .void
            // Both may be cases of an error whose type is not written.
            case (.implicit(let member), .implicit):
                (try? convert(value, to: program.type(named: "Double").type)) ?? .string(member.name)
            case (.implicit, .number), (.implicit, .int):
                try (try? convert(value, to: program.type(named: "Double").type))
                    ?? conform(value, to: program.type(named: "Int").type)
            case (.implicit(let member), .string) where other.isOpen: .string(member.name)
            case (.implicit, let known): try conform(value, to: type(of: known).type)
            default: value.plain
            }
        }
        try data.checkReadsOneWay(left, beside: right)
        try data.checkReadsOneWay(right, beside: left)
        return (try settling(left, beside: right), try settling(right, beside: left))
    }

    /// An operator that the scene or the library declares for the operands' own types.
    func apply(declared name: String, to operands: [Value]) throws -> Value {
        let refusal = CausticError(
            "'\(name)' cannot be applied to \(operands.map(\.summary).joined(separator: " and "))")
        // A number may stand for any type of number, as a literal does.
        let types = operands.map { $0.asReal == nil ? type(of: $0).type : .dynamic }
        guard let function = program.function(forOperator: name, on: types) else { throw refusal }
        var call = Call(arguments: operands, runtime: self)
        return try descending { try function.run(&call) }
    }

    /// False unless they are two strings or two lists.
    private func append(_ more: Value, to target: inout Value) throws -> Bool {
        switch target {
        case .string, .substring: guard more.text != nil else { return false }
        case .array, .slice: guard more.text == nil, more.asReal == nil else { return false }
        default: return false
        }
        try replace(nil, in: &target, with: more)
        return true
    }
}
