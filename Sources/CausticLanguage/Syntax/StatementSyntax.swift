package final class StatementSyntax: Sendable {
    package enum Kind: Sendable {
        case expression(ExpressionSyntax)
        case declaration(DeclarationSyntax)
        /// An `else if` is an `else` that holds one `if`.
        case `if`([ConditionSyntax], [StatementSyntax], else: [StatementSyntax]?)
        case `guard`([ConditionSyntax], else: [StatementSyntax])
        case `switch`(ExpressionSyntax, [CaseSyntax])
        case `for`(ForSyntax)
        case `while`([ConditionSyntax], [StatementSyntax])
        case `repeat`([StatementSyntax], while: ExpressionSyntax)
        case `do`([StatementSyntax], catches: [CaseSyntax])
        case `defer`([StatementSyntax])
        case labelled(String, StatementSyntax)
        case `return`(ExpressionSyntax?)
        case `throw`(ExpressionSyntax)
        case `break`(label: String?)
        case `continue`(label: String?)
        case `fallthrough`
        /// What could not be parsed. It is an error only if it is reached.
        case invalid(Diagnostic)
    }

    package let kind: Kind
    package let span: Span

    package init(_ kind: Kind, at span: Span) {
        self.kind = kind
        self.span = span
    }
}

package enum ConditionSyntax: Sendable {
    case boolean(ExpressionSyntax)
    /// As in `if let`. The type is that of the unwrapped value.
    case optional(PatternSyntax, TypeSyntax?, ExpressionSyntax)
    /// As in `if case`.
    case pattern(PatternSyntax, ExpressionSyntax)
}

/// A case of a `switch`, or a `catch`.
package struct CaseSyntax: Sendable {
    package struct Item: Sendable {
        package let pattern: PatternSyntax
        package let condition: ExpressionSyntax?
    }

    /// Empty for `default`, and for a `catch` with no pattern.
    package let items: [Item]
    package let body: [StatementSyntax]
    package let span: Span
}

package struct ForSyntax: Sendable {
    package let pattern: PatternSyntax
    package let type: TypeSyntax?
    package let sequence: ExpressionSyntax
    package let condition: ExpressionSyntax?
    package let body: [StatementSyntax]
    package let awaits: Bool
}

package indirect enum PatternSyntax: Sendable {
    case wildcard
    case binding(String, isMutable: Bool, Span)
    case tuple([PatternSyntax], Span)
    /// As in `.circle(let radius)`. The expression is the whole call, in case the name is a function's and no case's.
    case enumCase(String, [PatternSyntax], ExpressionSyntax)
    /// As in `x?`.
    case optional(PatternSyntax, Span)
    /// As in `let x as Int`, or with a wildcard `is Int`.
    case cast(PatternSyntax, TypeSyntax)
    case expression(ExpressionSyntax)

    /// The variables that it declares.
    package var names: [String] {
        switch self {
        case .binding(let name, _, _): [name]
        case .tuple(let parts, _), .enumCase(_, let parts, _): parts.flatMap(\.names)
        case .optional(let inner, _), .cast(let inner, _): inner.names
        case .wildcard, .expression: []
        }
    }
}
