import CausticSupport

// From the syntax of a type to the type.
extension Resolver {
    static let moduleNames: Set = ["Swift", "SwiftUI", "Foundation", "Caustic"]

    /// A generic type that is written without its arguments has placeholders for them.
    func type(_ syntax: TypeSyntax, in context: DeclarationContext) throws -> StaticType {
        func resolved(_ inner: TypeSyntax) throws -> StaticType { try type(inner, in: context) }
        switch syntax.kind {
        case .named(let name, let arguments, let outer):
            let bare = try named(name, in: outer, at: syntax.span, from: context)
            guard arguments.isEmpty else { return try specialize(bare, with: arguments.map(resolved), at: syntax.span) }
            // Inside a generic type, its bare name means itself.
            return context.owners.first { $0 === bare.nominal && $0.name == name }.map {
                bare.filled(from: $0.selfType)
            } ?? bare
        case .optional(let wrapped, _): return type(.optional, of: try resolved(wrapped))
        case .array(let element): return type(.array, of: try resolved(element))
        case .dictionary(let key, let value): return type(.dictionary, of: try resolved(key), try resolved(value))
        case .tuple(let elements):
            return .tuple(try elements.map { .init(label: $0.label, type: try resolved($0.type)) })
        case .function(let parameters, let result, _):
            return .function(try parameters.map { try resolved($0.type) }, try resolved(result))
        case .opaque(let inner), .existential(let inner), .autoclosure(let inner): return try resolved(inner)
        case .composition(let parts): return .existential(try parts.flatMap { constraints(of: try resolved($0)) })
        case .metatype(let instance): return .metatype(try resolved(instance))
        case .inOut(let inner): return .inOut(try resolved(inner))
        case .unsupported(let feature):
            guard context.isLibrary else { throw Diagnostic.unsupported(feature, at: syntax.span) }
            return .dynamic
        }
    }

    /// What a type demands where it stands after a colon.
    func constraints(of type: StaticType) -> [Constraint] {
        if case .existential(let constraints) = type { return constraints }
        return type.nominal.map { [Constraint(nominal: $0)] } ?? []
    }

    /// Nil if no type of this name is in scope.
    func type(named name: String, in context: DeclarationContext) throws -> StaticType? {
        for level in sequence(first: context, next: \.parent) {
            if let parameter = level.parameters.first(where: { $0.name == name }) { return .parameter(parameter) }
            if let local = level.localTypes[name] { return try type(declaredBy: local, in: level, of: nil) }
            for owner in level.declaredType == nil ? [] : level.owners {
                if name == "Self" { return owner.selfType }
                if let parameter = owner.context.parameters.first(where: { $0.name == name }) {
                    return .parameter(parameter)
                }
                if let member = try declaredMemberType(name, of: owner.selfType, owner: owner, from: context) {
                    return member
                }
            }
        }
        // One template may not hide the library's types from another.
        let isOwn = project.declarations(named: name, seenFrom: context.file).first?.span.file === context.file
        for module in context.isLibrary
            ? [library.declarations] : project.holdsTemplates && !isOwn ? modules.reversed() : modules
        {
            for declaration in module.declarations(named: name, seenFrom: context.file) {
                if let found = try type(declaredBy: declaration, in: self.context(of: declaration.span.file), of: nil) {
                    return found
                }
            }
        }
        return name == "Any" ? .existential([]) : name == "_" ? .unknown : nil
    }

    /// The type that a type's or an alias's declaration gives. `base` is the type of which it is a member.
    func type(declaredBy declaration: DeclarationSyntax, in context: DeclarationContext, of base: Substitution?) throws
        -> StaticType?
    {
        if let nominal = nominal(declaration, in: context) {
            guard !nominal.isProtocol else { return .existential([Constraint(nominal: nominal)]) }
            let outer = (nominal.outer?.parameters ?? []).map { base?[$0] ?? .parameter($0) }
            return .nominal(nominal, outer + nominal.context.parameters.map { _ in .unknown })
        }
        if case .invalid(let error) = declaration.kind, declaration.name.first?.isUppercase == true { throw error }
        guard case .typeAlias(let generics, let aliased) = declaration.kind else { return nil }
        let inner = DeclarationContext(generics, in: context)
        guard let meant = try guardingAgainstCycles(else: nil, { try type(aliased, in: inner) }) else {
            throw Diagnostic(
                "the alias '\(declaration.name)' refers to itself, or to too many others", at: declaration.span)
        }
        let open = Dictionary(uniqueKeysWithValues: inner.parameters.map { ($0, StaticType.unknown) })
        return substitute(meant, open.merging(base ?? [:]) { own, _ in own })
    }

    /// Fills a type's placeholders in order, or a protocol's primary associated types.
    func specialize(_ type: StaticType, with arguments: [StaticType], at span: Span) throws -> StaticType {
        guard !arguments.isEmpty, type != .dynamic else { return type }
        if case .existential(let constraints) = type, let nominal = constraints.first?.nominal {
            let fixed = zip(nominal.syntax.generics.parameters, arguments)
            return .existential([Constraint(nominal: nominal, associatedTypes: Dictionary(fixed) { first, _ in first })]
            )
        }
        var rest = arguments[...]
        let specialized = type.replacing { $0.isPlaceholder ? rest.popFirst() : nil }
        guard rest.isEmpty else { throw Diagnostic("\(type) takes fewer generic arguments", at: span) }
        return specialized
    }

    /// With associated types looked up again in what their bases have become.
    func substitute(_ type: StaticType, _ substitution: Substitution, in context: DeclarationContext? = nil)
        -> StaticType
    {
        type.replacing { part in
            switch part {
            case .parameter(let parameter): return substitution[parameter] ?? part
            case .associated(let base, let name):
                let actual = substitute(base, substitution, in: context)
                return actual == base ? part : associatedType(name, of: actual, in: context)
            default: return nil
            }
        }
    }

    func unknownType(_ name: String, at span: Span) -> Diagnostic {
        if let absence = library.absence(of: name, at: span) { return absence }
        let known = modules.flatMap(\.names).filter { $0.first?.isUppercase == true }
        let ending =
            known.sorted().nearest(to: name).map { "; did you mean '\($0)'?" } ?? ", or it is unsupported in a scene"
        return Diagnostic("there is no type '\(name)'\(ending)", at: span)
    }

    private func named(_ name: String, in outer: TypeSyntax?, at span: Span, from context: DeclarationContext) throws
        -> StaticType
    {
        if let outer, !Self.moduleNames.contains(outer.path?.joined(separator: ".") ?? "") {
            let base = try type(outer, in: context)
            if let member = try memberType(name, of: base, in: context) { return member }
            guard context.isLibrary else { throw unknownType("\(base).\(name)", at: span) }
            return .dynamic
        }
        let searched = outer == nil ? context : self.context(of: library.declarations.scene.source)
        if let found = try type(named: name, in: searched) { return found }
        // An interface may mention a type that it does not declare, and nothing is then checked of it.
        guard context.isLibrary else { throw unknownType(name, at: span) }
        return .dynamic
    }
}
