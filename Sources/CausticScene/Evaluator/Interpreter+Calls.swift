import CausticSupport
import CausticViews

extension Interpreter {
    func call(_ callee: Expression, with syntax: [ArgumentNode], in scope: Scope) throws -> Value {
        switch callee.kind {
        case .name(let name):
            return try passing(syntax, in: scope) { try call(name, with: $0, at: callee.offset, in: scope) }
        case .implicitMember(let name):
            return try implicit([Value.Link(name: name, arguments: evaluate(syntax, in: scope))])
        case .member(let base, "init"):
            guard case .name("self") = base.kind, let receiver = scope.receiver else { break }
            receiver.value = try passing(syntax, in: scope) {
                try instantiate(canonicalOwner(scope.owner), with: $0, at: nil)
            }
            return .void
        default: break
        }
        guard case .member(let base, let name) = callee.kind else {
            let function = try evaluate(callee, in: scope)
            return try passing(syntax, in: scope) { try call(function, with: $0) }
        }
        let members = members(named: name)
        if members.mayMutate {
            let place = try place(of: base, in: scope)
            return try passing(syntax, in: scope) { try call(members, at: place, with: $0) }
        }
        let isMapping = (name == "map" || name == "flatMap") && syntax.count == 1
        let (receiver, wrapped) = isMapping ? try inspect(base, in: scope) : (try evaluate(base, in: scope), nil)
        return try passing(syntax, in: scope) { arguments in
            guard isMapping, wrapped != nil || !receiver.kinds.contains("Sequence")
            else {
                return try call(name, of: receiver, with: arguments, at: base.offset)
            }
            return receiver.isNull ? .null : try call(arguments[0].value, with: [receiver])
        }
    }

    /// A call of a bare name. A member whose labels do not fit hides nothing further out.
    func call(_ name: String, with arguments: [Argument], at offset: Int?, in scope: Scope) throws -> Value {
        if let variable = scope.variable(named: name),
            variable.value.isCallable || variable.value.kinds.contains("Layout")
        {
            return try call(variable.value, with: arguments)
        }
        var overloads = Overloads(members(named: name), arguments)
        if let receiver = scope.receiver {
            if mutates(overloads.members, receiver.value) {
                return try call(overloads.members, at: Place(root: receiver), with: arguments)
            }
            var value = receiver.value
            if let result = try choose(&overloads, on: &value) { return result }
        }
        for owner in scope.owner.enclosingOwners
        where !overloads.members.declared.isEmpty || !overloads.members.builtIn.isEmpty {
            var type = Value.type(canonicalOwner(owner))
            if let result = try choose(&overloads, on: &type) { return result }
        }
        if let type = try typeName(name, in: scope.owner) { return try instantiate(type, with: arguments, at: offset) }
        throw error(for: overloads) ?? unknown(name, in: scope, isCalled: true)
    }

    /// A function that is passed by name, as `String.init` is, takes its arguments without labels.
    func call(
        _ name: String, of receiver: Value, with arguments: [Argument], at offset: Int? = nil, byPosition: Bool = false
    ) throws -> Value {
        switch receiver {
        case .implicit(let links): return try implicit(links + [Value.Link(name: name, arguments: arguments)])
        case .type(let type) where name == "init":
            return try instantiate(type, with: arguments, at: offset, byPosition: byPosition)
        case .type(let type):
            if let nested = try nestedTypeName(name, in: type) {
                return try instantiate(nested, with: arguments, at: offset)
            }
        default: break
        }
        var receiver = receiver
        return try call(members(named: name), on: &receiver, with: arguments, byPosition: byPosition)
    }

    func call(_ function: Value, with values: [Value]) throws -> Value {
        switch function {
        case .closure(let closure): return try run(closure, with: values)
        case .function(let function): return try descending { try function(values) }
        case .keyPath(let names, let offset) where values.count == 1:
            return try at(offset) { try follow(names, from: values[0]) }
        default: throw CausticError("\(function.summary) cannot be called")
        }
    }

    func call(_ function: Value, with arguments: [Argument]) throws -> Value {
        switch function {
        case .closure(let closure) where !closure.syntax.traits.contains(.anonymous):
            var overloads = Overloads(Members(name: closure.syntax.name, declared: [], builtIn: []), arguments)
            guard let values = try values(for: closure.syntax.parameters, from: &overloads, in: closure.scope) else {
                throw error(for: overloads) ?? CausticError("the arguments do not fit")
            }
            return try run(closure, with: values)
        case .closure, .function, .keyPath: return try call(function, with: arguments.map(\.value))
        case .type(let type): return try instantiate(type, with: arguments, at: nil)
        default:
            guard function.kinds.contains("Layout") else { throw CausticError("\(function.summary) cannot be called") }
            return try call("callAsFunction", of: function, with: arguments)
        }
    }

    private func call(
        _ members: Members, on receiver: inout Value, with arguments: [Argument], byPosition: Bool = false
    ) throws -> Value {
        var overloads = Overloads(members, arguments, byPosition: byPosition)
        if let result = try choose(&overloads, on: &receiver) { return result }
        throw error(for: overloads) ?? unknown(members.name, of: receiver)
    }

    func call(_ members: Members, at place: Place, with arguments: [Argument]) throws -> Value {
        guard mutates(members, try read(place)) else { return try call(members.name, of: read(place), with: arguments) }
        let runsCode = !members.declared.isEmpty || arguments.contains(where: \.value.isCallable)
        return try modify(place, runsCode: runsCode) { try call(members, on: &$0, with: arguments) }
    }

    private func mutates(_ members: Members, _ receiver: Value) -> Bool {
        guard members.mayMutate else { return false }
        let kinds = receiver.kinds
        return members.builtIn.contains { $0.isMutating && kinds.contains($0.owner) }
            || members.declared.contains { $0.isMutating && kinds.contains($0.owner) }
    }

    /// An `inout` argument is moved out of its place for the call, and back afterwards.
    private func passing(_ syntax: [ArgumentNode], in scope: Scope, _ call: ([Argument]) throws -> Value) throws
        -> Value
    {
        var references: [(place: Place, box: Variable)] = []
        let arguments = try syntax.map { argument in
            guard case .reference(let target) = argument.value.kind else {
                return Argument(
                    label: argument.label, value: try evaluate(argument.value, in: scope),
                    isTrailing: argument.isTrailing, offset: argument.value.offset)
            }
            let box = Variable("", .void, isMutable: true)
            references.append((try place(of: target, in: scope), box))
            return Argument(label: argument.label, value: .reference(box), offset: argument.value.offset)
        }
        for (place, box) in references { box.value = try take(from: place) }
        let result = try call(arguments)
        for (place, box) in references { try write(box.value, to: place) }
        return result
    }
}

extension Members {
    fileprivate var mayMutate: Bool { builtIn.contains(where: \.isMutating) || declared.contains(where: \.isMutating) }
}

extension Program.Declaration {
    fileprivate var isMutating: Bool {
        if case .function(let function) = member { function.traits.contains(.mutating) } else { false }
    }
}
