// Result builders.
extension Checker {
    /// The library's builders collect their elements themselves. A program's own becomes calls of its functions.
    func build(_ statements: [StatementSyntax], with builder: StaticType, at span: Span, in scope: Scope)
        -> [TypedStatement]
    {
        let inner = Scope(inside: scope)
        guard builder.nominal?.context.isLibrary == true else {
            inner.declare(BuilderTransform.builderName, .metatype(builder))
            let functions = Set(resolver.memberNames(of: builder, in: scope.context))
            return block(BuilderTransform(functions: functions).body(statements, at: span), in: inner)
        }
        inner.purpose = .element(elementType(of: builder, in: scope))
        scope.function.collectsElements = true
        if case .placeholder(let constraints) = scope.function.result {
            scope.function.result = constraints.isEmpty ? .dynamic : .existential(constraints)
        }
        return block(statements, in: inner)
    }

    /// What its `buildExpression` takes.
    func elementType(of builder: StaticType, in scope: Scope) -> StaticType {
        guard let member = resolver.members(named: "buildExpression", of: builder, in: scope.context).first else {
            return .unknown
        }
        return signature(of: member.declaration).parameters.first.map {
            Inference(for: member, by: self, in: scope).expected(for: $0.type)
        } ?? .unknown
    }
}

/// Rewrites a body as calls of a result builder's functions, as Swift's proposal SE-0289 sets out.
private struct BuilderTransform {
    static let builderName = "$builder"

    /// Those that the builder has.
    let functions: Set<String>

    func body(_ statements: [StatementSyntax], at span: Span) -> [StatementSyntax] {
        block(statements, at: span) { functions.contains("buildFinalResult") ? call("buildFinalResult", $0) : $0 }
    }

    /// Statements that return what `finish` makes of the block's combined parts.
    private func block(_ statements: [StatementSyntax], at span: Span, finish: (ExpressionSyntax) -> ExpressionSyntax)
        -> [StatementSyntax]
    {
        var rewritten: [StatementSyntax] = []
        var parts: [ExpressionSyntax] = []
        for statement in statements {
            guard let value = part(for: statement) else {
                rewritten.append(statement)
                continue
            }
            let name = "$part\(statement.span.offset)"
            let variable = VariableSyntax(
                pattern: .binding(name, isMutable: false, value.span), isMutable: false, initial: value,
                accessors: AccessorsSyntax())
            let declaration = DeclarationSyntax(
                .variable(variable), named: name, attributes: [], modifiers: [], at: value.span)
            rewritten.append(StatementSyntax(.declaration(declaration), at: value.span))
            parts.append(ExpressionSyntax(.name(name), at: value.span))
        }
        return rewritten + [StatementSyntax(.return(finish(combine(parts, at: span))), at: span)]
    }

    private func combine(_ parts: [ExpressionSyntax], at span: Span) -> ExpressionSyntax {
        guard functions.contains("buildPartialBlock"), let first = parts.first else {
            return call("buildBlock", parts.map { ArgumentSyntax(value: $0) }, at: span)
        }
        return parts.dropFirst().reduce(call("buildPartialBlock", first, label: "first")) {
            call(
                "buildPartialBlock",
                [ArgumentSyntax(label: "accumulated", value: $0), ArgumentSyntax(label: "next", value: $1)], at: $1.span
            )
        }
    }

    /// Nil for a statement that adds nothing, such as a declaration.
    private func part(for statement: StatementSyntax) -> ExpressionSyntax? {
        let span = statement.span
        switch statement.kind {
        case .expression(let value):
            if case .assignment = value.kind { return nil }
            return functions.contains("buildExpression") ? call("buildExpression", value) : value
        case .if(let conditions, let body, nil): return call("buildOptional", optionalPart(conditions, body, at: span))
        case .if(let conditions, let body, let otherwise?):
            return branch(
                .if(
                    conditions, [alternative(body, 0, of: 2, at: span)],
                    else: [alternative(otherwise, 1, of: 2, at: span)]), at: span)
        case .switch(let subject, let cases):
            let rewritten = cases.enumerated().map {
                CaseSyntax(
                    items: $1.items, body: [alternative($1.body, $0, of: cases.count, at: $1.span)], span: $1.span)
            }
            return branch(.switch(subject, rewritten), at: span)
        case .for(let loop):
            // Each element is matched against the pattern, and one that does not match gives nothing.
            let element = ExpressionSyntax(.name("$element"), at: span)
            let conditions =
                [ConditionSyntax.pattern(loop.pattern, element)] + (loop.condition.map { [.boolean($0)] } ?? [])
            let body = [StatementSyntax(.expression(optionalPart(conditions, loop.body, at: span)), at: span)]
            let signature = FunctionSyntax.Signature(parameters: [ParameterSyntax(name: "$element", span: span)])
            let each = ExpressionSyntax(.closure(FunctionSyntax(signature, body: body, at: span)), at: span)
            return call("buildArray", call(ExpressionSyntax(.member(loop.sequence, "compactMap"), at: span), each))
        default: return nil
        }
    }

    /// The body's parts if the conditions hold, and otherwise nil.
    private func optionalPart(_ conditions: [ConditionSyntax], _ body: [StatementSyntax], at span: Span)
        -> ExpressionSyntax
    {
        let some = run(block(body, at: span) { call(ExpressionSyntax(.name("Optional"), at: span), $0) }, at: span)
        let none = StatementSyntax(.expression(ExpressionSyntax(.null, at: span)), at: span)
        return branch(.if(conditions, [some], else: [none]), at: span)
    }

    /// One of several branches, as a chain of `buildEither`.
    private func alternative(_ body: [StatementSyntax], _ index: Int, of count: Int, at span: Span) -> StatementSyntax {
        let statements = block(body, at: span) { value in
            let own = index < count - 1 ? call("buildEither", value, label: "first") : value
            return (0..<index).reduce(own) { inner, _ in call("buildEither", inner, label: "second") }
        }
        return run(statements, at: span)
    }

    private func run(_ statements: [StatementSyntax], at span: Span) -> StatementSyntax {
        let closure = ExpressionSyntax(
            .closure(FunctionSyntax(FunctionSyntax.Signature(), body: statements, hasReturn: true, at: span)), at: span)
        return StatementSyntax(.expression(ExpressionSyntax(.call(closure, []), at: span)), at: span)
    }

    private func branch(_ kind: StatementSyntax.Kind, at span: Span) -> ExpressionSyntax {
        ExpressionSyntax(.branch(StatementSyntax(kind, at: span)), at: span)
    }

    private func call(_ callee: ExpressionSyntax, _ argument: ExpressionSyntax) -> ExpressionSyntax {
        ExpressionSyntax(.call(callee, [ArgumentSyntax(value: argument)]), at: callee.span)
    }

    private func call(_ function: String, _ argument: ExpressionSyntax, label: String? = nil) -> ExpressionSyntax {
        call(function, [ArgumentSyntax(label: label, value: argument)], at: argument.span)
    }

    private func call(_ function: String, _ arguments: [ArgumentSyntax], at span: Span) -> ExpressionSyntax {
        let callee = ExpressionSyntax(.member(ExpressionSyntax(.name(Self.builderName), at: span), function), at: span)
        return ExpressionSyntax(.call(callee, arguments), at: span)
    }
}
