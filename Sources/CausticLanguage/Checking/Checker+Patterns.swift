extension Checker {
    /// Declares its variables in the scope.
    func pattern(_ syntax: PatternSyntax, matching type: StaticType, isAssignedLater: Bool = false, in scope: Scope)
        -> TypedPattern
    {
        switch syntax {
        case .wildcard: return .wildcard
        case .binding(let name, let isMutable, _):
            if scope.sharesBindings, let shared = scope.variables[name] { return .binding(shared) }
            return .binding(scope.declare(name, type, isAssignable: isMutable || isAssignedLater))
        case .tuple(let parts, let span):
            if let wrapped = type.wrapped { return .unwrapped(pattern(syntax, matching: wrapped, in: scope)) }
            guard type.isTuple(of: parts.count) || type == .dynamic else {
                return invalid(syntax, Diagnostic("\(type) is no tuple of \(parts.count) parts", at: span), in: scope)
            }
            return .tuple(
                parts.indices.map {
                    pattern(
                        parts[$0], matching: type == .dynamic ? type : type.parts[$0], isAssignedLater: isAssignedLater,
                        in: scope)
                })
        case .optional(let inner, let span):
            guard let wrapped = type == .dynamic ? type : type.wrapped else {
                return invalid(syntax, Diagnostic("\(type) is no optional", at: span), in: scope)
            }
            return .unwrapped(pattern(inner, matching: wrapped, in: scope))
        case .cast(let inner, let written):
            do {
                let target = try resolve(written, in: scope).settled
                return .cast(pattern(inner, matching: target, in: scope), to: target)
            } catch {
                return invalid(syntax, error, in: scope)
            }
        case .enumCase(let name, let parts, let call):
            guard case .call(let callee, _) = call.kind else { return .wildcard }
            if let found = enumCase(name, spelled: callee, parts, matching: type, in: scope) { return found }
            if type == .dynamic, case .implicitMember = callee.kind {
                return .namedCase(name, parts.map { pattern($0, matching: .dynamic, in: scope) })
            }
            guard !syntax.names.isEmpty else { return test(call, matching: type, in: scope) }
            return invalid(
                syntax, unknownMember(name, of: .metatype(type.unwrapped), at: callee.span, in: scope), in: scope)
        case .expression(let value):
            switch value.kind {
            case .implicitMember(let name), .member(_, let name):
                return enumCase(name, spelled: value, nil, matching: type, in: scope)
                    ?? test(value, matching: type, in: scope)
            default: return test(value, matching: type, in: scope)
            }
        }
    }

    /// A value that no case matches, as a message names it. Nil if there is none, or if that is too hard to tell.
    func missingCase(among cases: [TypedCase], of type: StaticType) -> String? {
        let items = cases.flatMap(\.items)
        guard items.flatMap(\.expressions).allSatisfy({ $0.score.errors == 0 }) else { return nil }
        var covered: Set<String> = []
        for item in items where item.condition == nil {
            switch item.pattern {
            case .wildcard, .binding, .cast: return nil
            case .enumCase(let declaration, _): covered.insert(declaration.name)
            default: break
            }
        }
        if [.int, .double, .string, .character].contains(type.standard) { return "other values; add a 'default'" }
        guard let nominal = type.nominal, nominal.syntax.keyword == .enum, !nominal.context.isLibrary else {
            return nil
        }
        let all = nominal.syntax.members.filter { if case .enumCase = $0.kind { true } else { false } }
        return all.first { !covered.contains($0.name) }.map { "'.\($0.name)'" }
    }

    /// Nil if the name is no case's.
    private func enumCase(
        _ name: String, spelled: ExpressionSyntax, _ parts: [PatternSyntax]?, matching type: StaticType, in scope: Scope
    ) -> TypedPattern? {
        var owner = type
        if case .member(let base, _) = spelled.kind {
            guard case .metatype(let written)? = typeValue(base, in: scope)?.type else { return nil }
            owner = written.filled(from: type).settled
        }
        let members = resolver.members(named: name, of: owner, in: scope.context)
        guard let member = members.first(where: { if case .enumCase = $0.declaration.kind { true } else { false } })
        else {
            return type.wrapped.flatMap { enumCase(name, spelled: spelled, parts, matching: $0, in: scope) }.map {
                .unwrapped($0)
            }
        }
        let payload = signature(of: member.declaration).parameters.map {
            StaticType.Element(label: $0.label, type: substitute($0.type, member.substitution, in: scope))
        }
        var typed: [TypedPattern] = []
        if let parts, parts.count == payload.count {
            typed = zip(parts, payload).map { pattern($0, matching: $1.type, in: scope) }
        } else if let parts {
            // One pattern may stand for the whole payload, and several for the parts of a payload that is one tuple.
            let whole = payload.count == 1 ? payload[0].type : .tuple(payload)
            typed = [pattern(parts.count == 1 ? parts[0] : .tuple(parts, spelled.span), matching: whole, in: scope)]
        }
        let found = TypedPattern.enumCase(member.declaration, typed)
        return owner == type ? found : type.wrapped == owner ? .unwrapped(found) : .cast(found, to: owner)
    }

    private func test(_ syntax: ExpressionSyntax, matching type: StaticType, in scope: Scope) -> TypedPattern {
        let inner = Scope(inside: scope)
        let variable = inner.declare("$match", type)
        let comparison = ExpressionSyntax(
            .infix("~=", syntax, ExpressionSyntax(.name(variable.name), at: syntax.span)), at: syntax.span)
        return .test(variable, check(comparison, against: resolver.type(.bool), in: inner))
    }

    /// Its variables are still declared, so that their uses are no further mistakes.
    private func invalid(_ syntax: PatternSyntax, _ error: Diagnostic, in scope: Scope) -> TypedPattern {
        for name in syntax.names { scope.declare(name, .dynamic, isAssignable: true) }
        return .test(LocalVariable("$match", .dynamic), .invalid(error))
    }
}
