// What types inherit from and conform to.
extension Resolver {
    /// One entry in the list after a type's colon.
    struct Inheritance {
        /// In terms of the type's generic parameters.
        let type: StaticType
        /// That of the extension that declares it, whose requirements it depends on.
        let condition: DeclarationContext?
    }

    /// A type itself, or a class or a protocol whose members it has.
    struct Ancestor {
        let nominal: NominalType
        /// For the ancestor's generic parameters, or a protocol's `Self`.
        let substitution: Substitution
    }

    /// All that hold in a context, with those of the types and functions around it.
    func requirements(in context: DeclarationContext) -> [Requirement] {
        if let known = requirementsByContext[context] { return known }
        var all = context.parent.map(requirements(in:)) ?? []
        if let owner = context.declaredType, owner.context !== context { all += requirements(in: owner.context) }
        if let owner = context.declaredType, owner.isProtocol, owner.context === context {
            all.append(.conformance(owner.selfType, Constraint(nominal: owner)))
        }
        all += context.impliedRequirements
        // A later clause may name an associated type that an earlier one brings.
        requirementsByContext[context] = all
        for clause in context.requirementSyntax {
            all += (try? requirements(clause, in: context)) ?? unchecked(clause, in: context)
            requirementsByContext[context] = all
        }
        return all
    }

    func requirements(_ clause: GenericsSyntax.Requirement, in context: DeclarationContext) throws -> [Requirement] {
        switch clause {
        case .sameType(let first, let second):
            return [.sameType(try type(first, in: context), try type(second, in: context))]
        case .conformance(let subject, let bound):
            return requirements(
                that: try type(subject, in: context), meets: constraints(of: try type(bound, in: context)))
        }
    }

    func requirements(that subject: StaticType, meets constraints: [Constraint]) -> [Requirement] {
        constraints.flatMap { constraint in
            [.conformance(subject, Constraint(nominal: constraint.nominal))]
                + constraint.associatedTypes.map { .sameType(.associated(subject, $0), $1) }
        }
    }

    /// With each generic parameter or associated type that the context fixes replaced by what it is fixed to.
    func normalize(_ type: StaticType, in context: DeclarationContext) -> StaticType {
        guard type.contains(where: \.isAbstract) else { return type }
        var result = type
        for case .sameType(let first, let second) in requirements(in: context) {
            // The longer path gives way to the shorter one.
            let isReversed = !first.isAbstract || second.isAbstract && second.pathLength > first.pathLength
            let fixed = isReversed ? second : first
            let value = isReversed ? first : second
            result = rewrite(result, replacing: fixed, with: value, in: context)
        }
        return result
    }

    func inheritance(of nominal: NominalType) -> [Inheritance] {
        if let known = inheritanceByType[nominal] { return known }
        inheritanceByType[nominal] = []
        var all = bodies(of: nominal).flatMap { body in
            let condition = body.context === nominal.context ? nil : body.context
            return body.syntax.inherited.map { (try? type($0, in: body.context)) ?? .dynamic }.map {
                Inheritance(type: $0, condition: condition)
            }
        }
        // `protocol P where Self: View` is another way to inherit.
        for case .conformance(let subject, let bound) in nominal.syntax.generics.requirements
        where subject.path == ["Self"] {
            all += [try? type(bound, in: nominal.context)].compactMap(\.self).map {
                Inheritance(type: $0, condition: nil)
            }
        }
        if nominal.syntax.keyword == .enum, all.first?.type.nominal != nil {
            all[0] = Inheritance(type: type(.rawRepresentable), condition: nil)
        }
        all += implicitConformances(of: nominal).map { Inheritance(type: type($0), condition: nil) }
        inheritanceByType[nominal] = all
        return all
    }

    /// That of an enum's raw values.
    func rawType(of nominal: NominalType) -> StaticType? {
        guard nominal.syntax.keyword == .enum, let first = nominal.syntax.inherited.first else { return nil }
        return (try? type(first, in: nominal.context)).flatMap { $0.nominal == nil ? nil : $0 }
    }

    /// The nearer ones come first.
    func ancestors(of type: StaticType, in context: DeclarationContext?) -> [Ancestor] {
        let isConcrete = !type.contains(where: \.isAbstract)
        if isConcrete, let known = ancestorsByType[type] { return known }
        var found: [Ancestor] = []
        func add(_ inherited: StaticType) {
            let next =
                inherited.nominal.map { [Ancestor(nominal: $0, substitution: $0.substitution(by: inherited.parts))] }
                ?? constraints(of: inherited).map {
                    Ancestor(nominal: $0.nominal, substitution: $0.nominal.substitution(by: [type]))
                }
            found += next.filter { ancestor in !found.contains { $0.nominal === ancestor.nominal } }
        }
        add(type.nominal == nil ? .existential(bounds(of: type, in: context)) : type)
        var index = 0
        // No real type has so many, and a chain of subclasses would take time by its square.
        while index < min(found.count, 200) {
            let ancestor = found[index]
            for entry in inheritance(of: ancestor.nominal) {
                let holds = entry.condition.map {
                    firstUnmet(of: requirements(in: $0), ancestor.substitution, in: context) == nil
                }
                if holds ?? true { add(substitute(entry.type, ancestor.substitution, in: context)) }
            }
            index += 1
        }
        if isConcrete { ancestorsByType[type] = found }
        return found
    }

