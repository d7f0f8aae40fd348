// Swift gives both sides of `?:` one type, but only one side is run here. These look at the other's spelling.
extension Interpreter {
    func typed(_ value: Value, beside other: Expression, in scope: Scope) throws -> Value {
        guard value.isOpen else { return value }
        if let type = try apparentType(of: other, in: scope), type.isKnown { return try cast(value, to: type) ?? value }
        switch (value, other.kind) {
        case (.number, .integer): return value
        default: return value.lasting
        }
    }

    private func apparentType(of expression: Expression, in scope: Scope) throws -> ValueType? {
        try budget.spend()
        switch expression.kind {
        case .real: return .real
        case .prefix(_, let operand): return try apparentType(of: operand, in: scope)
        case .binary(let operation, let left, let right) where operation.isArithmetic:
            return try apparentType(of: left, in: scope) ?? apparentType(of: right, in: scope)
        case .ternary(_, let first, let second):
            return try apparentType(of: first, in: scope) ?? apparentType(of: second, in: scope)
        case .name(let name):
            if let variable = scope.variable(named: name) {
                return try variable.value.isNull ? variable.type : type(of: variable.value)
            }
            if let field = field(named: name, in: scope) { return try type(of: field) }
            return try typeName(name, in: scope.owner).map(ValueType.named)
        case .call(let base, _), .member(let base, _):
            guard case .name(let name) = base.kind, scope.variable(named: name) == nil else { return nil }
            return try typeName(name, in: scope.owner).map(ValueType.named)
        default: return nil
        }
    }

    private func field(named name: String, in scope: Scope) -> PropertyNode? {
        guard case .instance(let instance)? = scope.receiver?.value else { return nil }
        return instance.type.fieldIndex(name).map { instance.type.fields[$0] }
    }
}
