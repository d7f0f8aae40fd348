/// An expression whose names have been resolved, and whose conversions are explicit.
package final class TypedExpression {
    package enum Kind {
        // The expression's type says what each literal makes.
        case integer(Int128)
        case real(Double)
        case boolean(Bool)
        case null
        /// Texts, and calls that give the interpolated parts.
        case string([TypedExpression])
        case text(String)
        case array([TypedExpression])
        /// Each key is followed by its value.
        case dictionary([TypedExpression])
        case tuple([TypedExpression])
        case closure(TypedFunction)
        /// The function returns the path, as an expression that starts from its parameter.
        case keyPath(TypedFunction)

        case local(LocalVariable)
        /// A name that nothing declares, which the scene's data may supply.
        case data(String)
        /// A type as a value. The expression's type is its metatype.
        case type
        /// The class of an object, which is what `Self` means in its methods.
        case classOf(TypedExpression)
        /// The base is nil at the level of a file.
        case property(Reference, of: TypedExpression?)
        case tupleElement(TypedExpression, Int)
        /// Of a function, an initialiser, an operator, a case or a subscript. Each parameter has any number of arguments.
        case call(Reference, on: TypedExpression?, [[TypedExpression]])
        /// A call of a function's value.
        case apply(TypedExpression, [TypedExpression])
        /// A member of a dynamic value, or without a base an implicit member.
        case dynamicMember(DynamicMember, of: TypedExpression?)
        /// It holds `self`, whose overrides do not count.
        case `super`(TypedExpression)
        case forceUnwrap(TypedExpression)
        case chainLink(TypedExpression)
        case chain(TypedExpression)
        case assignment(TypedExpression, TypedExpression)
        case discard(TypedExpression)
        case ternary(TypedExpression, TypedExpression, TypedExpression)
        case inOut(TypedExpression)
        /// An implicit one, to the expression's type.
        case conversion(TypedExpression)
        case cast(TypedExpression, to: StaticType, ExpressionSyntax.Cast)
        case `try`(TypedExpression, ExpressionSyntax.Try)
        /// An `if` or a `switch`, each of whose branches yields the value.
        case branch(TypedStatement)
        /// With whatever parts could be checked, for the sake of their own mistakes.
        case invalid(Diagnostic, [TypedExpression])
    }

    /// A declaration, with the types that its generic parameters have at one use.
    package struct Reference: Hashable {
        package let declaration: ValueDeclaration
        package let substitution: Substitution

        package init(declaration: ValueDeclaration, substitution: Substitution) {
            self.declaration = declaration
            self.substitution = substitution
        }
    }

    package let kind: Kind
    package let type: StaticType
    package let span: Span
    /// What it and its parts count against the overload that they serve.
    let score: Score
    /// Whether its type comes from literals alone, so that another context would give it another.
    package let isLiteral: Bool

    init(_ kind: Kind, _ type: StaticType, at span: Span, adding own: Score = Score(), isLiteral: Bool = false) {
        self.kind = kind
        self.type = type
        self.span = span
        self.isLiteral = isLiteral
        var score = kind.parts.reduce(own) { $0 + $1.score }
        if case .invalid = kind { score.errors += 1 }
        score.errors += kind.statements.reduce(0) { $0 + $1.errorCount }
        self.score = score
    }

    static func invalid(
        _ error: Diagnostic, _ parts: [TypedExpression] = [], type: StaticType = .dynamic, adding own: Score = Score()
    ) -> TypedExpression {
        TypedExpression(.invalid(error, parts), type, at: error.span, adding: own)
    }

    package var hasErrors: Bool { score.errors > 0 }
    var error: Diagnostic? { if case .invalid(let error, _) = kind { error } else { nil } }

    /// Whether other types may be inferred from its own. A mistake leaves a dynamic type, which would then hide that mistake.
    var hasTellingType: Bool { error == nil && (score.errors == 0 || !type.contains { $0 == .dynamic }) }
}

extension TypedExpression.Kind {
    /// The expressions directly inside it.
    package var parts: [TypedExpression] {
        switch self {
        case .integer, .real, .boolean, .null, .text, .local, .data, .type, .closure, .keyPath, .branch: []
        case .string(let parts), .array(let parts), .dictionary(let parts), .tuple(let parts), .invalid(_, let parts):
            parts
        case .super(let inner), .classOf(let inner), .tupleElement(let inner, _), .forceUnwrap(let inner),
            .chainLink(let inner),
            .chain(let inner), .discard(let inner), .inOut(let inner), .conversion(let inner), .cast(let inner, _, _),
            .try(let inner, _):
            [inner]
        case .property(_, let base): base.map { [$0] } ?? []
        case .call(_, let base, let arguments): (base.map { [$0] } ?? []) + arguments.joined()
        case .apply(let function, let arguments): [function] + arguments
        case .dynamicMember(_, let base): base.map { [$0] } ?? []
        case .assignment(let target, let value): [target, value]
        case .ternary(let condition, let first, let second): [condition, first, second]
        }
    }

    /// The statements directly inside it.
    var statements: [TypedStatement] {
        switch self {
        case .closure(let function), .keyPath(let function): function.captureList + function.body
        case .dynamicMember(let member, _): member.arguments.body
        case .branch(let statement): [statement]
        default: []
        }
    }
}

/// How far an expression is from the plainest reading. Of several overloads, the one with the lowest is meant.
struct Score: Comparable {
    var errors = 0
    var cost = 0

    // In the order in which Swift prefers them.
    static let upcast = Score(cost: 1)
    static let erasure = Score(cost: 2)
    static let optional = Score(cost: 8)
    static let otherLiteralType = Score(cost: 1 << 8)
    static let betweenDoubleAndCGFloat = Score(cost: 1 << 14)
    static let disfavored = Score(cost: 1 << 20)
    // Swift has neither of these.
    /// The distance counts for more than the types of the literals beside the value.
    static func fromDynamic(by distance: Int) -> Score { Score(cost: 1 << 26 + distance << 11) }
    static let betweenIntegers = Score(cost: 1 << 32)

    static func + (first: Score, second: Score) -> Score {
        Score(errors: first.errors + second.errors, cost: first.cost + second.cost)
    }

    static func < (first: Score, second: Score) -> Bool { (first.errors, first.cost) < (second.errors, second.cost) }
}

extension TypedExpression {
    /// Whether it is a number, a flag or a string with no interpolation.
    package var isPlainLiteral: Bool {
        switch kind {
        case .integer, .real, .boolean, .text: true
        case .string(let parts): parts.allSatisfy { if case .text = $0.kind { true } else { false } }
        default: false
        }
    }
}
