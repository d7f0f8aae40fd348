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

    /// `root` names a view or a preview.
    package init(_ program: CheckedProgram, root: String? = nil) throws {
        if let root { _ = try program.root(named: root) }
        let fields = program.roots.view(named: root).map(program.resolver.fields(of:)) ?? []
        let declared = (fields + program.roots.variables).compactMap { declaration -> Input? in
            guard case .variable(let variable) = declaration.kind, declaration.takesData else { return nil }
            return Input(
                name: declaration.name, type: "\(program.signature(of: declaration).result)",
                defaultValue: variable.initialText)
        }
        errors = program.errors
        inputs = declared + program.vocabulary.dataNames.map { Input(name: $0, type: nil, defaultValue: nil) }
    }
}

extension CheckedProgram {
    package func root(named name: String) throws -> SceneRoots.Root {
        guard let root = roots.root(named: name) else {
            throw CausticError(.usage, "there is no view '\(name)'; \(roots.names.hint(for: name))", at: source.name)
        }
        return root
    }
}

extension ValueDeclaration {
    /// Whether the data may replace it, if it is a stored property of the root.
    package var takesData: Bool {
        syntax.attributes.allSatisfy { ["State", "Binding", "ViewBuilder"].contains($0.name) }
    }
}
