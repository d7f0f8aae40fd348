import CausticLanguage

extension Lowering {
    private static let traitsOfAttributes: [String: DeclarationTraits] = [
        "ViewBuilder": .viewBuilder, "State": .state, "Binding": .binding,
    ]
    /// With the compiler's own, which start with a small letter, these change nothing that is drawn.
    private static let inertAttributes: Set = ["MainActor", "Sendable"]

    func lower(_ declaration: DeclarationSyntax) throws {
        switch declaration.kind {
        case .extension(let extended, let body):
            return try lowerExtension(of: extended, inheriting: body.inherited, members: body.members)
        case .macro: return lowerPreview(declaration)
        default: break
        }
        let name = owner.isEmpty ? treeName(of: declaration) : owner.qualifying(declaration.name)
        tree.names.insert(declaration.name)
        switch declaration.kind {
        case .type(let nominal): try lowerType(nominal, named: name, at: declaration.span)
        case .typeAlias(let generics, let aliased):
            tree.aliases[name] = scoped(generics: generics.parameters) { type(aliased) }
        case .function(let function): tree.functions.append(self.function(function, of: declaration))
        case .subscript(let heading, let accessors):
            tree.functions.append(function(heading, of: declaration, accessors: accessors))
        case .variable(let variable): tree.properties.append(property(variable, of: declaration))
        case .invalid(let error): tree.refusals[name] = error
        case .extension, .macro, .enumCase, .associatedType, .other: break
        }
    }

    func lowerExtension(of extended: TypeSyntax, inheriting inherited: [TypeSyntax], members: [DeclarationSyntax])
        throws
    {
        let name = typeName(extended) ?? extended.baseName ?? "Any"
        if let field = members.first(where: \.isPlainField) {
            try refuse(name, because: Diagnostic("an extension cannot have a stored property", at: field.span))
        }
        try lowerBody(of: name, inheriting: inherited, members: members.filter { !$0.isPlainField })
    }

    /// A function, an initialiser, or with its accessors a subscript.
    func function(_ syntax: FunctionSyntax, of declaration: DeclarationSyntax, accessors: AccessorsSyntax? = nil)
        -> FunctionNode
    {
        var traits = traits(of: declaration)
        if declaration.name == "init" || Operator(rawValue: declaration.name) != nil { traits.insert(.static) }
        if ["body", "makeBody"].contains(declaration.name), !owner.isEmpty { traits.insert(.viewBuilder) }
        let refused = refusedFeature(of: declaration) ?? (accessors?.setter == nil ? nil : "a subscript with a setter")
        let isPrefix = declaration.modifiers.contains(.prefix)
        return function(
            named: isPrefix ? FunctionNode.name(ofPrefix: declaration.name) : declaration.name, syntax.signature,
            body: accessors?.getter ?? syntax, traits: traits,
            refusing: refused)
    }

    func function(
        named name: String, _ signature: FunctionSyntax.Signature, body: FunctionSyntax, traits: DeclarationTraits,
        refusing feature: String? = nil
    ) -> FunctionNode {
        scoped(generics: signature.generics.parameters) {
            let parameters = signature.parameters.map(parameter)
            for parameter in parameters { locals.declare(parameter.name) }
            let refusal = feature.map {
                [Statement(.expression(unsupported($0, at: body.span)), at: offset(of: body.span))]
            }
            return FunctionNode(
                name: name, owner: owner, offset: offset(of: body.span), parameters: parameters,
                result: signature.result.map(type), body: refusal ?? statements(body.body ?? []), traits: traits,
                hasReturn: body.hasReturn)
        }
    }

    /// The first of its attributes or modifiers that the evaluator does not know.
    func refusedFeature(of declaration: DeclarationSyntax, allowing known: Set<String> = []) -> String? {
        let unknown = declaration.attributes.map(\.name).first {
            $0.first?.isUppercase == true && Self.traitsOfAttributes[$0] == nil && !Self.inertAttributes.contains($0)
                && !known.contains($0)
        }
        return unknown.map { "'@\($0)'" } ?? (declaration.modifiers.contains(.lazy) ? "'lazy'" : nil)
    }

    private func lowerType(_ nominal: NominalSyntax, named name: String, at span: Span) throws {
        reach(String(name.split(separator: ".").last?.prefix { $0 != "#" } ?? ""), at: span)
        switch nominal.keyword {
        case .protocol:
            tree.aliases[name] = TypeNode(.abstract, at: offset(of: span), owner: owner)
            return
        case .class, .actor:
            tree.refusals[name] = .unsupported("the \(nominal.keyword) '\(name)'", at: span)
            return
        default: break
        }
        let firstProperty = tree.properties.count
        let cases = try scoped(generics: nominal.generics.parameters) {
            try lowerBody(of: name, inheriting: nominal.inherited, members: nominal.members)
        }
        tree.genericParameters[name] = nominal.generics.parameters
        let fields = tree.properties[firstProperty...].filter { $0.owner == name && $0.isField }
        let isEnum = nominal.keyword == .enum
        if isEnum, let field = nominal.members.first(where: \.isPlainField) {
            try refuse(name, because: Diagnostic("an enum cannot have a stored property", at: field.span))
        }
        if !isEnum, !cases.isEmpty { try refuse(name, because: Diagnostic("only an enum can have cases", at: span)) }
        tree.types.append(
            TypeDeclaration(name: name, offset: offset(of: span), fields: fields, cases: isEnum ? cases : nil))
    }

