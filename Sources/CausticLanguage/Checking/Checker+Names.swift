// What names and members mean.
extension Checker {
    /// A declaration that a name may mean, with the value or the type through which it is reached.
    struct Candidate {
        let member: Resolver.Member
        let base: TypedExpression?

        var declaration: ValueDeclaration { member.declaration }
    }

    enum Meaning {
        case value(TypedExpression)
        /// The labels are those of a compound name.
        case overloads(String, [Candidate], labels: [String?]? = nil)
        /// A member of a dynamic value, or an implicit member where the expected type is dynamic.
        case dynamic(String, of: TypedExpression?)
    }

    /// With `isCalled`, a name that nothing declares is a mistake and no key of the data.
    func lookUp(_ syntax: ExpressionSyntax, _ expectation: Expectation, isCalled: Bool = false, in scope: Scope)
        -> Meaning
    {
        let span = syntax.span
        switch syntax.kind {
        case .name(let name): return lookUp(name, at: span, isCalled: isCalled, in: scope)
        case .member(let base, let name):
            if let type = typeValue(syntax, in: scope) { return .value(type) }
            if case .name(let module) = base.kind, Resolver.moduleNames.contains(module) {
                let found = globalCandidates(named: name, in: scope).filter(\.declaration.isLibrary)
                return found.isEmpty
                    ? .value(.invalid(unknownName(name, at: span, in: scope))) : .overloads(name, found)
            }
            let value = typeValue(base, in: scope) ?? self.base(base, expectation, in: scope)
            // Data has no names that start with a capital and have members: those are types that the library lacks.
            if case .data(let key) = value.kind, key.first?.isUppercase == true {
                return .value(.invalid(unknownName(key, at: base.span, in: scope)))
            }
            return member(name, of: value, at: span, in: scope)
        case .implicitMember(let name):
            return implicitMember(name, of: expectation.implicitBase ?? expectation.type, at: span, in: scope)
        case .compoundName(let base, let labels):
            let meaning = lookUp(base, expectation, isCalled: true, in: scope)
            guard case .overloads(let name, let candidates, _) = meaning else { return meaning }
            return .overloads(name, candidates, labels: labels)
        case .super:
            guard let receiver = scope.receiver, let owner = scope.context.owner,
                let parent = resolver.inheritance(of: owner).first?.type, parent.nominal != nil || parent == .dynamic
            else { return .value(.invalid(Diagnostic("'super' needs a class that has a superclass", at: span))) }
            let isStatic = if case .metatype = receiver.type { true } else { false }
            return .value(
                TypedExpression(.super(local(receiver, at: span)), isStatic ? .metatype(parent) : parent, at: span)
            )
        case .specialized, .type:
            do {
                guard let spelled = syntax.spelledType else {
                    return .value(.invalid(Diagnostic("expected a type", at: span)))
                }
                return .value(TypedExpression(.type, .metatype(try resolve(spelled, in: scope)), at: span))
            } catch {
                return .value(.invalid(error))
            }
        default: return .value(base(syntax, expectation, in: scope))
        }
    }

    /// What a meaning gives where it is not called.
    func value(of meaning: Meaning, at span: Span, expecting expected: StaticType, in scope: Scope) -> TypedExpression {
        switch meaning {
        case .value(let value): return value
        case .dynamic(let name, let base):
            return dynamicCall(name, on: base, nil, at: span, in: scope)
        case .overloads(let name, let candidates, let labels):
            let properties = candidates.filter(\.declaration.isProperty)
            let functions = candidates.filter { !$0.declaration.isProperty }
            guard !properties.isEmpty, labels == nil else {
                return functionValue(named: name, functions, labels: labels, at: span, expecting: expected, in: scope)
            }
            let value = resolveCall(
                Call(name: name, candidates: properties, arguments: nil, span: span), expecting: expected, in: scope)
            guard expected.wrapped == nil, value.isImplicitlyUnwrapped, let wrapped = value.type.wrapped else {
                return value
            }
            return TypedExpression(.forceUnwrap(value), wrapped, at: span)
        }
    }

    func member(_ name: String, of base: TypedExpression, at span: Span, in scope: Scope) -> Meaning {
        if name == "self" { return .value(base) }
        if base.type == .dynamic || base.type == .metatype(.dynamic) { return .dynamic(name, of: base) }
        if case .tuple(let elements) = base.type,
            let index = Int(name) ?? elements.firstIndex(where: { $0.label == name }), elements.indices.contains(index)
        {
            return .value(TypedExpression(.tupleElement(base, index), elements[index].type, at: span))
        }
        let found = candidates(named: name, on: base, in: scope)
        if !found.isEmpty { return .overloads(name, found) }
        if case .metatype(let instance) = base.type,
            let nested = try? resolver.memberType(name, of: instance, in: scope.context)
        {
            return .value(TypedExpression(.type, .metatype(nested), at: span))
        }
        if let forwarded = dynamicMemberLookup(.member(name, span), of: base, at: span, in: scope) {
            return .value(forwarded)
        }
        if resolver.hasUnknownAncestor(base.type, in: scope.context) { return .dynamic(name, of: base) }
        return .value(.invalid(unknownMember(name, of: base.type, at: span, in: scope), [base]))
    }

