import CausticLanguage
import CausticSupport
import CausticViews

// What runs for a property, a subscript or a case with no payload.
extension Program {
    /// That very declaration, whatever overrides it.
    func property(for reference: Reference) -> Property {
        if let known = properties[reference] { return known }
        let made = makeProperty(for: reference)
        properties[reference] = made
        return made
    }

    /// The override or the witness that the base's type has.
    func dispatchingProperty(_ reference: Reference) -> Property {
        guard let table = DispatchTable(reference, in: self, make: { [unowned self] in property(for: $0) }) else {
            return property(for: implementation(of: reference))
        }
        let forwarding = Property { base, indices, runtime in
            try table.target(for: base, in: runtime).get(base, indices, runtime)
        } set: { base, indices, new, runtime in
            try table.target(for: base, in: runtime).set(&base, indices, new, runtime)
        } modify: { base, indices, runtime, change in
            try table.target(for: base, in: runtime).modify(&base, indices, runtime, change)
        }
        forwarding.getChanging = { try table.target(for: $0, in: $2).getChanging(&$0, $1, $2) }
        return forwarding
    }

    /// A stored variable without its observers. Setting a wrapped one that has no wrapper yet makes that.
    func unobservedProperty(for reference: Reference) -> Property {
        let declaration = reference.declaration
        if declaration.syntax.modifiers.contains(.override) { return overridden(by: reference) }
        let variable = StoredVariable(reference, in: self)
        let storage = storage(of: variable)
        guard let wrapped = member("wrappedValue", of: variable, in: storage) else { return storage }
        return Property(
            get: wrapped.get,
            set: { base, _, new, runtime in
                guard try storage.get(base, [], runtime).isVoid else { return try wrapped.set(&base, [], new, runtime) }
                try storage.set(&base, [], variable.storing(new, in: runtime), runtime)
            }, modify: wrapped.modify)
    }

    private func makeProperty(for reference: Reference) -> Property {
        let declaration = reference.declaration
        if declaration.isNative { return nativeProperty(declaration) }
        switch declaration.kind {
        case .invalid(let error): return Property { _, _, _ in throw error }
        case .enumCase:
            let type = type(checked.ownerType(of: reference) ?? .dynamic)
            let value = Value.record(Record(type, caseIndex: type.cases.firstIndex(of: declaration), fields: []))
            return Property { _, _, _ in value }
        case .wrapper(let wrapped), .projection(let wrapped):
            let variable = StoredVariable(
                Reference(declaration: wrapped, substitution: reference.substitution), in: self)
            let storage = storage(of: variable)
            if case .wrapper = declaration.kind { return storage }
            return member("projectedValue", of: variable, in: storage)
                ?? Property { _, _, _ in throw CausticError("'\(wrapped.name)' has no '\(declaration.name)'") }
        default: break
        }
        let code = checked.code(of: declaration)
        if let error = code.errors.first { return Property { _, _, _ in throw error } }
        func routine(_ typed: TypedFunction?) -> Routine? {
            typed.map { function($0, of: reference) }.map { function in { try function.run(&$0) } }
        }
        if let getter = routine(code.accessors.getter) {
            return Property(getter: getter, setter: routine(code.accessors.setter))
        }
        guard !declaration.isRequirement else { return nativeProperty(declaration) }
        let stored = unobservedProperty(for: reference)
        guard !code.accessors.all.isEmpty else { return stored }
        let needsCopy = code.accessors.willSet != nil || code.accessors.didSet.map(checked.usesParameters) == true
        return observing(
            stored, willSet: routine(code.accessors.willSet), didSet: routine(code.accessors.didSet),
            needsCopy: needsCopy)
    }

    private func nativeProperty(_ declaration: ValueDeclaration) -> Property {
        let setter = NativeLibrary.routine(for: declaration, as: .setter, in: checked)
        let plain = Property(getter: native(declaration), setter: setter)
        guard declaration.owner?.standard == .dictionary, declaration.name == "subscript" else { return plain }
        return Property(get: plain.get, set: plain.set) { base, indices, runtime, change in
            try runtime.modifyEntry(of: &base, at: indices, change)
        }
    }

    /// The property of a superclass to which this one adds observers.
    private func overridden(by reference: Reference) -> Property {
        let parent = checked.ownerType(of: reference).flatMap { type($0).superclass }
        return parent?.property(reference.declaration.name)
            ?? Property { _, _, _ in throw CausticError("'\(reference.declaration.name)' overrides nothing") }
    }

