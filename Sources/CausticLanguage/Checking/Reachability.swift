/// Checks the code that some roots reach, and gathers its mistakes.
final class Reachability {
    /// Swift writes these itself, or a scene has no use for them.
    private static let synthesized: Set = [
        "==", "<", "hash", "hashValue", "allCases", "rawValue", "init", "encode", "stringValue",
    ]

    private let checker: Checker
    private var pending: [ValueDeclaration] = []
    private var declarations: Set<ValueDeclaration> = []
    private var types: Set<NominalType> = []
    /// The names of the members that are used through a protocol or a class, where any type's own may run instead.
    private var dispatchedNames: Set<String> = []
    private(set) var errors: [Diagnostic] = []
    private(set) var vocabulary = Vocabulary()

    private var resolver: Resolver { checker.resolver }

    init(_ checker: Checker) { self.checker = checker }

    func add(_ statements: [TypedStatement]) {
        for statement in statements {
            for expression in statement.kind.expressions { add(expression) }
            add(statement.kind.statements)
        }
    }

    func add(_ declaration: ValueDeclaration) {
        if let owner = declaration.owner, owner.isProtocol || owner.isClass,
            dispatchedNames.insert(declaration.name).inserted
        {
            for type in types { addMembers(named: declaration.name, of: type) }
        }
        guard !declaration.isLibrary, !declaration.isLocal, declarations.insert(declaration).inserted else { return }
        pending.append(declaration)
        vocabulary.add(declaration)
        switch declaration.kind {
        case .wrapper(let wrapped), .projection(let wrapped): add(wrapped)
        case .initializer, .implicitInitializer, .enumCase: declaration.owner.map(add)
        default: break
        }
    }

    /// A type of which a value is made: its fields, and what the library may call of it.
    func add(_ type: NominalType) {
        guard !type.context.isLibrary, !type.isProtocol, types.insert(type).inserted else { return }
        errors += checker.unknownAttributes(of: type.declaration, in: type.context)
        for written in type.syntax.inherited {
            do { _ = try checker.resolve(written, in: Scope(in: type.context)) } catch { errors.append(error) }
        }
        for field in resolver.fields(of: type) { add(field) }
        for name in dispatchedNames { addMembers(named: name, of: type) }
        var names: Set<String> = []
        for member in type.syntax.members {
            if let value = resolver.value(member, in: type.context), value.isProperty, !member.name.isEmpty,
                !names.insert("\(value.isStatic) \(member.name)").inserted
            {
                errors.append(Diagnostic("'\(member.name)' is declared twice", at: member.span))
            }
            if case .invalid(let error) = member.kind, member.name.isEmpty { errors.append(error) }
        }
        for ancestor in resolver.ancestors(of: type.selfType, in: type.context).map(\.nominal) {
            if ancestor.isProtocol { addWitnesses(of: ancestor, in: type) } else { add(ancestor) }
        }
    }

    /// Checks all that has been reached, and all that that reaches.
    func finish() {
        while let declaration = pending.popLast() {
            add(checker.typed(declaration).statements)
            checker.forgetAnswers()
        }
    }

    private func add(_ expression: TypedExpression, isTried: Bool = false) {
        var coversParts = isTried
        vocabulary.add(expression)
        switch expression.kind {
        case .try: coversParts = true
        case .call(let reference, _, _) where reference.declaration.throwsErrors && !isTried:
            errors.append(
                Diagnostic(
                    "'\(reference.declaration.fullName)' can throw, so its call needs 'try'", at: expression.span))
            add(reference.declaration)
        case .invalid(let error, _): errors.append(error)

        case .property(let reference, _), .call(let reference, _, _): add(reference.declaration)
        default: break
        }
        // A value may also come from the data, or be made by the library.
        expression.type.unwrapped.nominal.map(add)
        for part in expression.kind.parts { add(part, isTried: coversParts) }
        add(expression.kind.statements)
    }

    private func addMembers(named name: String, of type: NominalType) {
        guard name != "init" else { return }
        for member in resolver.members(named: name, of: type.selfType, in: type.context) { add(member.declaration) }
    }

    /// Whether the two have the same labels, and the same types wherever neither is generic.
    private func mayMeet(_ requirement: ValueDeclaration, _ witness: ValueDeclaration) -> Bool {
        let wanted = checker.signature(of: requirement)
        let given = checker.signature(of: witness)
        func concrete(_ type: StaticType) -> StaticType { type.replacing { $0.isAbstract ? .dynamic : nil } }
        // An initialiser that cannot fail meets one that can.
        return wanted.labels == given.labels
            && (witness.isInitializer || concrete(wanted.asFunction).agrees(with: concrete(given.asFunction)))
    }

    private func description(of requirement: ValueDeclaration) -> String {
        let signature = checker.signature(of: requirement)
        let type = requirement.isProperty ? signature.result : signature.asFunction
        let name = "'\(requirement.name)\(requirement.isProperty ? "" : signature.labels)'"
        return type.contains(where: \.isAbstract) ? name : "\(name), of the type \(type),"
    }

    private func addWitnesses(of conformance: NominalType, in type: NominalType) {
        for requirement in conformance.syntax.members.compactMap({ resolver.value($0, in: conformance.context) }) {
            let members = resolver.ancestors(of: type.selfType, in: type.context).flatMap {
                resolver.declarations(named: requirement.name, in: $0.nominal)
            }
            let witnesses = members.filter { !$0.isRequirement }
            if conformance.context.isLibrary, requirement.name != "init" {
                witnesses.filter { !$0.isLibrary }.forEach(add)
            }
            // A primitive view of the library has no body, so every view seems to have a default one.
            let isMet = witnesses.contains {
                $0.isLibrary ? $0.name != "body" || $0.owner !== conformance : mayMeet(requirement, $0)
            }
            if !isMet, !Self.synthesized.contains(requirement.name) {
                errors.append(
                    Diagnostic(
                        "\(type.name) needs \(description(of: requirement)) to conform to \(conformance.name)",
                        at: type.declaration.span))
            }
        }
    }
}
