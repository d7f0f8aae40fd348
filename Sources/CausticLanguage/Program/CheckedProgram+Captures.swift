/// What a function's own code mentions, without what the functions that it calls or makes do.
struct VariableUses {
    /// In the order of their first use.
    var used: [LocalVariable] = []
    var declared: Set<LocalVariable> = []
    /// Its closures, and the local functions and accessors that it uses.
    var functions: [TypedFunction] = []
}

extension CheckedProgram {
    /// The variables of other functions that a function needs, itself or through those that it uses.
    package func captures(of function: TypedFunction) -> [LocalVariable] {
        if let known = capturesByFunction[function] { return known }
        var open: [TypedFunction] = []
        func visit(_ function: TypedFunction) {
            guard capturesByFunction[function] == nil else { return }
            capturesByFunction[function] = []
            uses(in: function).functions.forEach(visit)
            open.append(function)
        }
        visit(function)
        // Local functions may call each other, so their lists grow together until none changes.
        var hasGrown = true
        while hasGrown {
            hasGrown = false
            for member in open {
                let uses = uses(in: member)
                var seen = uses.declared
                let free = (uses.used + uses.functions.flatMap { capturesByFunction[$0] ?? [] }).filter {
                    seen.insert($0).inserted
                }
                guard free.count != capturesByFunction[member]?.count else { continue }
                capturesByFunction[member] = free
                hasGrown = true
            }
        }
        return capturesByFunction[function] ?? []
    }

    /// The variables that a function shares with the functions that it uses.
    package func sharedVariables(in function: TypedFunction) -> Set<LocalVariable> {
        Set(uses(in: function).functions.flatMap(captures))
    }

    /// Whether a function reads any of its parameters, as a `didSet` may not.
    package func usesParameters(_ function: TypedFunction) -> Bool {
        !sharedVariables(in: function).union(uses(in: function).used).isDisjoint(
            with: function.parameters.flatMap(\.variables))
    }

    private func uses(in function: TypedFunction) -> VariableUses {
        if let known = usesByFunction[function] { return known }
        var uses = VariableUses()
        uses.declared = Set(function.parameters.flatMap(\.variables) + [function.receiver].compactMap(\.self))
        add(function.body, to: &uses)
        usesByFunction[function] = uses
        return uses
    }

    private func add(_ statements: [TypedStatement], to uses: inout VariableUses) {
        for statement in statements {
            if case .functions(_, let storage) = statement.kind {
                add(storage.map { [$0] } ?? [], to: &uses)
                continue
            }
            uses.declared.formUnion(statement.kind.patterns.flatMap(\.variables))
            for expression in statement.kind.expressions { add(expression, to: &uses) }
            add(statement.kind.statements, to: &uses)
        }
    }

    private func add(_ expression: TypedExpression, to uses: inout VariableUses) {
        switch expression.kind {
        case .local(let variable):
            let accessors = accessors(of: variable)
            if accessors?.getter == nil { uses.used.append(variable) }
            uses.functions += accessors?.all ?? []
        case .closure(let function), .keyPath(let function):
            add(function.captureList, to: &uses)
            uses.functions.append(function)
        case .dynamicMember(let member, _) where member.isCalled: uses.functions.append(member.arguments)
        case .call(let reference, _, _):
            uses.functions += [checker.localFunctions[reference.declaration]].compactMap(\.self)
        case .branch(let statement): add([statement], to: &uses)
        default: break
        }
        for part in expression.kind.parts { add(part, to: &uses) }
    }
}
