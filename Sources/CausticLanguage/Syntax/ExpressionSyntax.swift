/// Something that has a value, as it is written.
package final class ExpressionSyntax: Sendable {
    package enum Kind: Sendable {
        /// With its sign.
        case integer(Int128)
        case real(Double)
        case boolean(Bool)
        case null
        case string([Segment])
        case regex

        /// It may be `self`, `_` or an operator, as in `reduce(0, +)`.
        case name(String)
        case `super`
        /// As in `.red`.
        case implicitMember(String)
        case member(ExpressionSyntax, String)
        /// As in `Array<Int>`.
        case specialized(ExpressionSyntax, [TypeSyntax])
        /// A function by its labels, as in `min(by:)`.
        case compoundName(ExpressionSyntax, labels: [String?])
        /// A type that no other expression could spell, such as `any View`.
        case type(TypeSyntax)

        case call(ExpressionSyntax, [ArgumentSyntax])
        case `subscript`(ExpressionSyntax, [ArgumentSyntax])
        case forceUnwrap(ExpressionSyntax)
        /// The `?` of an optional chain.
        case chainLink(ExpressionSyntax)
        /// A whole optional chain, which is nil if any of its links is.
        case chain(ExpressionSyntax)

        case array([ExpressionSyntax])
        case dictionary([(key: ExpressionSyntax, value: ExpressionSyntax)])
        /// Any number of elements but one without a label.
        case tuple([ArgumentSyntax])
        case parenthesized(ExpressionSyntax)
        case closure(FunctionSyntax)
        case keyPath(root: TypeSyntax?, [KeyPathStep])

        case prefix(String, ExpressionSyntax)
        case postfix(String, ExpressionSyntax)
        /// It may be a compound assignment, such as `+=`.
        case infix(String, ExpressionSyntax, ExpressionSyntax)
        case assignment(ExpressionSyntax, ExpressionSyntax)
        case ternary(ExpressionSyntax, ExpressionSyntax, ExpressionSyntax)
        case cast(ExpressionSyntax, TypeSyntax, Cast)
        /// As in `&path`.
        case inOut(ExpressionSyntax)
        case `try`(ExpressionSyntax, Try)
        case `await`(ExpressionSyntax)

        /// An `if` or a `switch` that gives a value.
        case branch(StatementSyntax)
        /// With its `#`.
        case macro(String, [ArgumentSyntax])
        /// A `let` or a `var` inside a pattern, before that is converted to a `PatternSyntax`.
        case binding(ExpressionSyntax, isMutable: Bool)
    }

    package enum Segment: Sendable {
        case text(String)
        case interpolation([ArgumentSyntax])
    }

    package enum KeyPathStep: Sendable {
        case member(String, Span)
        case `subscript`([ArgumentSyntax])
        case chainLink
        case forceUnwrap
    }

    /// `as`, `as?`, `as!` and `is`.
    package enum Cast: Sendable {
        case coercion, conditional, forced, test
    }

    /// `try`, `try?` and `try!`.
    package enum Try: Sendable {
        case plain, optional, forced
    }

    package let kind: Kind
    /// Where an error about it points: at an operator, a member's name, or the name of what is called.
    package let span: Span

    package init(_ kind: Kind, at span: Span) {
        self.kind = kind
        self.span = span
    }
}

package struct ArgumentSyntax: Sendable {
    package var label: String?
    package var value: ExpressionSyntax
    /// A closure after the brackets.
    package var isTrailing = false
}