    /// A mistake in the scene's own file is an error at once, and one in the project when the type is used.
    private func refuse(_ type: String, because mistake: Diagnostic) throws {
        guard !isInScene(mistake.span) else { throw mistake }
        tree.refusals[type] = mistake
    }

    /// Returns any cases of an enum that it declares.
    @discardableResult
    private func lowerBody(of name: String, inheriting inherited: [TypeSyntax], members: [DeclarationSyntax]) throws
        -> [TypeDeclaration.Case]
    {
        tree.conformances += inherited.compactMap(typeName).map { (name, $0) }
        let outer = owner
        owner = name
        defer { owner = outer }
        var cases: [TypeDeclaration.Case] = []
        for member in members {
            if case .enumCase(let payload, let rawValue) = member.kind {
                tree.names.insert(member.name)
                cases.append(
                    .init(name: member.name, rawValue: rawValue.map(expression), payload: payload.map(parameter)))
            } else if case .invalid(let error) = member.kind {
                tree.refusals[name] = error
            } else {
                try lower(member)
            }
        }
        return cases
    }

    private func lowerPreview(_ declaration: DeclarationSyntax) {
        guard let (title, body) = declaration.preview else { return }
        let preview = function(named: "#Preview", body.signature, body: body, traits: [.static, .viewBuilder])
        tree.previews.append((title, preview))
    }

    private func parameter(_ syntax: ParameterSyntax) -> ParameterNode {
        ParameterNode(
            label: syntax.label, name: syntax.name, type: syntax.type.map(type),
            defaultValue: syntax.defaultValue.map(expression), isVariadic: syntax.isVariadic,
            isViewBuilder: syntax.attributes.contains { $0.name == "ViewBuilder" })
    }

    private func traits(of declaration: DeclarationSyntax) -> DeclarationTraits {
        var traits = DeclarationTraits(declaration.attributes.compactMap { Self.traitsOfAttributes[$0.name] })
        if declaration.modifiers.contains(.static) || owner.isEmpty { traits.insert(.static) }
        if declaration.modifiers.contains(.private) || isInPrivateExtension { traits.insert(.filePrivate) }
        if declaration.modifiers.contains(.mutating) { traits.insert(.mutating) }
        return traits
    }

    private func property(_ variable: VariableSyntax, of declaration: DeclarationSyntax) -> PropertyNode {
        let initial = variable.accessors.getter == nil ? variable.initial.map(expression) : nil
        return PropertyNode(
            name: declaration.name, owner: owner, offset: offset(of: declaration.span),
            type: variable.type.map(type) ?? initial?.castType, storage: storage(variable, initial, of: declaration),
            traits: traits(of: declaration))
    }

    private func storage(_ variable: VariableSyntax, _ initial: Expression?, of declaration: DeclarationSyntax)
        -> PropertyNode.Storage
    {
        let refused =
            refusedFeature(of: declaration, allowing: ["Environment", "Namespace"])
            ?? (variable.accessors.hasObservers ? "a property observer" : nil)
            ?? (declaration.name.isEmpty ? "a property that is a tuple of names" : nil)
        if let refused, variable.accessors.getter == nil {
            return .refused(.unsupported(refused, at: declaration.attributes.first?.span ?? declaration.span))
        }
        if let key = declaration.attribute("Environment")?.arguments?.first {
            return .environment(keyPath: expression(key.value))
        }
        if declaration.attribute("Namespace") != nil { return .namespace }
        guard let getter = variable.accessors.getter else {
            return .stored(initial: initial, isMutable: variable.isMutable)
        }

        var traits = traits(of: declaration)
        if ["body", "previews"].contains(declaration.name), case .opaque? = variable.type?.kind {
            traits.insert(.viewBuilder)
        }
        var reading = getter.signature
        reading.result = variable.type
        let setter = variable.accessors.setter.map { setter in
            var writing = setter.signature
            writing.parameters[0].type = variable.type
            return function(named: declaration.name, writing, body: setter, traits: traits.union(.mutating))
        }
        return .computed(
            getter: function(named: declaration.name, reading, body: getter, traits: traits, refusing: refused),
            setter: setter)
    }
}

extension DeclarationSyntax {
    /// A stored property of instances. One with an attribute, such as `@Entry`, may be stored elsewhere.
    fileprivate var isPlainField: Bool {
        guard case .variable(let variable) = kind else { return false }
        return variable.accessors.getter == nil && !modifiers.contains(.static) && attributes.isEmpty
    }
}
