extension Checker {
    func assignment(of value: ExpressionSyntax, to target: ExpressionSyntax, at span: Span, in scope: Scope)
        -> TypedExpression
    {
        switch target.kind {
        case .name("_"): return TypedExpression(.discard(infer(value, in: scope)), .void, at: span)
        case .chain(let inner):
            return TypedExpression(.chain(assignment(of: value, to: inner, at: span, in: scope)), .void, at: span)
        default:
            // An implicitly unwrapped optional is assigned as the optional that it is.
            var place = infer(target, in: scope)
            if case .forceUnwrap(let implicit) = place.kind, implicit.span == place.span { place = implicit }
            let converted = check(value, against: place.type, in: scope)
            return TypedExpression(.assignment(requiringAssignable(place, in: scope), converted), .void, at: span)
        }
    }

    func requiringAssignable(_ place: TypedExpression, in scope: Scope) -> TypedExpression {
        guard let reason = obstacle(toChanging: place, in: scope) else { return place }
        return .invalid(Diagnostic(reason, at: place.span), [place], type: place.type)
    }

    /// Why a place cannot be changed. Nil if it can.
    func obstacle(toChanging place: TypedExpression, in scope: Scope) -> String? {
        switch place.kind {
        case .invalid, .data("_"), .dynamicMember: return nil
        case .local(let variable):
            guard !variable.isAssignable else { return nil }
            return variable.name == "self"
                ? "'self' is a constant here; use @State, or make the method mutating"
                : "'\(variable.name)' is a constant"
        case .data(let name): return "there is no variable '\(name)'"
        case .tuple(let parts): return parts.lazy.compactMap { self.obstacle(toChanging: $0, in: scope) }.first
        case .tupleElement(let base, _), .forceUnwrap(let base), .chainLink(let base):
            return obstacle(toChanging: base, in: scope)
        case .apply(let path, let roots) where path.type.standard == .keyPath:
            return obstacle(inside: roots[0], in: scope)
        case .property(let reference, let base), .call(let reference, let base, _):
            switch access(to: reference.declaration, through: base, in: scope) {
            case .readOnly:
                return reference.declaration.isProperty
                    ? "'\(reference.declaration.name)' is a constant, or has no setter" : "this value cannot be changed"
            case .nonmutating: return nil
            case .mutating: return base.flatMap { obstacle(inside: $0, in: scope) }
            }
        default: return "this value cannot be changed"
        }
    }

    /// Why a part of a value cannot be changed. That of an object or a type always can.
    func obstacle(inside base: TypedExpression, in scope: Scope) -> String? {
        if case .metatype = base.type { return nil }
        return conforms(base.type, to: .anyObject, in: scope) ? nil : obstacle(toChanging: base, in: scope)
    }

    enum Access {
        case readOnly
        /// Setting it changes the value that has it.
        case mutating
        case nonmutating
    }

    func access(to declaration: ValueDeclaration, through base: TypedExpression?, in scope: Scope) -> Access {
        func access(_ accessors: AccessorsSyntax) -> Access {
            accessors.setter == nil
                ? .readOnly : accessors.setterModifiers.contains(.nonmutating) ? .nonmutating : .mutating
        }
        func ofWrapper(_ name: String, _ property: ValueDeclaration) -> Access? {
            let members = self.property(property).wrapper.map {
                resolver.members(named: name, of: $0.type, in: property.context)
            }
            guard let member = members?.first else { return nil }
            let inner = self.access(to: member.declaration, through: nil, in: scope)
            return inner == .mutating && member.declaration.owner?.isClass == true ? .nonmutating : inner
        }
        switch declaration.kind {
        case .variable(let variable) where variable.accessors.getter != nil: return access(variable.accessors)
        case .variable(let variable):
            if let wrapped = ofWrapper("wrappedValue", declaration) { return wrapped }
            // A wrapper that scenes lack has been reported already.
            guard unknownAttributes(of: declaration.syntax, in: declaration.context).isEmpty else {
                return .nonmutating
            }
            let isOfSelf = if case .local(let receiver)? = base?.kind { receiver.name == "self" } else { false }
            // A constant at the top level may be declared without a value.
            let isBeingMade =
                variable.initial == nil
                && (declaration.owner == nil && !declaration.isLibrary || isOfSelf && scope.function.initializer != nil)
            return variable.isMutable || isBeingMade ? .mutating : .readOnly
        case .wrapper: return .mutating
        case .projection(let property): return ofWrapper("projectedValue", property) ?? .readOnly
        case .subscript(_, let accessors): return access(accessors)
        case .invalid: return .nonmutating
        default: return .readOnly
        }
    }
}
