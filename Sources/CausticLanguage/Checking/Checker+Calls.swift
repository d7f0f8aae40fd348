// Calls, subscripts and operators.
extension Checker {
    func call(_ callee: ExpressionSyntax, _ arguments: [ArgumentSyntax], _ expectation: Expectation, in scope: Scope)
        -> TypedExpression
    {
        let span = callee.span
        // A closure that is called at once returns what is wanted of the call.
        if case .closure = callee.kind, arguments.isEmpty, !expectation.type.isPlaceholder {
            let closure = infer(callee, expecting: .function([], expectation.type), in: scope)
            return call(closure, [], expecting: expectation.type, in: scope)
        }
        switch lookUp(callee, expectation, isCalled: true, in: scope) {
        case .value(let value): return call(value, arguments, expecting: expectation.type, in: scope)
        case .dynamic(let name, let base): return dynamicCall(name, on: base, arguments, at: span, in: scope)
        case .overloads(let name, let candidates, let labels):
            let labelled =
                labels.map { zip($0, arguments).map { ArgumentSyntax(label: $0, value: $1.value) } } ?? arguments
            let functions = candidates.filter { !$0.declaration.isProperty }
            let direct =
                functions.isEmpty
                ? nil
                : resolveCall(
                    Call(name: name, candidates: functions, arguments: labelled, span: span),
                    expecting: expectation.type, in: scope)
            if let direct, direct.error == nil || functions.count == candidates.count { return direct }
            // A property may hold a function.
            let held = value(
                of: .overloads(name, candidates.filter(\.declaration.isProperty)), at: span, expecting: .unknown,
                in: scope)
            let indirect = call(held, arguments, expecting: expectation.type, in: scope)
            return indirect.error == nil ? indirect : direct ?? indirect
        }
    }

    func element(
        of base: TypedExpression, _ arguments: [ArgumentSyntax], at span: Span, expecting expected: StaticType,
        in scope: Scope
    ) -> TypedExpression {
        guard base.type != .dynamic else { return dynamicCall("subscript", on: base, arguments, at: span, in: scope) }
        if arguments.count == 1, arguments[0].label == "keyPath" {
            let path = check(arguments[0].value, against: resolver.type(.keyPath, of: base.type, .unknown), in: scope)
            return TypedExpression(.apply(path, [base]), path.type.parts.last?.settled ?? .dynamic, at: span)
        }
        let found = candidates(named: "subscript", on: base, in: scope)
        guard !found.isEmpty else {
            let error =
                base.type.wrapped == nil
                ? Diagnostic("\(base.type) has no subscript", at: span) : notUnwrapped(base.type, at: span)
            return .invalid(error, [base])
        }
        let own = resolveCall(
            Call(name: "subscript", candidates: found, arguments: arguments, span: span), expecting: expected, in: scope
        )
        // As in `$items[0]`.
        return own.error == nil ? own : dynamicMemberLookup(.subscript(arguments), of: base, at: span, in: scope) ?? own
    }

    func infix(
        _ name: String, _ left: ExpressionSyntax, _ right: ExpressionSyntax, as syntax: ExpressionSyntax,
        expecting expected: StaticType, in scope: Scope
    ) -> TypedExpression {
        if Precedence.standard(ofOperator: name) == .default, left.isInfix || right.isInfix,
            !syntax.span.file.declares(operator: name)
        {
            let advice = "another file declares '\(name)', so its precedence is not known here; add brackets"
            return .invalid(Diagnostic(advice, at: syntax.span))
        }
        guard Precedence.standard(ofOperator: name) == .assignment else {
            return operation(name, on: [left, right], as: syntax, expecting: expected, in: scope)
        }
        if case .chain(let inner) = left.kind {
            return infer(
                ExpressionSyntax(
                    .chain(ExpressionSyntax(.infix(name, inner, right), at: syntax.span)), at: syntax.span), in: scope)
        }
        let place = ExpressionSyntax(.inOut(left), at: syntax.span)
        return operation(name, on: [place, right], as: syntax, expecting: expected, in: scope)
    }

