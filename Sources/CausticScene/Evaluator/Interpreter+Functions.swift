import CausticViews

extension Interpreter {
    /// A method, an accessor or an initialiser. One that may change its receiver takes it, and hands it back.
    func run(_ function: FunctionNode, on receiver: inout Value, with values: [Value]) throws -> Value {
        var scope = staticScope(of: function.owner)
        let isInitializer = function.name == "init"
        let mutates = isInitializer || function.traits.contains(.mutating)
        if case .type = receiver {
            return try run(function, in: scope, with: values, isViewBuilder: function.traits.contains(.viewBuilder))
        }
        let variable = Variable(
            "self",
            try receiver.isOpen ? cast(receiver, to: .named(canonicalOwner(function.owner))) ?? receiver : receiver,
            isMutable: mutates)
        if isInitializer { variable.type = .named(canonicalOwner(function.owner)) }
        scope.receiver = variable
        if mutates { receiver = .void }
        defer { if mutates { swap(&receiver, &variable.value) } }
        return try run(function, in: scope, with: values, isViewBuilder: function.traits.contains(.viewBuilder))
    }

    /// A closure with several parameters takes a tuple apart.
    func run(_ closure: Closure, with values: [Value]) throws -> Value {
        let (syntax, count) = (closure.syntax, closure.syntax.parameters.count)
        var (values, scope) = (values, closure.scope)
        if count > 1, values.count == 1, case .tuple(let parts, _) = values[0] { values = parts }
        guard count <= values.count else {
            throw source.error(
                "this closure is given \(values.count) value\(values.count == 1 ? "" : "s"), not \(count)",
                at: syntax.offset)
        }
        // A local function finds itself here. In the scope that it captured, it would keep itself alive.
        if !syntax.traits.contains(.anonymous) { scope.declare(syntax.name, .closure(closure)) }
        for (index, parameter) in syntax.parameters.enumerated() {
            values[index] =
                try parameter.type.flatMap { parameter.isVariadic ? nil : try conform(values[index], to: $0) }
                ?? conform(values[index], to: .any)
        }
        return try run(syntax, in: scope, with: values, isViewBuilder: closure.isViewBuilder)
    }

    private func run(_ function: FunctionNode, in outer: Scope, with values: [Value], isViewBuilder: Bool) throws
        -> Value
    {
        try budget.enterCall()
        defer { budget.leaveCall() }
        var scope = outer
        var references: [(box: Variable, parameter: Variable)] = []
        for (parameter, value) in zip(function.parameters, values) {
            guard case .reference(let box) = value else {
                let variable = scope.declare(parameter.name, value)
                if parameter.type?.isOptional == true { try fixType(of: variable, as: parameter.type) }
                continue
            }
            let variable = scope.declare(parameter.name, box.value, isMutable: true)
            box.value = .void
            try fixType(of: variable, as: parameter.type)
            references.append((box, variable))
        }
        defer { for (box, parameter) in references { (box.value, parameter.value) = (parameter.value, .void) } }

        let result =
            try isViewBuilder && !function.hasReturn
            ? views(of: function.body, in: scope) : result(of: function.body, in: scope)
        guard let type = function.result else { return try conform(result, to: .any) }
        guard !result.isVoid || type.isVoid else {
            throw source.error("'\(function.name)' ends without a 'return'", at: function.offset)
        }
        return try at(function.body.last?.offset) { try conform(result, to: type) }
    }
}

extension TypeNode {
    fileprivate var isVoid: Bool {
        switch kind {
        case .named(let name): name == "Void"
        case .tuple(let parts): parts.isEmpty
        default: false
        }
    }
}
