import CausticSupport

/// Gives types to a program's code, and finds its mistakes. The extensions hold the rules.
///
/// It is bidirectional: an expression is checked against the type that its context expects, of which any part may be a
/// placeholder. Each overload of a call is tried in turn. An expression's result is remembered for each expected type, so
/// nested overloads take polynomial time. A mistake becomes a node of the tree, and so counts only if that overload is chosen.
final class Checker {
    /// What an expression's context asks of it.
    struct Expectation: Hashable {
        var type = StaticType.unknown
        /// The type in which the `.red` of `.red.opacity(0.5)` is looked up.
        var implicitBase: StaticType?
        /// The result builder that a closure goes through.
        var builder: StaticType?
        /// Whether integer literals at the start of a chain are reals, as those of `(0...1).lerp(0.5)` may have to be.
        var startsWithReals = false
    }

    private struct Question: Hashable {
        let expression: ObjectIdentifier
        let expectation: Expectation
        let scope: Scope
    }

    /// Several times what a whole app needs, and a few seconds' work.
    private static let mostSteps = 300_000
    private static let deepestRecursion = 6000

    let resolver: Resolver
    var deadline: Deadline
    var signatures: [ValueDeclaration: Signature] = [:]
    var properties: [ValueDeclaration: Property] = [:]
    var propertiesUnderWay: Set<ValueDeclaration> = []
    var typedDeclarations: [ValueDeclaration: TypedDeclaration] = [:]
    var localFunctions: [ValueDeclaration: TypedFunction] = [:]
    var localAccessors: [LocalVariable: TypedAccessors] = [:]
    /// Each keeps its syntax alive, so that no other node can take its identity.
    private var answers: [Question: (syntax: ExpressionSyntax, typed: TypedExpression)] = [:]
    private var steps = 0
    private var depth = 0
    /// Set once the program has proved too large or too deep, or time has run out.
    private(set) var excess: Diagnostic?

    init(_ project: Project, library: Library, deadline: Deadline) {
        self.deadline = deadline
        resolver = Resolver(project, library: library)
        resolver.signature = { [unowned self] in signature(of: $0) }
    }

    /// The expression, converted to the expected type if it can be, and otherwise invalid.
    func check(_ syntax: ExpressionSyntax, against expected: StaticType, in scope: Scope) -> TypedExpression {
        let value = infer(syntax, expecting: expected, in: scope)
        return convert(value, to: expected, in: scope)
            ?? .invalid(mismatch(value, expected), [value], type: expected.settled)
    }

    /// The expression with its own type. The expected one only guides literals, overloads and generic arguments.
    func infer(_ syntax: ExpressionSyntax, expecting expected: StaticType = .unknown, in scope: Scope)
        -> TypedExpression
    {
        infer(syntax, Expectation(type: expected), in: scope)
    }

    func infer(_ syntax: ExpressionSyntax, _ expectation: Expectation, in scope: Scope) -> TypedExpression {
        let question = Question(expression: ObjectIdentifier(syntax), expectation: expectation, scope: scope)
        if let known = answers[question] { return known.typed }
        steps += 1
        if excess == nil, steps > Self.mostSteps || depth > Self.deepestRecursion {
            excess = Diagnostic(
                "the code is past the limit of what can be checked; split this expression", at: syntax.span,
                kind: .limit)
        }
        if excess == nil, steps.isMultiple(of: 1024), deadline.secondsLeft == 0 {
            excess = Diagnostic(deadline.error.message, at: syntax.span, kind: .timeout)
        }
        if let excess { return .invalid(excess) }
        depth += 1
        defer { depth -= 1 }
        var typed = typedExpression(syntax, expectation, in: scope)
        let fails = typed.score.errors > 0 || score(converting: typed.type, to: expectation.type, in: scope) == nil
        // Data that meets the literals of `(0...100).contains(price)` may be a real too.
        if fails || typed.score >= .fromDynamic(by: 0), !expectation.startsWithReals, syntax.isMemberOfLiteral {
            var other = expectation
            other.startsWithReals = true
            let real = typedExpression(syntax, other, in: scope)
            if real.score.errors == 0, fails || real.score < typed.score,
                score(converting: real.type, to: expectation.type, in: scope) != nil
            {
                typed = real
            }
        }
        answers[question] = (syntax, typed)
        return typed
    }

    /// For when a body is done.
    func forgetAnswers() { answers.removeAll(keepingCapacity: true) }

    /// A type that is written in code.
    func resolve(_ syntax: TypeSyntax, in scope: Scope) throws(Diagnostic) -> StaticType {
        try diagnosing(at: syntax.span) { normalize(try resolver.type(syntax, in: scope.context), in: scope) }
    }

    func normalize(_ type: StaticType, in scope: Scope) -> StaticType { resolver.normalize(type, in: scope.context) }

    func substitute(_ type: StaticType, _ substitution: Substitution, in scope: Scope) -> StaticType {
        normalize(resolver.substitute(type, substitution, in: scope.context), in: scope)
    }

    func diagnosing<Result>(at span: Span, _ body: () throws -> Result) throws(Diagnostic) -> Result {
        do {
            return try body()
        } catch {
            throw error as? Diagnostic ?? Diagnostic("\(error)", at: span)
        }
    }
}
