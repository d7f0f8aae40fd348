import CausticViews

/// The search for the function that a call means, and why those that were tried did not fit.
struct Overloads {
    let members: Members
    let arguments: [Argument]
    private let byPosition: Bool
    private(set) var unmatched: [[Parameter]] = []
    var mismatches: [Mismatch] = []

    init(_ members: Members, _ arguments: [Argument], byPosition: Bool = false) {
        (self.members, self.arguments, self.byPosition) = (members, arguments, byPosition)
    }

    /// With no arguments written, those that `source` has for the parameters' labels.
    func filling(_ parameters: [ParameterNode], _ source: (ParameterNode) throws -> Value?) rethrows -> Overloads {
        guard arguments.isEmpty else { return self }
        var filled = Overloads(
            members,
            try parameters.compactMap { parameter in
                try source(parameter).map { Argument(label: parameter.label, value: $0) }
            })
        (filled.unmatched, filled.mismatches) = (unmatched, mismatches)
        return filled
    }

    mutating func note(_ attempt: Overloads) { (unmatched, mismatches) = (attempt.unmatched, attempt.mismatches) }

    /// For each parameter, what it is given.
    mutating func match(_ parameters: [Parameter]) -> [Argument?]? {
        let labelled =
            byPosition ? zip(arguments, parameters).map { Argument(label: $1.label, value: $0.value) } : arguments
        guard labelled.count == arguments.count, let ranges = parameters.matching(labelled) else {
            unmatched.append(parameters)
            return nil
        }
        return zip(parameters, ranges).map { parameter, range in
            guard parameter.isVariadic else { return arguments[range].first }
            return Argument(
                label: parameter.label, value: .array(arguments[range].map(\.value)),
                offset: arguments[range].first?.offset)
        }
    }
}

/// An argument that is not of its parameter's type. The call that tried the argument catches it, on the same thread.
struct Mismatch: Error, @unchecked Sendable {
    let argument: Argument
    let expected: String
    var position = 0
}

extension Interpreter {
    /// Calls the first that fits. For each kind of the receiver, the scene's own functions come before the library's.
    func choose(_ overloads: inout Overloads, on receiver: inout Value) throws -> Value? {
        let members = overloads.members
        if case .type(let name) = receiver, let type = program.types[name], let index = type.caseIndex(members.name) {
            let payload = try values(for: type.cases[index].payload, from: &overloads, in: staticScope(of: name))
            return try payload.map { try instance(of: type, fields: $0, caseIndex: index) }
        }
        if case .instance(let instance) = receiver, let index = instance.type.fieldIndex(members.name),
            instance.fields[index].isCallable
        {
            return try call(instance.fields[index], with: overloads.arguments)
        }
        guard !members.declared.isEmpty || !members.builtIn.isEmpty else { return nil }
        let (owners, isStatic) = owners(of: receiver)
        for owner in owners {
            for declaration in members.declared where declaration.isStatic == isStatic && declaration.owner == owner {
                if let result = try call(declaration.member, &overloads, on: &receiver) { return result }
            }
            for builtIn in members.builtIn where builtIn.isStatic == isStatic && builtIn.owner == owner {
                if let result = try call(builtIn, &overloads, on: &receiver) { return result }
            }
        }
        return nil
    }

    func call(_ builtIn: BuiltIn, _ overloads: inout Overloads, on receiver: inout Value) throws -> Value? {
        guard let parameters = builtIn.parameters,
            let arguments = builtIn.ignoresArguments ? [] : overloads.match(parameters)
        else { return nil }
        do {
            return try builtIn.run(&receiver, arguments, self)
        } catch let mismatch as Mismatch {
            overloads.mismatches.append(mismatch)
            return nil
        }
    }

    /// The values of a declared function's parameters. Nil if the arguments do not fit.
    func values(for parameters: [ParameterNode], from overloads: inout Overloads, in scope: Scope) throws -> [Value]? {
        var shapes = parameters.map(Parameter.init)
        // Its type may be an alias of a closure's.
        if !shapes.isEmpty, !shapes.contains(where: \.takesClosure) { shapes[shapes.count - 1].takesClosure = true }
        guard let arguments = overloads.match(shapes) else { return nil }
        var values: [Value] = []
        for (parameter, argument) in zip(parameters, arguments) {
            guard let argument else {
                values.append(try initialValue(parameter.defaultValue, type: parameter.type, in: scope))
                continue
            }
            let declared = try parameter.type.map(resolve) ?? .any
            let type = parameter.isVariadic ? .array(declared) : declared
            guard let value = try at(argument.offset, { try cast(argument.value, to: type) }) else {
                overloads.mismatches.append(Mismatch(argument: argument, expected: type.name, position: values.count))
                return nil
            }
            values.append(parameter.isViewBuilder ? value.asViewBuilder : value)
        }
        return values
    }

    private func call(_ member: Program.Member, _ overloads: inout Overloads, on receiver: inout Value) throws -> Value?
    {
        switch member {
        case .function(let function):
            return try values(for: function.parameters, from: &overloads, in: staticScope(of: function.owner)).map {
                try run(function, on: &receiver, with: $0)
            }
        case .property(let syntax):
            guard syntax.type?.isFunction != false || syntax.type?.isNamed == true,
                let function = try property(overloads.members, of: receiver),
                function.isCallable || function.kinds.contains("Layout")
            else { return nil }
            return try call(function, with: overloads.arguments)
        }
    }
}

extension Value {
    var asViewBuilder: Value {
        guard case .closure(let closure) = self else { return self }
        return .closure(Closure(closure.syntax, scope: closure.scope, isViewBuilder: true))
    }
}

extension TypeNode {
    /// The name may be an alias of a closure's type.
    fileprivate var isNamed: Bool {
        if case .named(let name) = kind {
            Library.canonicalName(of: name).map(Library.kind) ?? "Layout" == "Layout"
        } else {
            false
        }
    }
}
