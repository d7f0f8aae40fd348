// The code of declarations.
extension Checker {
    /// All the code that a declaration has: its body, accessors, first value and default arguments.
    func statements(of declaration: ValueDeclaration) -> [TypedStatement] {
        let signature = signature(of: declaration)
        var values = signature.errors.map { TypedExpression.invalid($0) }
        for parameter in signature.parameters {
            let scope = scope(for: declaration, isStatic: true)
            // A generic parameter's default value has a type of its own.
            let type = parameter.type.replacing { $0.isAbstract ? .dynamic : nil }
            values += parameter.defaultValue.map { [check($0, against: type, in: scope)] } ?? []
        }
        var bodies: [TypedFunction] = []
        switch declaration.kind {
        case .variable(let variable):
            values += property(declaration).expressions
            bodies = accessors(variable.accessors, of: declaration)
        case .subscript(_, let accessors): bodies = self.accessors(accessors, of: declaration)
        case .function(let syntax), .initializer(let syntax):
            values += unknownAttributes(of: declaration.syntax, in: declaration.context).map { .invalid($0) }
            if syntax.body != nil { bodies = [function(syntax, of: declaration, inside: scope(for: declaration))] }
        case .enumCase:
            if case .enumCase(_, let raw?) = declaration.syntax.kind,
                let type = declaration.owner.flatMap(resolver.rawType)
            {
                values.append(check(raw, against: type, in: scope(for: declaration)))
            }
        case .wrapper, .projection, .implicitInitializer, .invalid: break
        }
        return values.map { TypedStatement(.expression($0), at: $0.span) } + bodies.flatMap(\.body)
    }

    /// It has `self`, if the declaration is a member.
    func scope(for declaration: ValueDeclaration, isStatic: Bool = false, isMutating: Bool = false) -> Scope {
        let scope = Scope(in: declaration.context)
        guard let owner = declaration.owner else { return scope }
        let type = normalize(owner.selfType, in: scope)
        if isStatic || declaration.isStatic && !declaration.isInitializer {
            scope.declare("self", .metatype(type))
        } else {
            scope.declare(
                "self", type,
                isAssignable: isMutating || declaration.isInitializer
                    || declaration.syntax.modifiers.contains(.mutating))
        }
        return scope
    }

    func function(_ syntax: FunctionSyntax, of declaration: ValueDeclaration, inside outer: Scope) -> TypedFunction {
        let signature = signature(of: declaration)
        let state = Scope.Function(result: .void, initializer: declaration.isInitializer ? declaration : nil)
        let scope = Scope(inside: outer, context: declaration.context, function: state)
        state.mayThrow = !syntax.signature.effects.isDisjoint(with: [.throws, .rethrows])
        state.result = normalize(signature.result, in: scope)
        let parameters = declare(signature.parameters, in: scope)
        // A local function is checked only here, so its signature's mistakes are reported here.
        let errors = declaration.isLocal ? signature.errors.map(invalid) : []
        return TypedFunction(
            parameters: parameters, body: errors + body(of: syntax, builder: builder(of: declaration), in: scope),
            result: state.result)
    }

    /// `scope` gives the scope of an accessor that may or may not change `self`.
    func functions(
        of accessors: AccessorsSyntax, type: StaticType, builder: StaticType?, scope: (_ isMutating: Bool) -> Scope
    ) -> [TypedFunction] {
        var functions: [TypedFunction] = []
        if let getter = accessors.getter, getter.body != nil {
            let inner = Scope(
                inside: scope(accessors.getterModifiers.contains(.mutating)), function: Scope.Function(result: type))
            functions.append(
                TypedFunction(parameters: [], body: body(of: getter, builder: builder, in: inner), result: type))
        }
        for case let writer? in [accessors.setter, accessors.willSet, accessors.didSet] where writer.body != nil {
            let inner = Scope(
                inside: scope(!accessors.setterModifiers.contains(.nonmutating)),
                function: Scope.Function(result: .void))
            let parameters = writer.signature.parameters.map { declare(parameter: $0.name, type, in: inner) }
            functions.append(
                TypedFunction(parameters: parameters, body: body(of: writer, builder: nil, in: inner), result: .void))
        }
        return functions
    }

    private func accessors(_ accessors: AccessorsSyntax, of declaration: ValueDeclaration) -> [TypedFunction] {
        let signature = signature(of: declaration)
        let type = resolver.normalize(signature.result, in: declaration.context)
        return functions(of: accessors, type: type, builder: builder(of: declaration)) { isMutating in
            let scope = scope(for: declaration, isMutating: isMutating)
            _ = declare(signature.parameters, in: scope)
            return scope
        }
    }

    private func declare(_ parameters: [Signature.Parameter], in scope: Scope) -> [TypedPattern] {
        parameters.map { parameter in
            let type = normalize(parameter.type, in: scope)
            let seen =
                parameter.isVariadic
                ? resolver.type(.array, of: type) : parameter.isAutoclosure ? .function([], type) : type
            return declare(parameter: parameter.name, seen, in: scope)
        }
    }

    /// Its own, or that of the requirement that it meets, as a view's `body` has.
    private func builder(of declaration: ValueDeclaration) -> StaticType? {
        if let own = builder(among: declaration.syntax.attributes, in: declaration.context) { return own }
        guard let owner = declaration.owner else { return nil }
        let labels = signature(of: declaration).labels
        let requirements = resolver.members(named: declaration.name, of: owner.selfType, in: declaration.context).map(
            \.declaration
        ).filter {
            $0.owner?.isProtocol == true && $0.context.parent === $0.owner?.context
                && signature(of: $0).labels == labels
        }
        return requirements.lazy.compactMap { self.builder(among: $0.syntax.attributes, in: $0.context) }.first
    }
}
