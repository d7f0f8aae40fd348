// What an evaluator asks about types. None of them has a generic parameter in it.
extension CheckedProgram {
    /// The name is one of the library's, with dots if it is nested. Its generic arguments are dynamic.
    package func libraryType(named name: String) -> StaticType {
        let file = resolver.context(of: resolver.library.declarations.scene.source)
        let path = name.split(separator: ".").map(String.init)
        let found = path.dropFirst().reduce(try? resolver.type(named: path[0], in: file)) { outer, name in
            outer.flatMap { memberType(name, of: $0) }
        }
        return found?.settled ?? .dynamic
    }

    package func memberType(_ name: String, of type: StaticType) -> StaticType? {
        try? resolver.memberType(name, of: type, in: nil)
    }

    /// Whatever the substitution leaves open is dynamic.
    package func substitute(_ type: StaticType, _ substitution: Substitution) -> StaticType {
        guard type.contains(where: { $0.isAbstract || $0.isPlaceholder }) else { return type }
        let concrete = resolver.substitute(type, substitution).replacing { $0.isAbstract ? .dynamic : nil }.settled
        return concrete.isTooLarge ? .dynamic : concrete
    }

    /// The classes and protocols of a type, after the type itself.
    package func ancestors(of type: StaticType) -> [NominalType] {
        resolver.ancestors(of: type, in: nil).map(\.nominal)
    }

    package func superclass(of type: StaticType) -> StaticType? {
        resolver.ancestors(of: type, in: nil).dropFirst().first(where: \.nominal.isClass).map {
            substitute($0.nominal.selfType, $0.substitution)
        }
    }

    /// The mistake in a type's list of what it inherits, if there is one.
    package func unknownAncestor(of nominal: NominalType) -> Diagnostic? {
        for written in nominal.syntax.inherited {
            do { _ = try checker.resolve(written, in: Scope(in: nominal.context)) } catch { return error }
        }
        return checker.unknownAttributes(of: nominal.declaration, in: nominal.context).first
    }

    package func rawType(of nominal: NominalType) -> StaticType? { resolver.rawType(of: nominal) }

    /// The stored properties, with a superclass's first.
    package func fields(of type: StaticType) -> [Reference] {
        resolver.ancestors(of: type, in: nil).reversed().filter { !$0.nominal.isProtocol }.flatMap { ancestor in
            resolver.fields(of: ancestor.nominal).map {
                Reference(declaration: $0, substitution: ancestor.substitution)
            }
        }
    }

    package func cases(of nominal: NominalType) -> [ValueDeclaration] {
        nominal.syntax.members.filter { if case .enumCase = $0.kind { true } else { false } }
            .compactMap { resolver.value($0, in: nominal.context) }
    }

    /// All that the type has of this name, private or not. An implementation comes before those that it overrides.
    package func members(named name: String, of type: StaticType) -> [Reference] {
        let all = resolver.ancestors(of: type, in: nil).flatMap { ancestor in
            resolver.declarations(named: name, in: ancestor.nominal).map {
                Reference(declaration: $0, substitution: ancestor.substitution)
            }
        }
        func rank(_ member: Reference) -> Int {
            let declaration = member.declaration
            guard declaration.owner?.isProtocol == true else { return 0 }
            return declaration.isRequirement ? 3 : declaration.isLibrary ? 2 : 1
        }
        return all.filter(applies).sorted { rank($0) < rank($1) }
    }

    /// What runs for a requirement or a member of a class, when the receiver has this type.
    package func implementation(of reference: Reference, in type: StaticType) -> Reference {
        let wanted = reference.declaration
        var substitution = reference.substitution
        if let owner = wanted.owner, owner.isProtocol { substitution.merge(owner.substitution(by: [type])) { $1 } }
        let required = Reference(declaration: wanted, substitution: substitution)
        guard wanted.isRequirement || wanted.owner?.isClass == true else { return required }

        var candidates = members(named: wanted.name, of: type).filter { $0.declaration.isStatic == wanted.isStatic }
        if wanted.name.first?.isOperatorCharacter == true {
            let globals = resolver.globals(
                named: wanted.name, seenFrom: (type.nominal?.declaration.span ?? wanted.span).file)
            candidates += globals.filter { !$0.isLibrary }.map { Reference(declaration: $0, substitution: [:]) }
        }
        guard let found = candidates.first(where: { !$0.declaration.isRequirement && meets(required, $0) }) else {
            return required
        }
        let own = zip(
            found.declaration.context.parameters, wanted.context.parameters.map { substitution[$0] ?? .dynamic })
        return Reference(declaration: found.declaration, substitution: found.substitution.merging(own) { $1 })
    }

    /// The type in which a member is declared. For a protocol's member, that is the type which conforms.
    package func ownerType(of reference: Reference) -> StaticType? {
        reference.declaration.owner.map { substitute($0.selfType, reference.substitution) }
    }

    /// The type of a property, or the result of a function.
    package func resultType(of reference: Reference) -> StaticType {
        substitute(signature(of: reference.declaration).result, reference.substitution)
    }

    /// Whether the conditions of the member's extension hold.
    private func applies(_ member: Reference) -> Bool {
        guard let body = member.declaration.context.parent,
            !body.requirementSyntax.isEmpty || !body.impliedRequirements.isEmpty
        else { return true }
        return resolver.firstUnmet(of: resolver.requirements(in: body), member.substitution, in: nil) == nil
    }

    private func meets(_ requirement: Reference, _ witness: Reference) -> Bool {
        let wanted = signature(of: requirement.declaration)
        let given = signature(of: witness.declaration)
        // A memberwise initialiser whose arguments can all be left out is an `init()` too.
        if case .implicitInitializer = witness.declaration.kind, wanted.parameters.isEmpty {
            return given.parameters.allSatisfy(\.isOptional)
        }
        return requirement.declaration.isProperty == witness.declaration.isProperty && wanted.labels == given.labels
            && zip(wanted.parameters, given.parameters).allSatisfy {
                substitute($0.type, requirement.substitution).agrees(with: substitute($1.type, witness.substitution))
            }
    }
}
