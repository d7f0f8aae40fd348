import CausticSupport
import CausticViews

extension Interpreter {
    func apply(_ operation: Operator, _ left: Value, _ right: Value) throws -> Value {
        switch operation {
        case .equal, .unequal: .bool(try areEqual(left, right) == (operation == .equal))
        case .less, .lessOrEqual, .greater, .greaterOrEqual: .bool(try compare(left, operation, right))
        case .closedRange, .openRange: try range(from: left, to: right, isClosed: operation == .closedRange)
        case .matches: .bool(try matches(left, right))
        case .and: .bool(try require(left, as: Bool.self) && require(right, as: Bool.self))
        case .or: .bool(try require(left, as: Bool.self) || require(right, as: Bool.self))
        case .coalesce: left.isNull ? right : left
        default: try calculate(left, operation, right)
        }
    }

    /// As `+=` does. A string or an array grows where it is.
    func update(_ target: inout Value, _ operation: Operator, _ operand: Value) throws {
        // A `switch` on the value itself would keep it alive, so that it was copied.
        switch target.isOpen || operation != .add ? "" : target.typeName {
        case "String": try String.modify(&target, in: self) { $0 += try require(operand, as: String.self) }
        case "Array": try List.modify(&target, in: self) { $0.elements += try $0.fitting(elements(of: operand), self) }
        default: target = try apply(operation, target, operand)
        }
    }

    func apply(prefix spelling: String, to operand: Value) throws -> Value {
        if case .instance = operand, case let name = FunctionNode.name(ofPrefix: spelling),
            program.declarations[name] != nil
        {
            return try call(name, of: .type(""), with: [Argument(value: operand)])
        }
        return switch (spelling, operand.plain) {
        case ("!", _): .bool(try !require(operand, as: Bool.self))
        case ("~", .native(let sized as SizedInteger)): .native(sized.format.truncating(~sized.value))
        case ("~", _): .int(try ~require(operand, as: Int.self))
        case ("+", _): operand
        case (_, .real(let real)): .real(-real)
        default: try calculate(operand, .multiply, .number(OpenNumber(-1)))
        }
    }

    func function(for operation: Operator) -> Value {
        .function { [unowned self] values in
            guard values.count == 2 else { throw CausticError("'\(operation.rawValue)' takes two values") }
            return try apply(operation, values[0], values[1])
        }
    }

    /// Lets each of two operands settle what the other leaves open.
    func operands(_ left: Value, _ right: Value) throws -> (Value, Value) {
        func settling(_ value: Value, beside other: Value) throws -> Value {
            switch (value, other.plain) {
            case (.datum(let text, _), .string): .string(text)
            case (.datum, .instance), (.datum, .native): try cast(value, to: type(of: other)) ?? value.plain
            case (.implicit, .number), (.implicit, .implicit):
                try cast(value, to: .real) ?? cast(value, to: .int) ?? value
            case (.implicit, _): try cast(value, to: type(of: other)) ?? cast(value, to: .real) ?? value
            default: value.plain
            }
        }
        try checkReadsOneWay(left, beside: right)
        try checkReadsOneWay(right, beside: left)
        return (try settling(left, beside: right), try settling(right, beside: left))
    }

    /// An operator that the scene or the library declares for other types than numbers, strings and arrays.
    func overloaded(_ operation: Operator, _ left: Value, _ right: Value) throws -> Value? {
        var overloads = Overloads(members(named: operation.rawValue), [Argument(value: left), Argument(value: right)])
        var file = Value.type("")
        return try choose(&overloads, on: &file)
    }

    func inapplicable(_ operation: Operator, _ left: Value, _ right: Value) -> CausticError {
        for (value, other) in [(left, right), (right, left)] {
            if case .implicit(let links) = value, !other.isOpen {
                return unknown(links[0].name, of: .type(other.typeName))
            }
        }
        let names = Set([left.typeName, right.typeName])
        let hint =
            operation == .remainder && names.contains("Double")
            ? "; use truncatingRemainder(dividingBy:)"
            : names == ["Int", "Double"] ? "; convert one, as in Double(x) or Int(x)" : ""
        return CausticError("'\(operation.rawValue)' cannot be applied to \(left.summary) and \(right.summary)\(hint)")
    }

    private func calculate(_ left: Value, _ operation: Operator, _ right: Value) throws -> Value {
        if let result = try numeric(left, operation, right) { return result }
        let (left, right) = try operands(left, right)
        if let result = try numeric(left, operation, right) { return result }
        switch (left, right) {
        case (.string(let first), .string(let second)) where operation == .add:
            try budget.allocate(first.utf8.count + second.utf8.count)
            return .string(first + second)
        case (.array(let first), .array), (.array(let first), .range):
            guard operation == .add else { break }
            let second = try elements(of: right)
            try budget.allocate(Storage.element, times: first.count + second.count)
            return .array(try first + List(first).fitting(second, self))
        default: break
        }
        guard let result = try overloaded(operation, left, right) else { throw inapplicable(operation, left, right) }
        return result
    }

    private func numeric(_ left: Value, _ operation: Operator, _ right: Value) throws -> Value? {
        switch (left, right) {
        case (.int(let a), .int(let b)): .int(try operation.applied(to: a, b))
        case (.int(let a), .number(let b)): .int(try operation.applied(to: a, b.integer()))
        case (.number(let a), .int(let b)): .int(try operation.applied(to: a.integer(), b))
        case (.real(let a), .real(let b)): operation.applied(to: a, b).map(Value.real)
        case (.real(let a), .number(let b)): operation.applied(to: a, b.real).map(Value.real)
        case (.number(let a), .real(let b)): operation.applied(to: a.real, b).map(Value.real)
        case (.number(let a), .number(let b)):
            try operation.applied(to: a.real, b.real).map { .number(try OpenNumber(a, operation, b, real: $0)) }
                ?? .int(operation.applied(to: a.integer(), b.integer()))
        default: try SizedInteger.calculate(left, operation, right)
        }
    }
}

extension Value {
    var isTrue: Bool { if case .bool(true) = self { true } else { false } }
}
