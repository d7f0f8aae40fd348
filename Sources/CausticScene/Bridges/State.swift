import CausticSupport
import CausticViews

typealias SceneBinding = Binding<Value>

extension NativeLibrary {
    static func state(_ key: String) -> Routine? {
        switch key {
        case "State.init(wrappedValue:)", "State.init(initialValue:)": { .native(SceneState(first: .value($0[0]))) }
        case "State.init()": { _ in .native(SceneState(first: .value(.nil))) }
        case "_lazyState(_:)": { .native(SceneState(first: .made(by: try $0.callback(0)))) }
        case "State.wrappedValue": { try $0.receiver(as: SceneState.self).value() }
        case "State.wrappedValue=":
            { call in
                try call.receiver(as: SceneState.self).cell?.value = call[0]
                return .void
            }
        case "State.projectedValue": { try $0.give($0.receiver(as: SceneState.self).binding()) }
        case "Namespace.wrappedValue":
            { $0.receiver.native(Namespace.ID.self).map(Value.native) ?? .native(Namespace.ID()) }
        case "Binding.constant(_:)": { try $0.give(SceneBinding.constant($0[0])) }
        case "Binding.init(get:set:)":
            { call in
                let get = try call.callback(0)
                let set = try call.callback(1)
                return try call.give(SceneBinding(get: { get.result(as: Value.self) }, set: { set.perform($0) }))
            }
        case "Binding.init(projectedValue:)": { $0[0] }
        case "Binding.init(_:)":
            { call in
                let base = try call[0, SceneBinding.self]
                guard let last = base.wrappedValue.unwrapped else { return .nil }
                return try call.give(
                    base.part(key: nil, in: call.runtime, get: { $0.unwrapped ?? last }, set: { $0 = $1.wrapped }))
            }
        case "Binding.projectedValue": { $0.receiver }
        case "Binding.wrappedValue": { call in try call.runtime.descending { try call.binding.wrappedValue } }
        case "Binding.wrappedValue=":
            { call in
                try call.runtime.descending { try call.binding.wrappedValue = call[0] }
                return .void
            }
        case "Binding.transaction": { try $0.give($0.binding.transaction) }
        case "Binding.animation(_:)": { try $0.give($0.binding.animation($0[0, Animation?.self])) }
        case "Binding.transaction(_:)": { try $0.give($0.binding.transaction($0[0, Transaction.self])) }
        case "Binding.subscript(dynamicMember:)":
            { call in
                let path = try call[0, PropertyPath.self]
                return try call.give(
                    call.binding.part(key: path.identity, in: call.runtime, get: path.get) { whole, new in
                        try path.modify(&whole) { $0 = new }
                    })
            }
        case "_binding(to:)":
            { call in
                guard case .object(let model) = call[0] else { throw call[0].mismatch(expecting: "a model") }
                return try call.give(
                    SceneBinding(path: [ObjectIdentifier(model)], get: { .object(model) }, set: { _ in }))
            }
        case "_noteRead(of:)": { try $0.give($0.runtime.noteRead(of: $0[0], field: nil)) }
        case "_noteChange(of:)": { try $0.give($0.runtime.noteChange(of: $0[0], field: nil)) }
        case "DynamicProperty.update()": { _ in .void }
        default: nil
        }
    }
}

/// What a `@State` property holds. Outside a view it is its first value.
struct SceneState: Native {
    enum First {
        case value(Value)
        case made(by: Callback)
    }

    static let typeName = "State"

    let first: First
    fileprivate var cell: StateCell?

    var mayHoldOthers: Bool { true }

    init(first: First) { self.first = first }

    func isSame(as other: any Native) -> Bool { other is Self }

    func connected(named name: String, in context: Context, _ runtime: Runtime) throws -> Self {
        var connected = self
        let kept: Kept<StateCell> = try context.element(.state) {
            let first = try runtime.storingDates(always: true, value)
            return Kept(try StateCell(first, source: StateSource(named: name, in: context), in: runtime))
        }
        connected.cell = kept.value
        return connected
    }

    fileprivate func value() throws -> Value {
        if let cell { return cell.value }
        return switch first {
        case .value(let value): value
        case .made(let make): try make()
        }
    }

    fileprivate func binding() throws -> SceneBinding {
        guard let cell else { return .constant(try value()) }
        return SceneBinding(path: [ObjectIdentifier(cell)], get: { cell.value }, set: { cell.value = $0 })
    }
}

private final class StateCell {
    private let variable: Variable
    private let source: StateSource
    private unowned let runtime: Runtime

    var value: Value {
        get {
            source.noteRead()
            return variable.value
        }
        set {
            let old = exchange(&variable.value, with: newValue)
            guard !runtime.areSame(old, newValue) else { return }
            source.noteChange { [weak self] in self.map { $0.runtime.areSame(old, $0.variable.value) } ?? true }
        }
    }

    init(_ value: Value, source: StateSource, in runtime: Runtime) throws {
        variable = try runtime.newVariable(value)
        self.source = source
        self.runtime = runtime
    }
}

extension Binding: SceneArgument, SceneResult, Native where Value == SceneValue {
    static var typeName: String { "Binding" }

    var mayHoldOthers: Bool { true }

    func isSame(as other: any Native) -> Bool { (other as? Self).map(isSame) ?? false }

    func element(at index: Int, in runtime: Runtime) -> Self {
        part(key: .int(index), in: runtime) {
            try IndexedCollection($0, in: runtime).element(at: index)
        } set: {
            try runtime.setElement($1, at: index, of: &$0)
        }
    }

    func part(
        key: Fingerprint?, in runtime: Runtime, get: @escaping (SceneValue) throws -> SceneValue,
        set: @escaping (inout SceneValue, SceneValue) throws -> Void
    ) -> Self {
        Self(path: path.map { $0 + [key] }) {
            runtime.attempt { try runtime.descending { try get(wrappedValue) } } ?? .void
        } set: { new in
            runtime.attempt {
                try runtime.descending {
                    var whole = wrappedValue
                    try set(&whole, new)
                    wrappedValue = whole
                }
            }
        }
    }
}

extension Call {
    fileprivate var binding: SceneBinding {
        get throws { try receiver(as: SceneBinding.self) }
    }
}
