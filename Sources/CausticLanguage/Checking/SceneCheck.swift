import CausticSupport

/// What the checker finds in a scene and in all that it reaches.
package struct SceneCheck: Sendable {
    /// A name that the data can fill.
    package struct Input: Sendable {
        package let name: String
        /// Nil for a name that the scene does not declare.
        package let type: String?
        /// As it is written.
        package let defaultValue: String?
    }

    /// In order of their places, with the scene's own first.
    package let errors: [Diagnostic]
    /// The root view's stored properties, the variables at the top level, and the names that nothing declares.
    package let inputs: [Input]

    /// `root` names a view or a preview. It needs a stack of `LanguageLimits.stackSize`.
    package init(_ project: Project, library: Library, root: String? = nil, deadline: Deadline = .never) throws {
        let checker = Checker(project, library: library, deadline: deadline)
        let reach = Reachability(checker)
        let roots = SceneRoots(of: checker)
        for code in [roots.script] + roots.previews.map(\.body) { reach.add(code) }
        for provider in roots.providers { reach.add(provider) }
        for view in roots.views { reach.add(view) }
        reach.finish()

        let scene = project.scene.source
        let found = checker.excess.map { [$0] } ?? project.scene.errors + reach.errors
        errors = Array(
            Set(found).sorted {
                ($0.span.file === scene ? "" : $0.span.file.name, $0.span.offset, $0.message) < (
                    $1.span.file === scene ? "" : $1.span.file.name, $1.span.offset, $1.message
                )
            }.prefix(LanguageLimits.errors))

        let known = roots.views.map(\.name) + roots.previews.compactMap(\.title)
        if let root, !known.contains(root) {
            throw CausticError(.usage, "there is no view '\(root)'; \(known.hint(for: root))", at: scene.name)
        }
        let fields = roots.view(named: root).map(checker.resolver.fields(of:)) ?? []
        let declared = (fields + roots.variables).compactMap { declaration -> Input? in
            guard case .variable(let variable) = declaration.kind,
                declaration.syntax.attributes.allSatisfy({ ["State", "Binding"].contains($0.name) })
            else { return nil }
            return Input(
                name: declaration.name, type: "\(checker.signature(of: declaration).result)",
                defaultValue: variable.initialText)
        }
        inputs = declared + reach.dataNames.map { Input(name: $0, type: nil, defaultValue: nil) }
    }
}

/// What a scene's file offers to draw.
private struct SceneRoots {
    private(set) var script: [TypedStatement] = []
    private(set) var previews: [(title: String?, body: [TypedStatement])] = []
    /// The `previews` of each `PreviewProvider`.
    private(set) var providers: [ValueDeclaration] = []
    private(set) var views: [NominalType] = []
    /// The stored ones at the top level.
    private(set) var variables: [ValueDeclaration] = []
    private let checker: Checker

    init(of checker: Checker) {
        self.checker = checker
        let resolver = checker.resolver
        let file = resolver.project.scene
        let context = resolver.context(of: file.source)
        let builder = (try? resolver.type(named: "ViewBuilder", in: context)) ?? .dynamic
        func build(_ statements: [StatementSyntax]) -> [TypedStatement] {
            checker.build(
                statements, with: builder, at: file.source.start,
                in: Scope(in: context, function: Scope.Function(result: .dynamic)))
        }
        script = build(
            file.statements.filter {
                guard case .declaration(let declaration) = $0.kind else { return true }
                return if case .variable = declaration.kind { declaration.name.isEmpty } else { false }
            })
        for declaration in file.declarations {
            if let (title, body) = declaration.preview {
                let scope = Scope(
                    in: context,
                    function: Scope.Function(result: checker.elementType(of: builder, in: Scope(in: context))))
                previews.append((title, checker.body(of: body, builder: builder, in: scope)))
            }
            if let variable = resolver.value(declaration, in: context), variable.field != nil, !variable.name.isEmpty {
                variables.append(variable)
            }
            guard let type = resolver.nominal(declaration, in: context), !type.isProtocol else { continue }
            providers += resolver.declarations(named: "previews", in: type)
            if resolver.ancestors(of: type.selfType, in: type.context).contains(where: { $0.nominal.name == "View" }) {
                views.append(type)
            }
        }
    }

    /// The view whose properties the data replaces.
    func view(named name: String?) -> NominalType? {
        if let name {
            return views.first { $0.name == name }
                ?? previews.first { $0.title == name }.flatMap { Self.firstView(in: $0.body) }
        }
        if script.contains(where: { if case .element = $0.kind { true } else { false } }) {
            return Self.firstView(in: script)
        }
        if let body = previews.first?.body ?? providers.first.map(checker.statements(of:)) {
            return Self.firstView(in: body)
        }
        return views.first { $0.name == "ContentView" } ?? views.last
    }

    /// The first view of the program's own that the statements make.
    private static func firstView(in statements: [TypedStatement]) -> NominalType? {
        func search(_ expression: TypedExpression) -> NominalType? {
            if case .call(let reference, _, _) = expression.kind, reference.declaration.isInitializer,
                !reference.declaration.isLibrary,
                let owner = reference.declaration.owner, owner.syntax.members.contains(where: { $0.name == "body" })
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