    /// The members of a value, or of a type if the value is one.
    func candidates(named name: String, on base: TypedExpression, in scope: Scope) -> [Candidate] {
        var type = base.type
        var wantsStatic = name == "init"
        if case .metatype(let instance) = type {
            type = instance
            wantsStatic = true
        }
        let members = resolver.members(named: name, of: type, in: scope.context)
        return members.filter { $0.declaration.isStatic == wantsStatic }.map { Candidate(member: $0, base: base) }
    }

    func globalCandidates(named name: String, in scope: Scope) -> [Candidate] {
        resolver.globals(named: name, seenFrom: scope.context.file).map {
            Candidate(member: .init(declaration: $0, substitution: [:]), base: nil)
        }
    }

    func local(_ variable: LocalVariable, at span: Span) -> TypedExpression {
        TypedExpression(.local(variable), variable.type, at: span)
    }

    /// Nil unless the expression spells a type, as `[Int]` or `Font.Weight` does, and no variable hides that.
    func typeValue(_ syntax: ExpressionSyntax, in scope: Scope) -> TypedExpression? {
        if case .name("Self") = syntax.kind, let type = dynamicSelf(at: syntax.span, in: scope) { return type }
        guard let name = syntax.leadingName, name.first?.isUppercase == true, scope.variable(named: name) == nil,
            let spelled = syntax.spelledType, let type = try? resolve(spelled, in: scope)
        else { return nil }
        return TypedExpression(.type, .metatype(type), at: syntax.span)
    }

    /// Nil outside a class.
    private func dynamicSelf(at span: Span, in scope: Scope) -> TypedExpression? {
        guard scope.context.owner?.isClass == true, let receiver = scope.receiver else { return nil }
        if case .metatype = receiver.type { return local(receiver, at: span) }
        return TypedExpression(.classOf(local(receiver, at: span)), .metatype(receiver.type), at: span)
    }

    /// Local names come first, then members of `self` and of the types around, then types, the files' names, and the data.
    private func lookUp(_ name: String, at span: Span, isCalled: Bool, in scope: Scope) -> Meaning {
        for level in scope.chain {
            if let variable = level.variables[name], !isCalled || variable.type.mayBeCalled {
                guard let (wrapper, name) = variable.source else { return .value(local(variable, at: span)) }
                return member(name, of: local(wrapper, at: span), at: span, in: scope)
            }
            if let functions = level.functions[name] {
                return .overloads(
                    name, functions.map { Candidate(member: .init(declaration: $0, substitution: [:]), base: nil) })
            }
        }
        if name == "Self", let type = dynamicSelf(at: span, in: scope) { return .value(type) }
        if name.first?.isOperatorCharacter == true { return .overloads(name, operators(named: name, in: scope)) }
        let types = scope.context.owners.map {
            TypedExpression(.type, .metatype(normalize($0.selfType, in: scope)), at: span)
        }
        let mayBeData =
            !isCalled && span.file === resolver.project.scene.source && name != "self" && !name.hasPrefix("$")
        // A key of the data may have the name of one of the library's functions, such as `tint` or `round`.
        func yieldsToData(_ found: [Candidate]) -> Bool {
            mayBeData && found.allSatisfy { $0.declaration.isLibrary && !$0.declaration.isProperty }
        }
        for base in [scope.receiver.map { local($0, at: span) }].compactMap(\.self) + types {
            let found = candidates(named: name, on: base, in: scope)
            // A call of `max(a, b)` in an extension of Array means the function, which Swift would only suggest.
            if !found.isEmpty, !yieldsToData(found) {
                return .overloads(
                    name, found + (isCalled ? globalCandidates(named: name, in: scope).map(\.asLastResort) : []))
            }
        }
        do {
            if try diagnosing(at: span, { try resolver.type(named: name, in: scope.context) }) != nil {
                let type = try resolve(TypeSyntax(.named(name, arguments: [], in: nil), at: span), in: scope)
                return .value(TypedExpression(.type, .metatype(type), at: span))
            }
        } catch {
            return .value(.invalid(error))
        }
        let globals = globalCandidates(named: name, in: scope)
        if globals.isEmpty, let owner = scope.context.owner,
            resolver.declarations(named: name, in: owner).contains(where: { !$0.isLibrary })
        {
            return .value(.invalid(unknownMember(name, of: .metatype(owner.selfType), at: span, in: scope)))
        }
        if yieldsToData(globals) { return .value(TypedExpression(.data(name), .dynamic, at: span)) }
        return globals.isEmpty ? .value(.invalid(unknownName(name, at: span, in: scope))) : .overloads(name, globals)
    }

