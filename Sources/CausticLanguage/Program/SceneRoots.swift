/// What a scene's file offers to draw.
package struct SceneRoots {
    /// One of the ways in which a file gives its root.
    package enum Root {
        case script(TypedFunction)
        case preview(TypedFunction)
        /// The `previews` of a `PreviewProvider`.
        case provider(ValueDeclaration)
        case view(NominalType)
    }

    /// The statements at the top level.
    package let script: TypedFunction
    /// The stored ones at the top level.
    package private(set) var variables: [ValueDeclaration] = []
    private(set) var previews: [(title: String?, body: TypedFunction)] = []
    private(set) var providers: [ValueDeclaration] = []
    private(set) var views: [NominalType] = []
    private let checker: Checker

    /// Those that `--view` takes.
    package var names: [String] { views.map(\.fullName) + previews.compactMap(\.title) }

    /// What is drawn if the script has no views of its own.
    package var fallback: Root? {
        if let preview = previews.first { return .preview(preview.body) }
        if let provider = providers.first { return .provider(provider) }
        let outermost = views.filter { $0.outer == nil }
        let plain = outermost.last { view in
            !checker.resolver.ancestors(of: view.selfType, in: view.context).contains { $0.nominal.name == "Shape" }
        }
        return (outermost.first { $0.name == "ContentView" } ?? plain ?? views.last).map(Root.view)
    }

    init(of checker: Checker) {
        self.checker = checker
        let resolver = checker.resolver
        let file = resolver.project.scene
        let context = resolver.context(of: file.source)
        let builder =
            (try? resolver.type(
                named: "ViewBuilder", in: resolver.context(of: resolver.library.declarations.scene.source))) ?? .dynamic
        func function(_ check: (Scope) -> [TypedStatement]) -> TypedFunction {
            let state = Scope.Function(result: checker.elementType(of: builder, in: Scope(in: context)))
            state.isRoot = true
            let body = check(Scope(in: context, function: state))
            return TypedFunction(body: body, result: state.result.settled, collectsElements: state.collectsElements)
        }

        let statements = Self.script(of: file)
        script = function { checker.build(statements, with: builder, at: file.source.start, in: $0) }
        for declaration in file.declarations {
            if let (title, body) = declaration.preview {
                previews.append((title, function { checker.body(of: body, builder: builder, in: $0) }))
            }
            if let variable = resolver.value(declaration, in: context), variable.field != nil, !variable.name.isEmpty {
                variables.append(variable)
            }
            add(typeOf: declaration, in: context)
        }
    }

    package func root(named name: String) -> Root? {
        views.first { $0.fullName == name }.map(Root.view)
            ?? previews.first { $0.title == name }.map { .preview($0.body) }
    }

    /// The view whose properties the data replaces.
    func view(named name: String?) -> NominalType? {
        let hasViews = script.body.contains { if case .element = $0.kind { true } else { false } }
        switch name.map(root) ?? (hasViews ? .script(script) : fallback) {
        case .script(let function), .preview(let function): return Self.firstView(in: function.body)
        case .provider(let previews): return Self.firstView(in: checker.typed(previews).statements)
        case .view(let type): return type
        case nil: return nil
        }
    }

    private mutating func add(typeOf declaration: DeclarationSyntax, in context: DeclarationContext) {
        let resolver = checker.resolver
        guard let type = resolver.nominal(declaration, in: context), !type.isProtocol else { return }
        providers += resolver.declarations(named: "previews", in: type).filter(\.isStatic)
        if resolver.isView(type) { views.append(type) }
        for member in type.syntax.members { add(typeOf: member, in: type.context) }
    }

    /// A variable at the top level gets its value when it is first read. So that this happens in the order of the file, the
    /// script reads each variable that comes before one of its statements.
    private static func script(of file: FileSyntax) -> [StatementSyntax] {
        var script: [StatementSyntax] = []
        var reads: [StatementSyntax] = []
        for statement in file.statements {
            if case .declaration(let declaration) = statement.kind {
                guard case .variable(let variable) = declaration.kind else { continue }
                if !declaration.name.isEmpty {
                    guard variable.initial != nil else { continue }
                    let span = declaration.span
                    let read = ExpressionSyntax.Kind.assignment(
                        ExpressionSyntax(.name("_"), at: span), ExpressionSyntax(.name(declaration.name), at: span))
                    reads.append(StatementSyntax(.expression(ExpressionSyntax(read, at: span)), at: span))
                    continue
                }
            }
            script += reads + [statement]
            reads = []
        }
        return script
    }

    /// The first view of the program's own that the statements make.
    private static func firstView(in statements: [TypedStatement]) -> NominalType? {
        func search(_ expression: TypedExpression) -> NominalType? {
            if case .call(let reference, _, _) = expression.kind, reference.declaration.isInitializer,
                !reference.declaration.isLibrary, let owner = reference.declaration.owner,
                owner.syntax.members.contains(where: { $0.name == "body" })
            {
                return owner
            }
            return expression.kind.parts.lazy.compactMap(search).first ?? firstView(in: expression.kind.statements)
        }
        return statements.lazy.compactMap {
            $0.kind.expressions.lazy.compactMap(search).first ?? firstView(in: $0.kind.statements)
        }.first
    }
}
