import CausticViews

// An optional's value has no wrapper. Where that matters, as it does to `map` and `??`, these ask what was declared.
extension Interpreter {
    /// The value, and what it wraps if it is an optional. A key that the data lacks can be taken for nil.
    func inspect(_ expression: Expression, in scope: Scope, mayLackData: Bool = false) throws -> (
        value: Value, wrapped: ValueType?
    ) {
        try at(expression.offset) {
            try descending {
                try budget.spend((scope.innermost?.count ?? 0) / 32)
                switch expression.kind {
                case .name(let name):
                    if let variable = scope.variable(named: name) {
                        return (variable.value, variable.isOptional ? variable.type : nil)
                    }
                    guard let value = try lookUp(name, in: scope) else {
                        guard mayLackData else { throw unknown(name, in: scope, isCalled: false) }
                        try checkForSlip(of: name)
                        return (.null, nil)
                    }
                    let owners =
                        [scope.receiver?.value].compactMap(\.self)
                        + scope.owner.enclosingOwners.map { .type(canonicalOwner($0)) }
                    return (
                        value,
                        try owners.lazy.compactMap { self.declaration(of: name, in: $0) }.first.flatMap(wrappedType)
                    )
                case .member(let base, let name):
                    let owner = try evaluate(base, in: scope)
                    if mayLackData, case .dictionary(let table) = owner, table.isRecord {
                        let value = try property(members(named: name), of: owner)
                        if value == nil { try checkForSlip(of: name, in: table) }
                        return (value ?? .null, .any)
                    }
                    let isOptional = members(named: name).builtIn.contains {
                        $0.mayBeNil && owner.kinds.contains($0.owner)
                    }
                    return (
                        try member(name, of: owner),
                        try declaration(of: name, in: owner).map(wrappedType) ?? (isOptional ? .any : nil)
                    )
                case .index(let base, let syntax):
                    let (owner, arguments) = (try evaluate(base, in: scope), try evaluate(syntax, in: scope))
                    let value = try element(of: owner, at: arguments)
                    guard case .dictionary(let table) = owner else {
                        return (value, arguments.first?.label == nil ? nil : try wrappedResult(of: "subscript"))
                    }
                    return (
                        value,
                        arguments.count > 1 || table.isRecord ? nil : try type(of: table.entries.first?.value ?? .void)
                    )
                case .call(let callee, _):
                    return (try evaluate(expression, in: scope), try callee.calledName.flatMap(wrappedResult))
                case .chain: return (try evaluate(expression, in: scope), .any)
                default: return (try evaluate(expression, in: scope), nil)
                }
            }
        }
    }

    func coalesce(_ left: Expression, _ right: Expression, in scope: Scope) throws -> Value {
        let (value, wrapped) = try inspect(left, in: scope, mayLackData: true)
        guard value.isNull || value.isBlank else { return try cast(value, to: .any) ?? value }
        let fallback = try evaluate(right, in: scope)
        return try (fallback.isOpen ? cast(fallback, to: wrapped ?? .any) : nil)?.lasting ?? fallback
    }

    /// Gives a variable its first value and its type.
    func initialize(_ variable: Variable, to initial: Expression?, as declared: TypeNode?, in scope: Scope) throws {
        guard declared == nil, let initial else {
            variable.value = try initialValue(initial, type: declared, in: scope)
            return try fixType(of: variable, as: declared)
        }
        let (value, wrapped) = try inspect(initial, in: scope)
        variable.value = try at(initial.offset) { try settled(value) }
        try fixType(of: variable, as: nil)
        if let wrapped { (variable.isOptional, variable.type) = (true, wrapped.merged(with: variable.type)) }
    }

    private func declaration(of name: String, in owner: Value) -> PropertyNode? {
        guard case .instance(let instance) = owner, let index = instance.type.fieldIndex(name) else {
            return declaredProperty(members(named: name), of: owner)
        }
        return instance.type.fields[index]
    }

    private func wrappedType(of property: PropertyNode) throws -> ValueType? {
        if let variable = statics[ObjectIdentifier(property)] { return variable.isOptional ? variable.type : nil }
        return try property.type.flatMap { $0.isOptional ? try resolve($0) : nil }
    }

    /// If every function of the name gives an optional.
    private func wrappedResult(of name: String) throws -> ValueType? {
        let members = members(named: name)
        let results = members.declared.compactMap {
            if case .function(let function) = $0.member { function.result } else { nil }
        }
        guard let first = results.first else {
            return !members.builtIn.isEmpty && members.builtIn.allSatisfy(\.mayBeNil) ? .any : nil
        }
        return results.allSatisfy(\.isOptional) ? try resolve(first) : nil
    }
}

extension Expression {
    fileprivate var calledName: String? {
        switch kind {
        case .name(let name), .member(_, let name): name
        default: nil
        }
    }
}
