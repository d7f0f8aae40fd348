package struct TypedStatement {
    package indirect enum Kind {
        case expression(TypedExpression)
        /// One of the parts that a result builder of the library collects.
        case element(TypedExpression)
        /// The value of a branch of an `if` or a `switch` that is an expression.
        case yield(TypedExpression)
        case variable(TypedPattern, TypedExpression?)
        /// A local function, or a local variable's accessors. One that has observers has storage too.
        case functions([TypedFunction], storage: TypedStatement? = nil)
        case `if`([TypedCondition], [TypedStatement], else: [TypedStatement])
        case `guard`([TypedCondition], else: [TypedStatement])
        case `switch`(TypedExpression, [TypedCase])
        case `for`(TypedCase.Item, in: TypedExpression, [TypedStatement])
        case `while`([TypedCondition], [TypedStatement], checksFirst: Bool)
        case `do`([TypedStatement], catches: [TypedCase])
        case `defer`([TypedStatement])
        case labelled(String, TypedStatement)
        case `return`(TypedExpression?)
        case `throw`(TypedExpression)
        case `break`(label: String?)
        case `continue`(label: String?)
        case `fallthrough`
    }

    package let kind: Kind
    package let span: Span
    let errorCount: Int

    /// Whether a result builder collects it, or a statement inside it.
    package var hasElements: Bool {
        if case .element = kind { true } else { kind.statements.contains(where: \.hasElements) }
    }

    init(_ kind: Kind, at span: Span) {
        self.kind = kind
        self.span = span
        errorCount =
            kind.expressions.reduce(0) { $0 + $1.score.errors } + kind.statements.reduce(0) { $0 + $1.errorCount }
    }
}

extension TypedStatement.Kind {
    /// The expressions directly inside it.
    var expressions: [TypedExpression] {
        switch self {
        case .expression(let value), .element(let value), .yield(let value), .throw(let value): [value]
        case .return(let value): value.map { [$0] } ?? []
        case .variable(let pattern, let value): pattern.expressions + (value.map { [$0] } ?? [])
        case .if(let conditions, _, _), .guard(let conditions, _), .while(let conditions, _, _):
            conditions.flatMap { ($0.pattern?.expressions ?? []) + [$0.value] }
        case .switch(let subject, let cases): [subject] + cases.flatMap(\.items).flatMap(\.expressions)
        case .for(let item, let sequence, _): [sequence] + item.expressions
        case .do(_, let catches): catches.flatMap(\.items).flatMap(\.expressions)
        case .functions, .defer, .labelled, .break, .continue, .fallthrough: []
        }
    }

    /// The patterns directly inside it.
    var patterns: [TypedPattern] {
        switch self {
        case .variable(let pattern, _): [pattern]
        case .if(let conditions, _, _), .guard(let conditions, _), .while(let conditions, _, _):
            conditions.compactMap(\.pattern)
        case .switch(_, let cases), .do(_, let cases): cases.flatMap(\.items).map(\.pattern)
        case .for(let item, _, _): [item.pattern]
        default: []
        }
    }

    /// The statements directly inside it.
    var statements: [TypedStatement] {
        switch self {
        case .if(_, let body, let otherwise): body + otherwise
        case .guard(_, let body), .for(_, _, let body), .while(_, let body, _), .defer(let body): body
        case .switch(_, let cases): cases.flatMap(\.body)
        case .do(let body, let catches): body + catches.flatMap(\.body)
        case .functions(let functions, let storage): (storage.map { [$0] } ?? []) + functions.flatMap(\.body)
        case .labelled(_, let inner): [inner]
        case .expression, .element, .yield, .variable, .return, .throw, .break, .continue, .fallthrough: []
        }
    }
}

/// Without a pattern, the value is a Boolean.
package struct TypedCondition {
    package let pattern: TypedPattern?
    package let value: TypedExpression
}

package struct TypedCase {
    package struct Item {
        package let pattern: TypedPattern
        package let condition: TypedExpression?

        var expressions: [TypedExpression] { pattern.expressions + (condition.map { [$0] } ?? []) }
    }

    package let items: [Item]
    package let body: [TypedStatement]
}

package indirect enum TypedPattern {
    case wildcard
    case binding(LocalVariable)
    case tuple([TypedPattern])
    /// With a pattern for each part of its payload, or none.
    case enumCase(ValueDeclaration, [TypedPattern])
    /// A case of a dynamic value, which is known by its name alone.
    case namedCase(String, [TypedPattern])
    /// Anything but nil.
    case unwrapped(TypedPattern)
    case cast(TypedPattern, to: StaticType)
    /// The test reads the value from the variable.
    case test(LocalVariable, TypedExpression)

    var expressions: [TypedExpression] {
        switch self {
        case .wildcard, .binding: []
        case .tuple(let parts), .enumCase(_, let parts), .namedCase(_, let parts): parts.flatMap(\.expressions)
        case .unwrapped(let inner), .cast(let inner, _): inner.expressions
        case .test(_, let test): [test]
        }
    }

    /// Those that it declares.
    var variables: [LocalVariable] {
        switch self {
        case .wildcard: []
        case .binding(let variable), .test(let variable, _): [variable]
        case .tuple(let parts), .enumCase(_, let parts), .namedCase(_, let parts): parts.flatMap(\.variables)
        case .unwrapped(let inner), .cast(let inner, _): inner.variables
        }
    }
}

package final class LocalVariable: HashableByIdentity {
    package let name: String
    package let type: StaticType
    /// A constant that is declared without a value is so too.
    package let isAssignable: Bool
    /// If a property wrapper holds its value: the wrapper's variable, and the member that gives the value.
    var source: (wrapper: LocalVariable, member: String)?

    init(_ name: String, _ type: StaticType, isAssignable: Bool = false) {
        self.name = name
        self.type = type.isTooLarge ? .dynamic : type
        self.isAssignable = isAssignable
    }
}
