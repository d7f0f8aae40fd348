import CausticSupport

/// A scene with its project, as an evaluator sees it. It checks a declaration when it is first asked about it, so only one
/// thread may use it at a time. That needs a stack of `LanguageLimits.stackSize`.
package final class CheckedProgram {
    package typealias Reference = TypedExpression.Reference

    package let roots: SceneRoots
    /// Those of all that the roots reach, in order of their places, with the scene's own first.
    package let errors: [Diagnostic]
    package let vocabulary: Vocabulary

    let checker: Checker
    var usesByFunction: [TypedFunction: VariableUses] = [:]
    var capturesByFunction: [TypedFunction: [LocalVariable]] = [:]

    var resolver: Resolver { checker.resolver }
    package var source: SourceFile { resolver.project.scene.source }
    /// Set once the code has proved too large to check, or time has run out. Nothing more can be checked then.
    package var excess: Diagnostic? { checker.excess }

    package var deadline: Deadline {
        get { checker.deadline }
        set { checker.deadline = newValue }
    }

    package init(_ project: Project, library: Library, deadline: Deadline = .never) {
        checker = Checker(project, library: library, deadline: deadline)
        roots = SceneRoots(of: checker)
        let reach = Reachability(checker)
        for function in [roots.script] + roots.previews.map(\.body) { reach.add(function.body) }
        for provider in roots.providers { reach.add(provider) }
        for view in roots.views { reach.add(view) }
        reach.finish()

        let scene = project.scene.source
        func order(_ error: Diagnostic) -> (String, Int, String) {
            (error.span.file === scene ? "" : error.span.file.name, error.span.offset, error.message)
        }
        let found = checker.excess.map { [$0] } ?? project.scene.errors + reach.errors
        errors = Array(Set(found).sorted { order($0) < order($1) }.prefix(LanguageLimits.errors))
        var vocabulary = reach.vocabulary
        for variable in roots.variables { vocabulary.add(variable) }
        self.vocabulary = vocabulary
    }

    /// Those at the top level of the project and of the library, for suggestions.
    package var globalNames: [String] { resolver.modules.flatMap(\.names) }

    // MARK: Declarations

    package func code(of declaration: ValueDeclaration) -> TypedDeclaration {
        defer { checker.forgetAnswers() }
        return checker.typed(declaration)
    }

    package func signature(of declaration: ValueDeclaration) -> Signature { checker.signature(of: declaration) }
    package func accessors(of variable: LocalVariable) -> TypedAccessors? { checker.localAccessors[variable] }

    /// Whether setting a property or a subscript changes the value that has it.
    package func isMutatingToSet(_ declaration: ValueDeclaration) -> Bool {
        checker.access(to: declaration, through: nil, in: Scope(in: declaration.context)) != .nonmutating
    }

    /// Makes the wrapper of a property from its value. Nil if the wrapper has no `init(wrappedValue:)`.
    package func wrapping(of field: ValueDeclaration) -> TypedFunction? {
        guard let (attribute, wrapper) = resolver.wrapper(of: field.syntax, in: field.context) else { return nil }
        let scope = checker.scope(for: field, isStatic: true)
        let value = scope.declare("$0", signature(of: field).result)
        let read = ExpressionSyntax(.name(value.name), at: attribute.span)
        guard let made = checker.wrap(read, value.type, in: wrapper, attribute, scope).initial, !made.hasErrors else {
            return nil
        }
        return TypedFunction(receiver: scope.receiver, parameters: [.binding(value)], returning: made)
    }

    /// How many of the same name and labels come before it in its file.
    package func ordinal(of declaration: ValueDeclaration) -> Int {
        let file = declaration.span.file
        let labels = signature(of: declaration).labels
        let all =
            declaration.owner.map { resolver.declarations(named: declaration.name, in: $0) }
            ?? resolver.globals(named: declaration.name, seenFrom: file)
        return all.count {
            $0.span.file === file && $0.span.offset < declaration.span.offset
                && $0.isProperty == declaration.isProperty && signature(of: $0).labels == labels
        }
    }

    // MARK: Dynamic code

    /// A function whose parameter is the base. Its result is a place if the member is one.
    package func checking(_ member: DynamicMember, on type: StaticType) -> TypedFunction {
        defer { checker.forgetAnswers() }
        let scope = Scope(inside: member.scope)
        let base = scope.declare("$base", type, isAssignable: true)
        let span = member.span
        var syntax = ExpressionSyntax(.name(base.name), at: span)
        if !["subscript", "callAsFunction"].contains(member.name) {
            syntax = ExpressionSyntax(.member(syntax, member.name), at: span)
        }
        if let arguments = member.argumentSyntax {
            syntax = ExpressionSyntax(
                member.name == "subscript" ? .subscript(syntax, arguments) : .call(syntax, arguments), at: span)
        }
        return TypedFunction(parameters: [.binding(base)], returning: checker.infer(syntax, in: scope))
    }

    /// A function that applies a prefix or an infix operator to its parameters.
    package func checking(operator name: String, on types: [StaticType]) -> TypedFunction {
        defer { checker.forgetAnswers() }
        let scope = Scope(in: resolver.context(of: source))
        let span = resolver.library.declarations.scene.source.start
        let variables = types.enumerated().map { scope.declare("$\($0)", $1) }
        let operands = variables.map { ExpressionSyntax(.name($0.name), at: span) }
        let kind: ExpressionSyntax.Kind =
            operands.count == 1 ? .prefix(name, operands[0]) : .infix(name, operands[0], operands[1])
        return TypedFunction(
            parameters: variables.map(TypedPattern.binding),
            returning: checker.infer(ExpressionSyntax(kind, at: span), in: scope))
    }
}