    func conforms(_ type: StaticType, to nominal: NominalType, in context: DeclarationContext?) -> Bool {
        switch type {
        case .dynamic, .placeholder: return true
        // Any type may be passed from task to task, since a scene has one thread.
        case _ where nominal.context.isLibrary && nominal.name.hasPrefix("Sendable"): return true
        default:
            return guardingAgainstCycles(else: true) {
                ancestors(of: type, in: context).contains { $0.nominal === nominal }
                    || hasUnknownAncestor(type, in: context)
            }
        }
    }

    func conforms(_ type: StaticType, to standard: StandardType, in context: DeclarationContext?) -> Bool {
        conforms(type, to: nominal(standard), in: context)
    }

    func isView(_ nominal: NominalType) -> Bool {
        ancestors(of: nominal.selfType, in: nominal.context).contains { $0.nominal.name == "View" }
    }

    /// Whether it inherits from a type of a framework that scenes lack. That is one mistake, and nothing more is asked of it.
    func hasUnknownAncestor(_ type: StaticType, in context: DeclarationContext?) -> Bool {
        ancestors(of: type, in: context).contains { ancestor in
            !ancestor.nominal.context.isLibrary
                && inheritance(of: ancestor.nominal).contains { $0.type == .dynamic && $0.condition == nil }
        }
    }

    /// With the substitution applied. Nil if all are met.
    func firstUnmet(of requirements: [Requirement], _ substitution: Substitution, in context: DeclarationContext?)
        -> Requirement?
    {
        func actual(_ type: StaticType) -> StaticType {
            let substituted = substitute(type, substitution, in: context)
            return context.map { normalize(substituted, in: $0) } ?? substituted
        }
        for requirement in requirements {
            switch requirement {
            case .conformance(let subject, let constraint):
                let type = actual(subject)
                if !conforms(type, to: constraint.nominal, in: context) { return .conformance(type, constraint) }
            case .sameType(let first, let second):
                if !actual(first).agrees(with: actual(second)) { return .sameType(actual(first), actual(second)) }
            }
        }
        return nil
    }

    /// Nothing is checked of a generic parameter whose bound is unknown.
    private func unchecked(_ clause: GenericsSyntax.Requirement, in context: DeclarationContext) -> [Requirement] {
        guard case .conformance(let subject, _) = clause, let type = try? type(subject, in: context) else { return [] }
        return [.sameType(type, .dynamic)]
    }

    /// What a type that is not a concrete one is known to conform to.
    private func bounds(of type: StaticType, in context: DeclarationContext?) -> [Constraint] {
        switch type {
        case .existential(let constraints), .placeholder(let constraints): return constraints
        case .parameter, .associated: break
        default: return []
        }
        var bounds: [Constraint] = []
        for case .conformance(let subject, let constraint) in context.map(requirements(in:)) ?? []
        where subject == type || context.map({ normalize(subject, in: $0) }) == type {
            bounds.append(constraint)
        }
        guard case .associated(let base, let name) = type else { return bounds }
        for ancestor in ancestors(of: base, in: context) where ancestor.nominal.isProtocol {
            for member in ancestor.nominal.syntax.members where member.name == name {
                guard case .associatedType(let generics, _) = member.kind else { continue }
                for case .conformance(let subject, let bound) in generics.requirements where subject.path == [name] {
                    bounds += (try? self.type(bound, in: ancestor.nominal.context)).map(constraints(of:)) ?? []
                }
            }
        }
        return bounds
    }

    private func implicitConformances(of nominal: NominalType) -> [StandardType] {
        if nominal.isClass {
            return [.anyObject] + (nominal.declaration.attribute("Observable") == nil ? [] : [.observable])
        }
        let hasPayload = nominal.syntax.members.contains {
            if case .enumCase(let payload, _) = $0.kind { !payload.isEmpty } else { false }
        }
        return nominal.syntax.keyword == .enum && !hasPayload ? [.hashable] : []
    }

    private func rewrite(
        _ type: StaticType, replacing fixed: StaticType, with value: StaticType, in context: DeclarationContext
    ) -> StaticType {
        type.replacing { part in
            if part == fixed { return value }
            guard case .associated(let base, let name) = part else { return nil }
            let actual = rewrite(base, replacing: fixed, with: value, in: context)
            return actual == base ? part : associatedType(name, of: actual, in: context)
        }
    }
}

extension NominalType {
    /// A class that only bounds a generic parameter is given one argument too many or too few, and the rest are unknown.
    func substitution(by arguments: [StaticType]) -> Substitution {
        Dictionary(
            uniqueKeysWithValues: parameters.enumerated().map { ($1, $0 < arguments.count ? arguments[$0] : .dynamic) })
    }
}

extension StaticType {
    /// Whether it stands for a type that a caller chooses.
    var isAbstract: Bool {
        switch self {
        case .parameter, .associated: true
        default: false
        }
    }

    fileprivate var pathLength: Int { if case .associated(let base, _) = self { base.pathLength + 1 } else { 0 } }
}
