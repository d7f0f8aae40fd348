import CausticSupport
import CausticViews

extension Interpreter {
    func member(_ name: String, of base: Value) throws -> Value {
        if name == "self" { return base }
        if let value = try property(members(named: name), of: base) { return value }
        switch base {
        case .implicit(let links): return try implicit(links + [Value.Link(name: name)])
        case .tuple(let values, let labels): if let index = tupleIndex(name, labels: labels) { return values[index] }
        case .type(let type): if let nested = try nestedTypeName(name, in: type) { return .type(nested) }
        case .native(let binding as SceneBinding): return try adopt(binding.appending(.member(name), known: name))
        default: break
        }
        guard name == "init" || hasMethod(members(named: name), on: base) else { throw unknown(name, of: base) }
        try budget.allocate(Budget.link)
        return .function { [unowned self] in
            try call(name, of: base, with: $0.map { Argument(value: $0) }, byPosition: true)
        }
    }

    func implicit(_ links: [Value.Link]) throws -> Value {
        try budget.allocate(Budget.link + links.count * 32)
        return .implicit(links)
    }

    func follow(_ keyPath: [String], from root: Value) throws -> Value {
        try keyPath.reduce(root) { try member($1, of: $0) }
    }

    func tupleIndex(_ name: String, labels: [String?]) -> Int? {
        labels.firstIndex(of: name) ?? Int(name).flatMap { labels.indices.contains($0) ? $0 : nil }
    }

    /// Nil if the value has none of the name.
    func property(_ members: Members, of base: Value) throws -> Value? {
        if let value = try intrinsicProperty(members.name, of: base) { return value }
        guard !members.declared.isEmpty || !members.builtIn.isEmpty else { return nil }
        let (owners, isStatic) = owners(of: base)
        for owner in owners {
            if let property = declaredProperty(members, in: owner, isStatic: isStatic) {
                return try read(property, of: base)
            }
            if let builtIn = members.builtIn.first(where: {
                $0.parameters == nil && $0.isStatic == isStatic && $0.owner == owner
            }) {
                var base = base
                do { return try builtIn.run(&base, [], self) } catch let mismatch as Mismatch {
                    throw error(for: [mismatch])
                }
            }
        }
        return nil
    }

    /// A type has the static members of its kind too, as `Color` has those of `ShapeStyle`.
    func owners(of value: Value) -> (names: [String], areStatic: Bool) {
        guard case .type(let name) = value else { return (value.kinds, false) }
        return (program.types[name]?.kinds ?? Library.staticOwners(of: name), true)
    }

    func declaredProperty(_ members: Members, in owner: String, isStatic: Bool) -> PropertyNode? {
        for declaration in members.declared where declaration.isStatic == isStatic && declaration.owner == owner {
            if case .property(let property) = declaration.member { return property }
        }
        return nil
    }

    func declaredProperty(_ members: Members, of base: Value) -> PropertyNode? {
        guard !members.declared.isEmpty else { return nil }
        let (owners, isStatic) = owners(of: base)
        return owners.lazy.compactMap { self.declaredProperty(members, in: $0, isStatic: isStatic) }.first
    }

    private func hasMethod(_ members: Members, on base: Value) -> Bool {
        let owners = owners(of: base)
        return members.declared.contains { $0.isStatic == owners.areStatic && owners.names.contains($0.owner) }
            || owners.areStatic && members.builtIn.contains { $0.isStatic && owners.names.contains($0.owner) }
    }

    private func read(_ property: PropertyNode, of base: Value) throws -> Value {
        if let variable = try variable(for: property) { return variable.value }
        guard case .computed(let getter, _) = property.storage else {
            throw CausticError("this property wrapper belongs in a view")
        }
        var base = base
        return try run(getter, on: &base, with: [])
    }

    /// What a value holds, as opposed to what is declared for its type.
    private func intrinsicProperty(_ name: String, of base: Value) throws -> Value? {
        switch base {
        case .instance(let instance):
            if let index = instance.caseIndex {
                return name == "rawValue" && instance.type.rawType != nil
                    ? try rawValues(of: instance.type)[index] : nil
            }
            guard let index = instance.type.fieldIndex(name) else { return nil }
            let field = instance.type.fields[index]
            if field.isWrapped { return try read(wrapped: field, holding: instance.fields[index], as: name) }
            guard case .environment(let keyPath) = field.storage else { return instance.fields[index] }
            return try at(keyPath.offset) {
                try call(evaluate(keyPath, in: staticScope(of: field.owner)), with: [instance.fields[index]])
            }
        case .dictionary(let table) where table.isRecord:
            if let exact = table[.text(name)] { return exact }
            // Only a key that is spelt exactly so hides a member such as `count`.
            let isMember = members(named: name).builtIn.contains {
                $0.parameters == nil && base.kinds.contains($0.owner)
            }
            return try isMember ? nil : value(named: name, in: table)
        case .type(let type): return try program.types[type].flatMap { try staticProperty(name, of: $0) }
        default: return nil
        }
    }

    private func staticProperty(_ name: String, of type: DeclaredType) throws -> Value? {
        func instance(_ index: Int) -> Value { .instance(Instance(type: type, fields: [], caseIndex: index)) }
        if let index = type.caseIndex(name), type.cases[index].payload.isEmpty { return instance(index) }
        guard name == "allCases", type.kinds.contains("CaseIterable") else { return nil }
        return try array(of: type.cases.indices.map(instance))
    }
}
