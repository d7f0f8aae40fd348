import CausticLanguage
import CausticSupport
import CausticViews

extension Interpreter {
    func value(named name: String, in scope: Scope) throws -> Value {
        guard let value = try lookUp(name, in: scope) else { throw unknown(name, in: scope, isCalled: false) }
        return value
    }

    /// Variables come first, then members of `self`, of the types around and of the file, then types, and then the
    /// data.
    func lookUp(_ name: String, in scope: Scope) throws -> Value? {
        if let variable = scope.variable(named: name) { return variable.value }
        let members = members(named: name)
        if let receiver = scope.receiver, let value = try property(members, of: receiver.value) { return value }
        for owner in scope.owner.enclosingOwners {
            if let value = try property(members, of: .type(canonicalOwner(owner))) { return value }
        }
        if let type = try typeName(name, in: scope.owner) { return .type(type) }
        if let value = try dataValue(for: name) { return value }
        let isDeclared = members.declared.contains { if case .function = $0.member { true } else { false } }
        guard isDeclared || members.builtIn.contains(where: \.owner.isEmpty) else { return nil }
        try budget.allocate(Budget.link)
        return .function { [unowned self] in try call(name, with: $0.map { Argument(value: $0) }, at: nil, in: scope) }
    }

    /// The whole name of the type that code in `owner` means.
    func typeName(_ name: String, in owner: String) throws -> String? {
        if name == "Self" { return canonicalOwner(owner) }
        if program.typeNames.contains(String(name.prefix { $0 != "." })) {
            for owner in owner.enclosingOwners {
                if let type = try declaredTypeName(owner.qualifying(name)) { return type }
            }
        }
        return Library.canonicalName(of: name)
    }

    func nestedTypeName(_ name: String, in type: String) throws -> String? {
        guard name.first?.isUppercase == true else { return nil }
        return try declaredTypeName(type.qualifying(name)) ?? Library.canonicalName(of: type.qualifying(name))
    }

    func canonicalOwner(_ owner: String) -> String {
        owner.isEmpty || program.types[owner] != nil ? owner : Library.canonicalName(of: owner) ?? owner
    }

    /// For code that is outside any instance.
    func staticScope(of owner: String) -> Scope { Scope(owner: owner, innermost: scriptVariables) }

    /// It gets its value when it is first used, and again in each frame if that read the clock. The data replaces that of one at the top level.
    func variable(for property: PropertyNode) throws -> Variable? {
        if case .refused(let reason) = property.storage { throw CausticError(reason) }
        guard case .stored(let initial, let isMutable) = property.storage else { return nil }
        let key = ObjectIdentifier(property)
        if let known = statics[key], staticDates[key].map({ $0 == now() }) != false { return known }
        let readings = clockReadings
        let given = property.owner.isEmpty ? try dataValue(replacing: property) : nil
        let variable = Variable(property.name, given ?? .void, isMutable: isMutable)
        if given == nil {
            try storingDates {
                try initialize(variable, to: initial, as: property.type, in: staticScope(of: property.owner))
            }
        } else {
            try fixType(of: variable, as: property.type)
        }
        (statics[key], staticDates[key]) = (variable, clockReadings == readings ? nil : now())
        return variable
    }

    /// Without one it is nil, or has no value until it is assigned.
    func initialValue(_ expression: Expression?, type: TypeNode?, in scope: Scope) throws -> Value {
        guard let expression else { return type?.isOptional == true ? .null : .void }
        let value = try evaluate(expression, in: scope)
        return try at(expression.offset) { try type.map { try conform(value, to: $0) } ?? settled(value) }
    }

    func fixType(of variable: Variable, as declared: TypeNode?) throws {
        variable.isOptional = declared?.isOptional == true
        if variable.isMutable || variable.value.isVoid || variable.isOptional {
            variable.type = try declared.map(resolve) ?? type(of: variable.value)
        }
    }

    private func declaredTypeName(_ name: String) throws -> String? {
        if let reason = program.file.refusals[name] { throw CausticError(reason) }
        if program.types[name] != nil { return name }
        guard let alias = program.file.aliases[name] else { return nil }
        return switch try resolve(alias) {
        case .named(let name): name
        case .array: "Array"
        case .dictionary: "Dictionary"
        default: nil
        }
    }
}
