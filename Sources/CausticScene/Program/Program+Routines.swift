import CausticLanguage
import CausticSupport

// What runs for a function, an initialiser or a case with a payload.
extension Program {
    /// That very declaration, whatever overrides it.
    func routine(for reference: Reference) -> Routine {
        if let known = routines[reference] { return known.run }
        let made = makeRoutine(for: reference)
        routines[reference] = Closure(made)
        return made
    }

    /// The override or the witness that the receiver's type has.
    func dispatching(_ reference: Reference) -> Routine {
        guard let table = DispatchTable(reference, in: self, make: { [unowned self] in Closure(routine(for: $0)) })
        else {
            return routine(for: implementation(of: reference))
        }
        return { try table.target(for: $0.receiver, in: $0.runtime).run(&$0) }
    }

    /// For where the receiver's type is known before the program runs.
    func implementation(of reference: Reference) -> Reference {
        guard reference.declaration.isRequirement, let type = checked.ownerType(of: reference), type.nominal != nil
        else {
            return reference
        }
        return checked.implementation(of: reference, in: type)
    }

    /// It gives void for a parameter that has none.
    func defaultArgument(_ index: Int, of reference: Reference) -> (Runtime) throws -> Value {
        guard let typed = checked.code(of: reference.declaration).defaultArguments[index] else { return { _ in .void } }
        if case .null? = typed.returnedValue?.kind { return { _ in .nil } }
        let function = function(typed, of: reference)
        let owner = checked.ownerType(of: reference).map { Value.type(type($0)) } ?? .void
        guard checked.signature(of: reference.declaration).parameters[index].isAutoclosure else {
            return { try function(on: owner, in: $0) }
        }
        return { _ in .function(Closure { try function(on: owner, in: $0.runtime) }) }
    }

    func native(_ declaration: ValueDeclaration, as use: NativeLibrary.Use = .call) -> Routine {
        if let found = NativeLibrary.routine(for: declaration, as: use, in: checked) { return found }
        let name = [declaration.owner?.fullName, declaration.name].compactMap(\.self).joined(separator: ".")
        return { call in
            guard declaration.isRequirement else { throw CausticError.unsupported("'\(name)'") }
            throw CausticError(
                "\(call.receiver.summary) needs '\(declaration.name)' to conform to \(declaration.owner?.name ?? name)")
        }
    }

    private func makeRoutine(for reference: Reference) -> Routine {
        let declaration = reference.declaration
        if declaration.isNative { return native(declaration) }
        let code = checked.code(of: declaration)
        if let error = code.errors.first { return { _ in throw error } }
        switch declaration.kind {
        case .enumCase:
            let type = type(checked.ownerType(of: reference) ?? .dynamic)
            let index = type.cases.firstIndex(of: declaration)
            return { call in
                try call.runtime.holding(call.arguments) { .record(Record(type, caseIndex: index, fields: $0)) }
            }
        case .implicitInitializer: return implicitInitializer(reference)
        case .initializer: return code.body.map { initializer(reference, body: $0) } ?? native(declaration)
        default:
            guard let body = code.body else { return native(declaration) }
            let function = function(body, of: reference)
            return { try function.run(&$0) }
        }
    }

    private func initializer(_ reference: Reference, body: TypedFunction) -> Routine {
        let declaration = reference.declaration
        let function = Function(body, substitution: reference.substitution, initializer: declaration, in: self)
        let owner = type(checked.ownerType(of: reference) ?? .dynamic)
        let delegates = body.delegates
        let isDesignated =
            declaration.owner?.isProtocol == false
            && (owner.isClass ? !declaration.syntax.modifiers.contains(.convenience) : !delegates)
        return { call in
            let runtime = call.runtime
            call.receiver = try runtime.blankInstance(for: call.receiver, of: owner)
            if isDesignated { try runtime.setDefaults(of: &call.receiver, from: owner) }
            do {
                if try runtime.storingDates({ try function.run(&call) }).isNull { return .nil }
            } catch is InitializerFailed { return .nil }
            // Swift ends a subclass's initialiser with `super.init()` if it has no such call.
            if isDesignated, !delegates, let inherited = owner.superclass?.method("init()") {
                var next = Call(receiver: call.receiver, arguments: [], runtime: runtime)
                _ = try inherited(&next)
            }
            return call.receiver.take()
        }
    }

    private func implicitInitializer(_ reference: Reference) -> Routine {
        let owner = type(checked.ownerType(of: reference) ?? .dynamic)
        guard !owner.isClass else {
            return { call in
                var object = try call.runtime.blankInstance(for: call.receiver, of: owner)
                try call.runtime.setDefaults(of: &object, from: owner)
                return object
            }
        }
        let parameters = checked.signature(of: reference.declaration).parameters
        let makers = owner.fields.map { field -> (Call) throws -> Value in
            guard let index = parameters.firstIndex(where: { $0.name == field.name }) else {
                return { try field.initialValue(in: $0.runtime) }
            }
            let isBuilt = parameters[index].builder != nil && !field.type.isFunction
            let isWrapper = field.wrapper != nil && parameters[index].type.nominal === field.wrapper?.nominal
            return { call in
                let argument = index < call.arguments.count ? call[index] : .void
                guard !argument.isVoid else { return try field.initialValue(in: call.runtime) }
                if isBuilt { return try call.callback(index)() }
                return isWrapper ? argument : try field.storing(argument, in: call.runtime)
            }
        }
        return { call in
            try owner.checkConformances()
            return try call.runtime.instance(of: owner, fields: makers.map { try $0(call) })
        }
    }
}