    private func observing(_ stored: Property, willSet: Routine?, didSet: Routine?, needsCopy: Bool) -> Property {
        Property(
            get: stored.get,
            modify: { base, _, runtime, change in
                var old = Value.void
                if needsCopy {
                    old = try stored.get(base, [], runtime)
                    var new = old
                    try change(&new)
                    if let willSet { _ = try runtime.call(willSet, changing: &base, with: [new]) }
                    try stored.set(&base, [], new, runtime)
                } else {
                    try stored.modify(&base, [], runtime, change)
                }
                if let didSet { _ = try runtime.call(didSet, changing: &base, with: [old]) }
            })
    }

    /// A member of a variable's wrapper. Nil if it has no wrapper, or that has no such member.
    private func member(_ name: String, of variable: StoredVariable, in storage: Property) -> Property? {
        guard let wrapper = variable.wrapper, let found = checked.members(named: name, of: wrapper).first else {
            return nil
        }
        let inner = property(for: found)
        let changesWrapper = checked.isMutatingToSet(found.declaration) && !type(wrapper).isClass
        func lending(_ base: inout Value, _ runtime: Runtime, _ change: Change) throws {
            if changesWrapper { return try storage.modify(&base, [], runtime, change) }
            var wrapper = try storage.get(base, [], runtime)
            try change(&wrapper)
        }
        return Property { base, _, runtime in
            try inner.get(storage.get(base, [], runtime), [], runtime)
        } set: { base, _, new, runtime in
            try lending(&base, runtime) { try inner.set(&$0, [], new, runtime) }
        } modify: { base, _, runtime, change in
            try lending(&base, runtime) { try inner.modify(&$0, [], runtime, change) }
        }
    }

    /// Where a variable keeps its value, or its wrapper.
    private func storage(of variable: StoredVariable) -> Property {
        let declaration = variable.declaration
        if declaration.syntax.attribute("Entry") != nil { return environmentEntry(variable) }
        guard let owner = variable.owner, !declaration.isStatic else {
            return Property { _, _, runtime in
                let value = try runtime.staticVariable(variable).value
                guard value.isVoid, !variable.hasDefault else { return value }
                throw runtime.data.missingKey(variable.name, at: declaration.span)
            } modify: { _, _, runtime, change in
                try runtime.staticVariable(variable).modify(change)
            }
        }
        guard let index = owner.fields.firstIndex(where: { $0.declaration == declaration }) else {
            return Property { _, _, _ in
                throw Diagnostic("an extension cannot add a stored property", at: declaration.span)
            }
        }
        if variable.isLazy { return lazyField(index, variable) }
        if declaration.owner?.declaration.attribute("Observable") != nil, declaration.field?.isMutable == true,
            declaration.syntax.attribute("ObservationIgnored") == nil
        {
            return observableField(index)
        }
        let field = Property(
            get: { base, _, _ in try base.field(index) },
            modify: { base, _, runtime, change in try base.modifyField(index, in: runtime, change) })
        field.plainField = index
        return field
    }

    private func lazyField(_ index: Int, _ variable: StoredVariable) -> Property {
        func load(_ base: inout Value, _ runtime: Runtime) throws -> Value {
            if case let known = try base.field(index), !known.isVoid { return known }
            let value = try variable.initial.map { try $0(on: base, in: runtime) } ?? .nil
            try base.modifyField(index, in: runtime) { $0 = value }
            return value
        }
        let property = Property { base, _, runtime in
            var copy = base
            return try load(&copy, runtime)
        } set: { base, _, new, runtime in
            try base.modifyField(index, in: runtime) { $0 = new }
        } modify: { base, _, runtime, change in
            _ = try load(&base, runtime)
            try base.modifyField(index, in: runtime, change)
        }
        property.getChanging = { try load(&$0, $2) }
        return property
    }

    private func observableField(_ index: Int) -> Property {
        Property { base, _, runtime in
            runtime.noteRead(of: base, field: index)
            return try base.field(index)
        } set: { base, _, new, runtime in
            let isSame = try runtime.areSame(base.field(index), new)
            try base.modifyField(index, in: runtime) { $0 = new }
            if !isSame { runtime.noteChange(of: base, field: index) }
        } modify: { base, _, runtime, change in
            defer { runtime.noteChange(of: base, field: index) }
            try base.modifyField(index, in: runtime, change)
        }
    }

    private func environmentEntry(_ variable: StoredVariable) -> Property {
        let key = ObjectIdentifier(variable.declaration)
        func entry<Values: KeyedValues>(in _: Values.Type) -> Property {
            Property { base, _, runtime in
                try runtime.require(base, as: Values.self).sceneValues[key] ?? variable.initialValue(in: runtime)
            } set: { base, _, new, runtime in
                try Values.modify(&base, in: runtime) { $0.sceneValues[key] = new }
            }
        }
        let isContainerValue = variable.declaration.owner?.name == ContainerValues.typeName
        return isContainerValue ? entry(in: ContainerValues.self) : entry(in: EnvironmentValues.self)
    }
}
