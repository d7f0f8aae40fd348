// The members of types: their values, and the types inside them.
extension Resolver {
    /// A declaration as a member of one type.
    struct Member {
        let declaration: ValueDeclaration
        let substitution: Substitution
        /// How many ancestors come before the one that declares it.
        var distance = 0
    }

    /// Those of one type or protocol itself, and not of its ancestors.
    func declarations(named name: String, in nominal: NominalType) -> [ValueDeclaration] {
        if let known = membersByName[nominal]?[name] { return known }
        var found = bodies(of: nominal, declaring: name).flatMap { body in
            body.syntax.members.filter { $0.name == name }.compactMap { value($0, in: body.context) }
        }
        if name == "init", hasImplicitInitializer(nominal) {
            let context = DeclarationContext(in: nominal.context)
            found.insert(ValueDeclaration(.implicitInitializer, named: name, nominal.declaration, in: context), at: 0)
        }
        if found.isEmpty, name.hasPrefix("_") || name.hasPrefix("$") {
            found = declarations(named: String(name.dropFirst()), in: nominal).filter {
                wrapper(of: $0.syntax, in: $0.context) != nil
            }.map {
                ValueDeclaration(
                    name.hasPrefix("_") ? .wrapper(of: $0) : .projection(of: $0), named: name, $0.syntax, in: $0.context
                )
            }
        }
        // The names that a scene's data asks for must not pile up.
        if !found.isEmpty || membersByName[nominal]?.count ?? 0 < 2000 {
            membersByName[nominal, default: [:]][name] = found
        }
        return found
    }

    /// The stored properties of a type's instances, in order.
    func fields(of nominal: NominalType) -> [ValueDeclaration] {
        nominal.syntax.members.compactMap { value($0, in: nominal.context) }.filter { $0.field != nil }
    }

    func members(named name: String, of type: StaticType, in context: DeclarationContext) -> [Member] {
        ancestors(of: type, in: context).enumerated().flatMap { distance, ancestor in
            declarations(named: name, in: ancestor.nominal).filter { $0.syntax.isVisible(from: context.file) }.map {
                Member(declaration: $0, substitution: ancestor.substitution, distance: distance)
            }
        }
    }

    /// For suggestions.
    func memberNames(of type: StaticType, in context: DeclarationContext) -> [String] {
        let bodies = ancestors(of: type, in: context).flatMap { self.bodies(of: $0.nominal) }
        return Set(bodies.flatMap(\.syntax.members).map(\.name)).sorted()
    }

    /// The attribute of a variable that names a property wrapper, and that type.
    func wrapper(of declaration: DeclarationSyntax, in context: DeclarationContext) -> (
        attribute: AttributeSyntax, type: StaticType
    )? {
        attribute(among: declaration.attributes, markedAs: "propertyWrapper", in: context)
    }

    /// The first attribute that names a type which itself has the other attribute.
    func attribute(among attributes: [AttributeSyntax], markedAs mark: String, in context: DeclarationContext)
        -> (attribute: AttributeSyntax, type: StaticType)?
    {
        for attribute in attributes where attribute.name.first?.isUppercase == true {
            guard let type = try? type(attribute.type, in: context), type.nominal?.declaration.attribute(mark) != nil
            else { continue }
            return (attribute, type)
        }
        return nil
    }

    /// A nested type, an alias, a generic parameter or an associated type. Nil if it has none of this name.
    func memberType(_ name: String, of base: StaticType, in context: DeclarationContext?) throws -> StaticType? {
        if base == .dynamic { return .dynamic }
        return try memberType(name, of: base, among: ancestors(of: base, in: context), in: context)
    }

    /// The same, for a name that is used on its own inside a type.
    func declaredMemberType(_ name: String, of base: StaticType, owner: NominalType, from context: DeclarationContext)
        throws -> StaticType?
    {
        // Most names are no member's, and asking for the type's ancestors may itself need them.
        let isNested = owner.syntax.members.contains { $0.name == name }
        guard isNested || modules.contains(where: { $0.declaresMemberType(named: name) }) else { return nil }
        let own = [
            Ancestor(nominal: owner, substitution: owner.substitution(by: owner.parameters.map { .parameter($0) }))
        ]
        let searched = isNested ? own : ancestors(of: base, in: owner.isProtocol ? owner.context : context)
        return try memberType(name, of: base, among: searched, in: context)
    }

    /// What cannot be worked out is dynamic.
    func associatedType(_ name: String, of base: StaticType, in context: DeclarationContext?) -> StaticType {
        if base.isAbstract { return abstractType(name, of: base, in: context) }
        if case .placeholder(let constraints) = base {
            return constraints.lazy.compactMap { $0.associatedTypes[name] }.first ?? .unknown
        }
        // A generic parameter of the same name stands for it only if no member says otherwise.
        if let nominal = base.nominal, !nominal.isLibrary,
            nominal.context.parameters.contains(where: { $0.name == name }),
            let inferred = guardingAgainstCycles(
                else: nil,
                {
                    inferAssociatedType(name, of: base, among: ancestors(of: base, in: context))
                })
        {
            return inferred
        }
        return (try? memberType(name, of: base, in: context)) ?? .dynamic
    }