    func operation(
        _ name: String, on operands: [ExpressionSyntax], as syntax: ExpressionSyntax, expecting expected: StaticType,
        in scope: Scope
    ) -> TypedExpression {
        let isPostfix = if case .postfix = syntax.kind { true } else { false }
        let candidates = operators(named: name, in: scope).filter {
            signature(of: $0.declaration).parameters.count == operands.count
                && $0.declaration.syntax.modifiers.contains(.postfix) == isPostfix
        }
        guard !candidates.isEmpty else { return .invalid(.unsupported("the operator '\(name)'", at: syntax.span)) }
        let call = Call(
            name: name, candidates: candidates, arguments: operands.map { ArgumentSyntax(value: $0) }, span: syntax.span
        )
        return resolveCall(call, expecting: expected, in: scope)
    }

    /// An operator is found wherever it is declared, whichever type holds it.
    func operators(named name: String, in scope: Scope) -> [Candidate] {
        let members = resolver.operators(named: name).filter { $0.syntax.isVisible(from: scope.context.file) }.map {
            declaration in
            let open = (declaration.owner?.parameters ?? []).map { ($0, StaticType.unknown) }
            return Candidate(
                member: .init(declaration: declaration, substitution: Dictionary(uniqueKeysWithValues: open)), base: nil
            )
        }
        return members + globalCandidates(named: name, in: scope)
    }

    func call(
        _ callee: TypedExpression, _ arguments: [ArgumentSyntax], expecting expected: StaticType, in scope: Scope
    ) -> TypedExpression {
        let span = callee.span
        switch callee.type {
        case .dynamic, .metatype(.dynamic):
            return dynamicCall("callAsFunction", on: callee, arguments, at: span, in: scope)
        case .function(let parameters, let result):
            guard parameters.count == arguments.count else {
                return .invalid(
                    Diagnostic("the function takes \(parameters.count) arguments, not \(arguments.count)", at: span),
                    [callee], type: result)
            }
            return TypedExpression(
                .apply(callee, zip(arguments, parameters).map { check($0.value, against: $1, in: scope) }), result,
                at: span)
        case .metatype(let type):
            let initializers = candidates(named: "init", on: callee, in: scope)
            guard !initializers.isEmpty else {
                return .invalid(
                    Diagnostic("\(type) has no initialiser that a scene can call", at: span), type: type.settled)
            }
            let made = resolveCall(
                Call(name: "init", candidates: initializers, arguments: arguments, span: span), expecting: expected,
                in: scope)
            // In `Diagonal(spacing: 2) { … }`, the closure may be for the new value's `callAsFunction`.
            guard made.error != nil, arguments.last?.isTrailing == true,
                !resolver.members(named: "callAsFunction", of: type, in: scope.context).isEmpty
            else { return made }
            let bare = resolveCall(
                Call(
                    name: "init", candidates: initializers, arguments: arguments.filter { !$0.isTrailing }, span: span),
                expecting: .unknown, in: scope)
            return call(bare, arguments.filter(\.isTrailing), expecting: expected, in: scope)
        default:
            let found = candidates(named: "callAsFunction", on: callee, in: scope)
            guard found.isEmpty else {
                return resolveCall(
                    Call(name: "callAsFunction", candidates: found, arguments: arguments, span: span),
                    expecting: expected, in: scope)
            }
            let isOptional = callee.type.wrapped?.isFunction == true
            return .invalid(
                isOptional
                    ? notUnwrapped(callee.type, at: span)
                    : Diagnostic("\(callee.type) is no function, so it cannot be called", at: span), [callee])
        }
    }

    /// Without arguments, it reads a property.
    func dynamicCall(
        _ name: String, on base: TypedExpression?, _ arguments: [ArgumentSyntax]?, at span: Span, in scope: Scope
    ) -> TypedExpression {
        let member = DynamicMember(name, arguments, at: span, checkedBy: self, in: scope)
        let use = TypedExpression(.dynamicMember(member, of: base), .dynamic, at: span)
        // A chain that starts with a mistake is that mistake.
        return base?.error.map { .invalid($0, [use]) } ?? use
    }
}

extension ExpressionSyntax {
    fileprivate var isInfix: Bool { if case .infix = kind { true } else { false } }
}

extension SourceFile {
    fileprivate func declares(operator name: String) -> Bool { bytes.contains("infix operator \(name)".utf8) }
}
