import CausticLanguage

extension Lowering {
    /// What they declare stays in scope.
    func statements(_ all: [StatementSyntax]) -> [Statement] {
        all.map { Statement(kind(of: $0), at: offset(of: $0.span)) }
    }

    private func block(_ all: [StatementSyntax]) -> [Statement] { scoped { statements(all) } }

    private func kind(of statement: StatementSyntax) -> Statement.Kind {
        func refusing(_ feature: String) -> Statement.Kind { .expression(unsupported(feature, at: statement.span)) }
        switch statement.kind {
        case .expression(let value): return .expression(expression(value))
        case .declaration(let declaration): return kind(ofLocal: declaration)
        case .if(let tests, let body, let otherwise):
            let (conditions, lowered) = scoped { (tests.map(condition), block(body)) }
            return .if(conditions, lowered, else: block(otherwise ?? []))
        case .guard(let tests, let otherwise): return .guard(tests.map(condition), else: block(otherwise))
        case .switch(let subject, let cases): return .switch(expression(subject), cases.map(switchCase))
        case .for(let loop) where !loop.awaits:
            return scoped {
                let sequence = expression(loop.sequence)
                return .for(
                    declare(loop.pattern), loop.type.map(type), in: sequence, where: loop.condition.map(expression),
                    block(loop.body))
            }
        case .while(let tests, let body): return scoped { .while(tests.map(condition), block(body), checksFirst: true) }
        case .repeat(let body, let test): return .while([.boolean(expression(test))], block(body), checksFirst: false)
        case .return(let value): return .return(value.map(expression))
        case .break(nil): return .break
        case .continue(nil): return .continue
        case .invalid(let error): return .expression(Expression(.refused(error), at: offset(of: error.span)))
        case .labelled, .break, .continue: return refusing("a labelled statement")
        case .for: return refusing("'await'")
        case .do: return refusing("'do'")
        case .defer: return refusing("'defer'")
        case .throw: return refusing("'throw'")
        case .fallthrough: return refusing("'fallthrough'")
        }
    }

    private func kind(ofLocal declaration: DeclarationSyntax) -> Statement.Kind {
        func refusing(_ feature: String) -> Statement.Kind { .expression(unsupported(feature, at: declaration.span)) }
        switch declaration.kind {
        case .function(let syntax):
            let traits: DeclarationTraits = declaration.attribute("ViewBuilder") == nil ? [] : .viewBuilder
            return .function(function(named: declaration.name, syntax.signature, body: syntax, traits: traits))
        case .variable(let variable):
            guard declaration.attributes.isEmpty else { return refusing("an attribute on a local variable") }
            guard variable.accessors.getter == nil, !variable.accessors.hasObservers else {
                return refusing("a local variable with accessors")
            }
            let initial = variable.initial.map(expression)
            return .variable(
                declare(variable.pattern), variable.type.map(type) ?? initial?.castType, initial,
                isMutable: variable.isMutable)
        case .invalid(let error): return .expression(Expression(.refused(error), at: offset(of: error.span)))
        case .macro, .other: return .if([], [], else: [])
        default: return refusing("a type inside a function")
        }
    }

    private func switchCase(_ syntax: CaseSyntax) -> SwitchCase {
        scoped {
            let patterns = syntax.items.map { (pattern: declare($0.pattern), where: $0.condition.map(expression)) }
            return SwitchCase(patterns: patterns.isEmpty ? [(.wildcard, nil)] : patterns, body: statements(syntax.body))
        }
    }

    private func condition(_ syntax: ConditionSyntax) -> Condition {
        switch syntax {
        case .boolean(let test): return .boolean(expression(test))
        case .optional(let pattern, let declared, let subject):
            let value = expression(subject)
            return .pattern(.some(declare(pattern)), declared.map(type), value)
        case .pattern(let pattern, let subject):
            let value = expression(subject)
            return .pattern(declare(pattern), nil, value)
        }
    }

    private func declare(_ syntax: PatternSyntax) -> Pattern {
        switch syntax {
        case .wildcard: return .wildcard
        case .binding(let name, let isMutable, _):
            tree.names.insert(name)
            locals.declare(name)
            return .binding(name, isMutable: isMutable)
        case .tuple(let parts, _): return .tuple(parts.map(declare))
        case .enumCase("some", let parts, _) where parts.count == 1: return .some(declare(parts[0]))
        case .enumCase(let name, let parts, _): return .enumCase(name, parts.map(declare))
        case .optional(let wrapped, _): return .some(declare(wrapped))
        case .cast(_, let type): return .expression(unsupported("a type in a pattern", at: type.span))
        case .expression(let value): return .expression(expression(value))
        }
    }
}
