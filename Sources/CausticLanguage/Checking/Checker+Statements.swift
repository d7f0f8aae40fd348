extension Checker {
    /// The scope has the function's parameters, and its result.
    func body(of syntax: FunctionSyntax, builder: StaticType?, in scope: Scope) -> [TypedStatement] {
        let statements = syntax.body ?? []
        if let builder, !syntax.hasReturn { return build(statements, with: builder, at: syntax.span, in: scope) }
        let function = scope.function
        if statements.count == 1, function.result != .void, function.initializer == nil,
            let value = statements[0].asExpression
        {
            let returned = statement(StatementSyntax(.return(value), at: value.span), in: scope)
            // A closure's `if` need not give a value.
            let isBranch = if case .branch = value.kind { true } else { false }
            if !isBranch || returned.errorCount == 0 || function.result != .dynamic { return [returned] }
        }
        let checked = block(statements, in: scope)
        if function.result.isPlaceholder { function.result = .void }
        let needsValue =
            function.result != .void && function.result != .dynamic && function.result.standard != .never
            && function.initializer == nil
        guard needsValue, checked.mayEndNormally else { return checked }
        return checked + [invalid(Diagnostic("this may end without a 'return' of \(function.result)", at: syntax.span))]
    }

    /// Its types and functions may be used before they are declared.
    func block(_ statements: [StatementSyntax], in outer: Scope) -> [TypedStatement] {
        let declarations = statements.compactMap {
            if case .declaration(let declaration) = $0.kind { declaration } else { nil }
        }
        let types = declarations.filter(\.declaresType)
        let context = types.isEmpty ? outer.context : DeclarationContext(in: outer.context)
        for type in types { context.localTypes[type.name] = type }
        let scope = Scope(inside: outer, context: context)
        for declaration in declarations {
            guard case .function = declaration.kind,
                let function = ValueDeclaration(declaration, in: DeclarationContext(in: context))
            else { continue }
            scope.functions[declaration.name, default: []].append(function)
        }
        return statements.map { statement($0, in: scope) }
    }

    func statement(_ syntax: StatementSyntax, in scope: Scope) -> TypedStatement {
        TypedStatement(kind(of: syntax, in: scope), at: syntax.span)
    }

    func invalid(_ error: Diagnostic) -> TypedStatement { TypedStatement(.expression(.invalid(error)), at: error.span) }

    private func kind(of syntax: StatementSyntax, in scope: Scope) -> TypedStatement.Kind {
        switch syntax.kind {
        case .expression(let value): return kind(ofLone: value, in: scope)
        case .declaration(let declaration): return kind(ofLocal: declaration, in: scope)
        case .if(let tests, let body, let otherwise):
            let inner = Scope(inside: scope)
            return .if(
                tests.map { condition($0, in: inner) }, block(body, in: inner), else: block(otherwise ?? [], in: scope))
        case .guard(let tests, let otherwise):
            let fallback = block(otherwise, in: effectScope(inside: scope))
            let exit =
                fallback.mayEndNormally
                ? [invalid(Diagnostic("the 'else' of a 'guard' must leave its block", at: syntax.span))] : []
            return .guard(tests.map { condition($0, in: scope) }, else: fallback + exit)
        case .switch(let value, let cases):
            return switchStatement(on: infer(value, in: scope), cases, at: syntax.span, in: scope)
        case .for(let loop): return forLoop(loop, in: scope)
        case .while(let tests, let body):
            let inner = Scope(inside: scope)
            return .while(tests.map { condition($0, in: inner) }, block(body, in: inner), checksFirst: true)
        case .repeat(let body, let test):
            return .while([condition(.boolean(test), in: scope)], block(body, in: scope), checksFirst: false)
        case .do(let body, let catches):
            let inner = Scope(inside: scope)
            inner.catchesErrors = !catches.isEmpty
            // A function may name the type that it throws, so the type of `error` is left open.
            return .do(
                block(body, in: inner),
                catches: catches.map { typedCase($0, on: .dynamic, defaultName: "error", in: scope) })
        case .defer(let body): return .defer(block(body, in: effectScope(inside: scope)))
        case .labelled(let label, let inner): return .labelled(label, statement(inner, in: scope))
        case .return(let value): return returning(value, at: syntax.span, in: scope)
        case .throw(let value):
            let error = check(value, against: value.dependsOnContext ? .dynamic : resolver.type(.error), in: scope)
            return .throw(scope.handlesErrors ? error : .invalid(unhandledError(at: syntax.span), [error]))
        case .break(let label): return .break(label: label)
        case .continue(let label): return .continue(label: label)
        case .fallthrough: return .fallthrough
        case .invalid(let error): return .expression(.invalid(error))
        }
    }

    private func effectScope(inside scope: Scope) -> Scope {
        let inner = Scope(inside: scope)
        inner.purpose = .effect
        return inner
    }

    private func kind(ofLone syntax: ExpressionSyntax, in scope: Scope) -> TypedStatement.Kind {
        switch scope.purpose {
        case .effect: return .expression(infer(syntax, in: scope))
        case .yield(let branch): return .yield(result(syntax, of: branch, in: scope))
        case .element(let type):
            let value = infer(syntax, expecting: type, in: scope)
            // A script's statements stand among its views.
            if value.type == .void || value.type.wrapped == .void { return .expression(value) }
            if scope.function.isRoot, value.isCallOfFunction, score(converting: value.type, to: type, in: scope) == nil
            {
                return .expression(value)
            }
            return .element(check(syntax, against: type, in: scope))
        }
    }

    /// The first value fills the placeholders of the function's result.
    private func result(_ syntax: ExpressionSyntax, of function: Scope.Function, in scope: Scope) -> TypedExpression {
        let value = check(syntax, against: function.result, in: scope)
        if value.type.standard != .never { function.result = function.result.filled(from: value.type) }
        return value
    }

    private func returning(_ value: ExpressionSyntax?, at span: Span, in scope: Scope) -> TypedStatement.Kind {
        let function = scope.function
        if let value { return .return(result(value, of: function, in: scope)) }
        if function.result.isPlaceholder { function.result = .void }
        let isBare = function.result == .void || function.result == .dynamic || function.initializer != nil
        return .return(
            isBare ? nil : .invalid(Diagnostic("this 'return' needs a value of \(function.result)", at: span)))
    }

    private func condition(_ syntax: ConditionSyntax, in scope: Scope) -> TypedCondition {
        // What it declares must not change the answers that are remembered for this scope.
        let reading = Scope(inside: scope)
        switch syntax {
        case .boolean(let test):
            return TypedCondition(pattern: nil, value: check(test, against: resolver.type(.bool), in: reading))
        case .pattern(let pattern, let subject):
            let value = infer(subject, in: reading)
            return TypedCondition(pattern: self.pattern(pattern, matching: value.type.settled, in: scope), value: value)
        case .optional(let pattern, let written, let subject):
            var value: TypedExpression
            do {
                let declared = try written.map { type throws(Diagnostic) in try resolve(type, in: scope) }
                let wanted = resolver.type(.optional, of: declared ?? .unknown)
                value =
                    declared == nil
                    ? infer(subject, expecting: wanted, in: reading) : check(subject, against: wanted, in: reading)
            } catch {
                value = .invalid(error)
            }
            if value.type.wrapped == nil, value.type != .dynamic, value.score.errors == 0 {
                value = .invalid(
                    Diagnostic("'if let' needs an optional, not \(value.type)", at: subject.span), [value],
                    type: value.type)
            }
            return TypedCondition(
                pattern: .unwrapped(
                    self.pattern(pattern, matching: (value.type.wrapped ?? value.type).settled, in: scope)),
                value: value)
        }
    }

    private func forLoop(_ loop: ForSyntax, in scope: Scope) -> TypedStatement.Kind {
        let declared = loop.type.flatMap { try? resolve($0, in: scope) }
        let constraint = Constraint(
            nominal: resolver.nominal(.sequence), associatedTypes: declared.map { ["Element": $0] } ?? [:])
        let sequence = check(loop.sequence, against: .placeholder([constraint]), in: scope)
        let element = normalize(resolver.associatedType("Element", of: sequence.type, in: scope.context), in: scope)
        let inner = Scope(inside: scope)
        let pattern = pattern(loop.pattern, matching: element.settled, in: inner)
        let condition = loop.condition.map { check($0, against: resolver.type(.bool), in: inner) }
        return .for(TypedCase.Item(pattern: pattern, condition: condition), in: sequence, block(loop.body, in: inner))
    }

    private func switchStatement(on subject: TypedExpression, _ cases: [CaseSyntax], at span: Span, in scope: Scope)
        -> TypedStatement.Kind
    {
        let checked = cases.map { typedCase($0, on: subject.type.settled, in: scope) }
        guard let missing = missingCase(among: checked, of: subject.type) else { return .switch(subject, checked) }
        return .switch(
            .invalid(Diagnostic("the switch has no case for \(missing)", at: span), [subject], type: subject.type),
            checked)
    }

    private func typedCase(_ syntax: CaseSyntax, on type: StaticType, defaultName: String? = nil, in scope: Scope)
        -> TypedCase
    {
        let inner = Scope(inside: scope)
        inner.sharesBindings = true
        var items = syntax.items.map { item in
            let pattern = pattern(item.pattern, matching: type, in: inner)
            return TypedCase.Item(
                pattern: pattern,
                condition: item.condition.map { check($0, against: resolver.type(.bool), in: Scope(inside: inner)) })
        }
        if items.isEmpty {
            items = [
                TypedCase.Item(
                    pattern: defaultName.map { .binding(inner.declare($0, type)) } ?? .wildcard, condition: nil)
            ]
        }
        return TypedCase(items: items, body: block(syntax.body, in: inner))
    }
}

extension StatementSyntax {
    /// What it gives if it is all of a body.
    fileprivate var asExpression: ExpressionSyntax? {
        if case .expression(let value) = kind { return value }
        return branchValues == nil ? nil : ExpressionSyntax(.branch(self), at: span)
    }
}

extension TypedExpression {
    fileprivate var isCallOfFunction: Bool {
        switch kind {
        case .call(let reference, _, _):
            if case .function = reference.declaration.kind { true } else { reference.declaration.fullName == "Task" }
        case .try(let inner, _), .chain(let inner): inner.isCallOfFunction
        case .apply: true
        default: false
        }
    }
}