    private func memberType(
        _ name: String, of base: StaticType, among ancestors: [Ancestor], in context: DeclarationContext?
    ) throws -> StaticType? {
        var requirement: (syntax: DeclarationSyntax, owner: NominalType)?
        for ancestor in ancestors {
            if let parameter = ancestor.nominal.context.parameters.first(where: { $0.name == name }) {
                return ancestor.substitution[parameter]
            }
            for body in bodies(of: ancestor.nominal, declaring: name) {
                for member in body.syntax.members where member.name == name {
                    if case .associatedType = member.kind { requirement = requirement ?? (member, ancestor.nominal) }
                    if let found = try type(declaredBy: member, in: body.context, of: ancestor.substitution) {
                        return found
                    }
                }
            }
        }
        guard let requirement else { return nil }
        if base.isAbstract { return abstractType(name, of: base, in: context) }
        if case .existential(let constraints) = base {
            return constraints.lazy.compactMap { $0.associatedTypes[name] }.first ?? .dynamic
        }
        if name == "RawValue", let raw = base.nominal.flatMap(rawType) { return raw }
        let inferred = guardingAgainstCycles(else: nil) { inferAssociatedType(name, of: base, among: ancestors) }
        guard inferred == nil, case .associatedType(_, let fallback?) = requirement.syntax.kind else {
            return inferred ?? .dynamic
        }
        return substitute(try type(fallback, in: requirement.owner.context), requirement.owner.substitution(by: [base]))
    }

    /// In its shortest form: a collection's `SubSequence.Element` is its `Element`.
    private func abstractType(_ name: String, of base: StaticType, in context: DeclarationContext?) -> StaticType {
        guard case .associated(let root, let inner) = base else { return .associated(base, name) }
        for member in ancestors(of: root, in: context).flatMap(\.nominal.syntax.members) where member.name == inner {
            guard case .associatedType(let generics, _) = member.kind else { continue }
            for case .sameType(let first, let second) in generics.requirements where first.path == [inner, name] {
                if let other = second.path, other.count == 1 { return abstractType(other[0], of: root, in: context) }
            }
        }
        return .associated(base, name)
    }

    /// From a member of the type that meets a requirement which mentions it.
    private func inferAssociatedType(_ name: String, of base: StaticType, among ancestors: [Ancestor]) -> StaticType? {
        func find(_ wanted: StaticType, in pattern: StaticType, as actual: StaticType) -> StaticType? {
            if pattern == wanted { return actual }
            guard pattern.hasShape(of: actual) else { return nil }
            return zip(pattern.parts, actual.parts).lazy.compactMap { find(wanted, in: $0, as: $1) }.first
        }
        for owner in ancestors.map(\.nominal) where owner.isProtocol {
            let wanted = StaticType.associated(owner.selfType, name)
            // A method's signature may well name the associated type, so properties are asked first.
            let requirements = owner.syntax.members.compactMap { value($0, in: owner.context) }
            for requirement in requirements.filter(\.isProperty) + requirements.filter({ !$0.isProperty }) {
                let required = signature(requirement)
                guard required.asFunction.contains(where: { $0 == wanted }) else { continue }
                for ancestor in ancestors where !ancestor.nominal.isProtocol {
                    for witness in declarations(named: requirement.name, in: ancestor.nominal).map(signature)
                    where witness.labels == required.labels {
                        guard let found = find(wanted, in: required.asFunction, as: witness.asFunction) else {
                            continue
                        }
                        // Of several subscripts, the one that takes an index gives the element.
                        let known = required.parameters.map {
                            $0.type.contains { $0 == wanted }
                                ? .dynamic : substitute($0.type, owner.substitution(by: [base]))
                        }
                        guard
                            zip(known, witness.parameters).allSatisfy({
                                $0.agrees(with: substitute($1.type, ancestor.substitution))
                            })
                        else { continue }
                        return substitute(found, ancestor.substitution)
                    }
                }
            }
        }
        return nil
    }

    private func hasImplicitInitializer(_ nominal: NominalType) -> Bool {
        guard !nominal.context.isLibrary,
            !nominal.syntax.members.contains(where: { $0.name == "init" && !$0.modifiers.contains(.convenience) })
        else { return false }
        // A subclass inherits its initialisers.
        return nominal.syntax.keyword == .struct
            || nominal.isClass && inheritance(of: nominal).first?.type.nominal == nil
    }
}

extension Signature {
    var asFunction: StaticType { .function(parameters.map(\.type), result) }
}
