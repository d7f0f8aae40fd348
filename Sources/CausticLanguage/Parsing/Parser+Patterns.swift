extension Parser {
    /// A name, `_`, or a tuple of those.
    func bindingPattern(isMutable: Bool) throws -> PatternSyntax {
        let start = span
        guard take("(") else {
            return take("_") ? .wildcard : .binding(try name(of: "a variable"), isMutable: isMutable, start)
        }
        let parts = try nested {
            try list(until: ")") {
                if current.isWord, peek().is(":") {
                    advance()
                    advance()
                }
                return try bindingPattern(isMutable: isMutable)
            }
        }
        return parts.count == 1 ? parts[0] : .tuple(parts, start)
    }

    /// A pattern that may fail to match. It is read as an expression, since only its end may show what it is.
    func matchingPattern() throws -> PatternSyntax {
        try with(ExpressionContext(allowsTrailingClosure: false, isPattern: true), operand).pattern
    }
}

extension ExpressionSyntax {
    private enum Specifier {
        case `let`, `var`
    }

    /// Under a `let` or a `var`, a bare name is a new variable.
    private func pattern(specifier: Specifier?) -> PatternSyntax {
        switch kind {
        case .name("_"): return .wildcard
        case .name(let name) where specifier != nil: return .binding(name, isMutable: specifier == .var, span)
        case .binding(let inner, let isMutable): return inner.pattern(specifier: isMutable ? .var : .let)
        case .parenthesized(let inner): return inner.pattern(specifier: specifier)
        case .tuple(let parts): return .tuple(parts.map { $0.value.pattern(specifier: specifier) }, span)
        case .cast(let inner, let type, .coercion): return .cast(inner.pattern(specifier: specifier), type)
        case .chainLink(let wrapped): return .optional(wrapped.pattern(specifier: specifier), span)
        case .chain(let inner):
            guard case .chainLink = inner.kind else { return .expression(self) }
            return inner.pattern(specifier: specifier)
        case .call(let callee, let arguments):
            switch callee.kind {
            case .implicitMember(let name), .member(_, let name):
                return .enumCase(name, arguments.map { $0.value.pattern(specifier: specifier) }, self)
            default: return .expression(self)
            }
        default: return .expression(self)
        }
    }

    fileprivate var pattern: PatternSyntax { pattern(specifier: nil) }
}