    private func implicitMember(_ name: String, of expected: StaticType, at span: Span, in scope: Scope) -> Meaning {
        if expected.unwrapped == .dynamic { return .dynamic(name, of: nil) }
        for level in sequence(first: expected, next: \.wrapped) {
            let type =
                if case .existential(let constraints) = level { StaticType.placeholder(constraints) } else { level }
            guard level.wrapped == nil || ["none", "some"].contains(name) else { continue }
            let base = TypedExpression(.type, .metatype(type), at: span)
            let found = candidates(named: name, on: base, in: scope).map(leavingSelfOpen)
            if !found.isEmpty { return .overloads(name, found) }
            if let nested = try? resolver.memberType(name, of: type, in: scope.context) {
                return .value(TypedExpression(.type, .metatype(nested), at: span))
            }
        }
        guard expected.unwrapped != .unknown, expected.unwrapped != .existential([]) else {
            return .value(
                .invalid(
                    Diagnostic("nothing says which type '.\(name)' belongs to; write the type before it", at: span)))
        }
        return .value(.invalid(unknownMember(name, of: .metatype(expected.unwrapped), at: span, in: scope)))
    }

    /// The `.teal` of `.teal.gradient` is a member of `ShapeStyle where Self == Color`, whichever style the whole is.
    private func leavingSelfOpen(_ candidate: Candidate) -> Candidate {
        guard let owner = candidate.declaration.owner, owner.isProtocol,
            resolver.normalize(owner.selfType, in: candidate.declaration.context) != owner.selfType
        else { return candidate }
        return Candidate(
            member: .init(declaration: candidate.declaration, substitution: owner.substitution(by: [.unknown])),
            base: candidate.base)
    }

    /// Nil unless the type passes what it lacks to a `subscript(dynamicMember:)`.
    func dynamicMemberLookup(
        _ step: ExpressionSyntax.KeyPathStep, of base: TypedExpression, at span: Span, in scope: Scope
    ) -> TypedExpression? {
        let subscripts = candidates(named: "subscript", on: base, in: scope).filter {
            signature(of: $0.declaration).parameters.first?.label == "dynamicMember"
        }
        guard let first = subscripts.first else { return nil }
        var key = ExpressionSyntax.Kind.keyPath(root: nil, [step])
        if signature(of: first.declaration).parameters[0].type.standard != .keyPath {
            guard case .member(let name, _) = step else { return nil }
            key = .string([.text(name)])
        }
        let argument = ArgumentSyntax(label: "dynamicMember", value: ExpressionSyntax(key, at: span))
        return resolveCall(
            Call(name: "subscript", candidates: subscripts, arguments: [argument], span: span), expecting: .unknown,
            in: scope)
    }
}

extension Checker.Candidate {
    fileprivate var asLastResort: Self {
        var member = member
        member.distance = 1000
        return Self(member: member, base: base)
    }
}

extension StaticType {
    /// `let min = min(a, b)` is common, and a number cannot be what is called there.
    fileprivate var mayBeCalled: Bool { standard == nil || unwrapped.isFunction }
}

extension TypedExpression {
    fileprivate var isImplicitlyUnwrapped: Bool {
        guard case .property(let reference, _) = kind, case .variable(let variable) = reference.declaration.kind,
            case .optional(_, isImplicit: true)? = variable.type?.kind
        else { return false }
        return true
    }
}

extension ExpressionSyntax {
    /// The first name in it, if it has a shape that a type may have.
    fileprivate var leadingName: String? {
        var current = self
        while true {
            switch current.kind {
            case .name(let name): return name
            case .member(_, let name) where name.first?.isUppercase != true: return nil
            case .member(let inner, _), .specialized(let inner, _), .chain(let inner), .chainLink(let inner),
                .parenthesized(let inner):
                current = inner
            case .array(let elements) where elements.count == 1: current = elements[0]
            case .dictionary(let pairs) where pairs.count == 1: current = pairs[0].key
            case .tuple(let elements) where !elements.isEmpty: current = elements[0].value
            case .type: return "Any"
            default: return nil
            }
        }
    }
}

extension Character {
    package var isOperatorCharacter: Bool {
        !isLetter && !isNumber && !"_$#".contains(self) && (isASCII || isMathSymbol || isPunctuation)
    }
}
