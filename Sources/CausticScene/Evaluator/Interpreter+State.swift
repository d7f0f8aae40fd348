import CausticViews

/// What a `@State` or a `@Binding` field holds, and what `$name` gives.
final class SceneBinding: Native {
    static let sceneName = "Binding"

    /// Reading it counts as reading the state.
    let place: () throws -> Place
    /// The state and the steps from it. Nil where they are not known.
    let path: [AnyHashable]?

    var mayHoldOthers: Bool { true }

    init(path: [AnyHashable]?, place: @escaping () throws -> Place) { (self.path, self.place) = (path, place) }

    convenience init(get: @escaping () throws -> Value, set: @escaping (Value) throws -> Void) {
        self.init(path: nil) {
            let variable = Variable("wrappedValue", try get(), isMutable: true)
            variable.onWrite = { _, new in try set(new) }
            return Place(root: variable)
        }
    }

    convenience init(constant value: Value) { self.init(get: { value }, set: { _ in }) }

    func appending(_ step: Place.Step, known key: AnyHashable?) -> SceneBinding {
        SceneBinding(path: key.flatMap { key in path.map { $0 + [key] } }) { [place] in try place().appending(step) }
    }
}

extension Interpreter {
    /// A view, a modifier or a shape with its data on its way, and its wrapped properties tied to its place.
    func prepare(_ instance: Instance, in context: inout Context) throws -> (shown: Instance, hasChanged: Bool) {
        var (shown, hasChanged) = (instance, false)
        for (index, field) in instance.type.fields.enumerated() {
            switch field.storage {
            case .namespace: shown.fields[index] = .native(Namespace.ID(in: context))
            case .environment:
                shown.fields[index] = .native(context.environment)
                let owner = Value.instance(shown)
                hasChanged =
                    context.readsDifferently(isSame: areSame) { (try? member(field.name, of: owner)) ?? .void }
                    || hasChanged
            case .stored where field.traits.contains(.state):
                shown.fields[index] = .native(
                    try context.cell { Kept(try state(for: field, from: instance.fields[index], in: context)) }.value)
            default: break
            }
        }
        return (try animated(shown, in: &context), hasChanged)
    }

    /// Where a member of a value really is, if it is a wrapped property or a binding's value.
    func wrappedPlace(_ name: String, of owner: @autoclosure () throws -> Value) throws -> Place? {
        guard name == "wrappedValue" || program.wrappedNames.contains(name) else { return nil }
        switch try owner() {
        case .native(let binding as SceneBinding): return name == "wrappedValue" ? try binding.place() : nil
        case .instance(let instance):
            guard let index = instance.type.fieldIndex(name), instance.type.fields[index].isWrapped else { return nil }
            return try SceneBinding(instance.fields[index], in: self)?.place()
        default: return nil
        }
    }

    /// The value of a `@State` or a `@Binding`, or under `$name` or `_name` the binding.
    func read(wrapped field: PropertyNode, holding stored: Value, as name: String) throws -> Value {
        let binding = SceneBinding(stored, in: self)
        guard name == field.name else { return .native(binding ?? SceneBinding(constant: stored)) }
        let value = try binding.map { try read($0.place()) } ?? stored
        return try value.isOpen && binding != nil ? conform(value, to: type(of: field)) : value
    }

    /// What a field stores for a value that it is given. Nil if that has the wrong type.
    func storing(_ value: Value, in field: PropertyNode) throws -> Value? {
        guard field.isWrapped else { return try cast(value, to: type(of: field)) }
        if case .implicit(let links) = value,
            links[0].name == "constant" || links[0].arguments?.first?.label?.hasSuffix("Value") == true
                || links[0].arguments?.first?.label == "get",
            let made = try resolve(links, on: field.traits.contains(.state) ? "State" : "Binding")
        {
            return try storing(made, in: field)
        }
        return try SceneBinding(value, in: self) == nil ? cast(value, to: type(of: field)) : value
    }

    /// Whether one value can stand for the other. It runs none of the scene's code.
    func areSame(_ left: Value, _ right: Value) -> Bool {
        func all(_ left: [Value], _ right: [Value]) -> Bool {
            left.count == right.count
                && (Storage(left).address == Storage(right).address || zip(left, right).allSatisfy(areSame))
        }
        let answer = try? descending {
            switch (left, right) {
            case (.null, .null), (.void, .void): true
            case (.bool(let a), .bool(let b)): a == b
            case (.int(let a), .int(let b)): a == b
            case (.real(let a), .real(let b)): a.bitPattern == b.bitPattern
            case (.number(let a), .number(let b)): a.real == b.real
            case (.string(let a), .string(let b)), (.datum(let a, _), .datum(let b, _)): a == b
            case (.array(let a), .array(let b)), (.tuple(let a, _), .tuple(let b, _)): all(a, b)
            case (.dictionary(let a), .dictionary(let b)):
                all(a.entries.map(\.key), b.entries.map(\.key)) && all(a.entries.map(\.value), b.entries.map(\.value))
            case (.range(let a), .range(let b)):
                a.isClosed == b.isClosed
                    && all([a.lower ?? .null, a.upper ?? .null], [b.lower ?? .null, b.upper ?? .null])
            case (.closure(let a), .closure(let b)): a === b
            case (.instance(let a), .instance(let b)):
                a.type === b.type && a.caseIndex == b.caseIndex && all(a.fields, b.fields)
            // What is read from the environment is compared by itself.
            case (.native(is EnvironmentValues), .native(is EnvironmentValues)): true
            case (.native(let a as SceneBinding), .native(let b as SceneBinding)): a.path != nil && a.path == b.path
            case (.native(let a), .native(let b)):
                a.isEqual(to: b) ?? (!left.mayHoldOthers && CausticViews.areSame(a, b))
            default: false
            }
        }
        return answer == true
    }

    private func state(for field: PropertyNode, from initial: Value, in context: Context) throws -> SceneBinding {
        let (variable, source) = (
            Variable(field.name, initial, isMutable: true), StateSource(named: field.name, in: context)
        )
        if let binding = SceneBinding(initial, in: self) { variable.value = try read(binding.place()) }
        variable.type = try context.stage.ignoringReads { try type(of: field) }
        variable.onWrite = { [unowned self] old, new in if !areSame(old, new) { source.noteChange() } }
        return SceneBinding(path: [ObjectIdentifier(variable)]) {
            source.noteRead()
            return Place(root: variable)
        }
    }

    private func animated(_ instance: Instance, in context: inout Context) throws -> Instance {
        let name = "animatableData"
        guard instance.type.kinds.contains("Animatable"),
            let data = try property(members(named: name), of: .instance(instance)),
            let shown = context.animated(data: try vector(of: data), of: ObjectIdentifier(instance.type))
        else { return instance }
        let owner = Variable("self", .instance(instance), isMutable: true)
        try write(value(like: data, from: shown), to: Place(root: owner, steps: [.member(name)]))
        guard case .instance(let changed) = owner.value else { return instance }
        return changed
    }
}

extension PropertyNode {
    var isWrapped: Bool { !traits.isDisjoint(with: [.state, .binding]) }
}
