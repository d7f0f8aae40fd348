// The code of declarations.
extension Checker {
    func typed(_ declaration: ValueDeclaration) -> TypedDeclaration {
        if let known = typedDeclarations[declaration] { return known }
        let signature = signature(of: declaration)
        var typed = TypedDeclaration(errors: signature.errors)
        typed.defaultArguments = signature.parameters.map { defaultArgument(for: $0, of: declaration) }
        switch declaration.kind {
        case .variable(let variable):
            let property = property(declaration)
            typed.errors += property.errors
            typed.wrapper = property.wrapper?.type
            typed.initial = (property.wrapper?.initial ?? property.initial).map {
                TypedFunction(receiver: property.receiver, returning: $0)
            }
            typed.accessors = accessors(variable.accessors, of: declaration)
        case .subscript(_, let accessors): typed.accessors = self.accessors(accessors, of: declaration)
        case .function(let syntax), .initializer(let syntax):
            typed.errors += unknownAttributes(of: declaration.syntax, in: declaration.context)
            guard syntax.body != nil else { break }
            typed.body =
                localFunctions[declaration] ?? function(syntax, of: declaration, inside: scope(for: declaration))
        case .enumCase:
            guard case .enumCase(_, let raw?) = declaration.syntax.kind,
                let type = declaration.owner.flatMap(resolver.rawType)
            else { break }
            let value = check(raw, against: type, in: Scope(in: declaration.context))
            let mistake = Diagnostic("a raw value must be a literal", at: raw.span)
            typed.initial = TypedFunction(
                returning: value.isPlainLiteral ? value : .invalid(mistake, [value], type: type))
        case .wrapper, .projection, .implicitInitializer, .invalid: break
        }
        typedDeclarations[declaration] = typed
        return typed
    }

    /// It has `self`, if the declaration is a member.
    func scope(for declaration: ValueDeclaration, isStatic: Bool = false, isMutating: Bool = false) -> Scope {
        let scope = Scope(in: declaration.context)
        scope.title = declaration.name
        guard let owner = declaration.owner else { return scope }
        let type = normalize(owner.selfType, in: scope)
        if isStatic || declaration.isStatic && !declaration.isInitializer {
            scope.declare("self", .metatype(type))
        } else {
            let changes = isMutating || declaration.isInitializer || declaration.syntax.modifiers.contains(.mutating)
            scope.declare("self", type, isAssignable: changes && !owner.isClass)
        }
        return scope
    }

    func function(_ syntax: FunctionSyntax, of declaration: ValueDeclaration, inside outer: Scope) -> TypedFunction {
        let signature = signature(of: declaration)
        let state = Scope.Function(result: .void, initializer: declaration.isInitializer ? declaration : nil)
        let scope = Scope(inside: outer, context: declaration.context, function: state)
        scope.title = declaration.name + signature.labels
        state.mayThrow = !syntax.signature.effects.isDisjoint(with: [.throws, .rethrows])
        state.result = normalize(signature.result, in: scope)
        let parameters = declare(signature.parameters, in: scope)
        // A local function is checked only here, so its signature's mistakes are reported here.
        let errors = declaration.isLocal ? signature.errors.map(invalid) : []
        let body = errors + body(of: syntax, builder: builder(of: declaration), in: scope)
        return TypedFunction(
            receiver: declaration.isLocal ? nil : outer.receiver, parameters: parameters, body: body,
            result: state.result, collectsElements: state.collectsElements)
    }

    /// `enter` gives the scope of an accessor that may or may not change `self`, and any indices that it declares.
    func accessors(
        _ syntax: AccessorsSyntax, type: StaticType, builder: StaticType?,
        enter: (_ isMutating: Bool) -> (scope: Scope, indices: [TypedPattern])
    ) -> TypedAccessors {
        func accessor(_ function: FunctionSyntax?, isGetter: Bool = false) -> TypedFunction? {
            guard let function, function.body != nil else { return nil }
            let (outer, indices) = enter(
                isGetter ? syntax.getterModifiers.contains(.mutating) : !syntax.setterModifiers.contains(.nonmutating))
            let state = Scope.Function(result: isGetter ? type : .void)
            state.isRoot = outer.function.isRoot
            let inner = Scope(inside: outer, function: state)
            let values = function.signature.parameters.map { declare(parameter: $0.name, type, in: inner) }
            let body = body(of: function, builder: isGetter ? builder : nil, in: inner)
            // A local variable's scope is a block of some function, whose `self` is captured.
            return TypedFunction(
                receiver: outer.parent == nil ? outer.receiver : nil, parameters: indices + values, body: body,
                result: state.result, collectsElements: state.collectsElements)
        }
        return TypedAccessors(
            getter: accessor(syntax.getter, isGetter: true), setter: accessor(syntax.setter),
            willSet: accessor(syntax.willSet), didSet: accessor(syntax.didSet))
    }

    private func accessors(_ syntax: AccessorsSyntax, of declaration: ValueDeclaration) -> TypedAccessors {
        guard syntax.getter?.body != nil || syntax.hasObservers else { return TypedAccessors() }
        let signature = signature(of: declaration)
        let type = resolver.normalize(signature.result, in: declaration.context)
        return accessors(syntax, type: type, builder: builder(of: declaration)) { isMutating in
            let scope = scope(for: declaration, isMutating: isMutating)
            scope.function.isRoot = declaration.name == "previews"
            return (scope, declare(signature.parameters, in: scope))
        }
    }

    private func defaultArgument(for parameter: Signature.Parameter, of declaration: ValueDeclaration) -> TypedFunction?
    {
        guard let syntax = parameter.defaultValue else { return nil }
        let scope = scope(for: declaration, isStatic: true)
        let expectation = Expectation(type: normalize(parameter.type, in: scope), builder: parameter.builder)
        var value = convert(infer(syntax, expectation, in: scope), to: expectation.type, in: scope)
        if value?.hasErrors != false {
            // A generic parameter's default value may have a type of its own.
            let inference = Inference(for: .init(declaration: declaration, substitution: [:]), by: self, in: scope)
            value = check(syntax, against: inference.expected(for: parameter.type), in: scope)
        }
        return value.map { TypedFunction(receiver: scope.receiver, returning: $0) }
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
        let requirements = resolver.members(named: declaration.name, of: owner.selfType, in: declaration.context)
            .map(\.declaration).filter { $0.isRequirement && signature(of: $0).labels == labels }
        return requirements.lazy.compactMap { self.builder(among: $0.syntax.attributes, in: $0.context) }.first
    }
}
