import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func environment(_ key: String) -> Routine? {
        switch key {
        case "Environment.init(_:)":
            { call in
                if case .keyPath(let path) = call[0] { return .native(EnvironmentReader(key: .path(path))) }
                let isOptional = try call.receiver(as: RuntimeType.self).type.parts.first?.wrapped != nil
                return .native(EnvironmentReader(key: .model(try call[0, RuntimeType.self], isOptional: isOptional)))
            }
        case "_environmentObject(_:)":
            { .native(EnvironmentReader(key: .model(try $0[0, RuntimeType.self], isOptional: false))) }
        case "Environment.wrappedValue": { try $0.receiver(as: EnvironmentReader.self).value(named: "a property") }
        case "EnvironmentValues.subscript(_:)": { try $0.keyedValue(in: EnvironmentValues.self) }
        case "EnvironmentValues.subscript(_:)=": { try $0.setKeyedValue(in: EnvironmentValues.self) }
        case "ContainerValues.subscript(_:)": { try $0.keyedValue(in: ContainerValues.self) }
        case "ContainerValues.subscript(_:)=": { try $0.setKeyedValue(in: ContainerValues.self) }
        case "View.containerValue(_:_:)":
            { call in
                let change = try call.changing(ContainerValues.self) { [value = call[1]] in $0 = value }
                return try call.modifyView { $0.transformContainerValues(change) }
            }
        case "View.environment(_:_:)": { call in try call.changingEnvironment { [value = call[1]] in $0 = value } }
        case "View.transformEnvironment(_:transform:)":
            { call in try call.changingEnvironment { [transform = try call.callback(1)] in try transform.update(&$0) } }
        case "View.environment(_:)", "View.environmentObject(_:)":
            { call in
                let model = call[0]
                let classes = sequence(first: model.declaredType) { $0?.superclass }.prefix { $0 != nil }.compactMap(
                    \.self)
                return try call.modifyView {
                    $0.transformEnvironment(\.sceneValues) { values in
                        for type in classes { values[ObjectIdentifier(type)] = model }
                    }
                }
            }
        case "_screenBounds()":
            { call in
                let canvas = call.runtime.context.environment.containerSize
                guard let width = canvas.width, let height = canvas.height else {
                    throw CausticError("the screen is the canvas, so give the picture a size")
                }
                return .native(CGRect(x: 0, y: 0, width: width, height: height))
            }
        case "_screenScale()": { .real($0.runtime.context.environment.displayScale) }
        default: nil
        }
    }
}

/// What an `@Environment` property holds. Outside a view it reads the defaults.
struct EnvironmentReader: Native {
    enum Key {
        case path(PropertyPath)
        case model(RuntimeType, isOptional: Bool)
    }

    static let typeName = "Environment"

    let key: Key
    private var environment = EnvironmentValues()

    init(key: Key) { self.key = key }

    /// What it reads is compared when it is connected.
    func isSame(as other: any Native) -> Bool { other is Self }

    mutating func connect(named name: String, in context: Context, _ runtime: Runtime) throws -> Bool {
        environment = context.environment
        if case .model = key { _ = try value(named: "'\(name)'") }
        return context.readsDifferently(isSame: runtime.areSame) { (try? value(named: name)) ?? .void }
    }

    fileprivate func value(named name: String) throws -> Value {
        switch key {
        case .path(let path): return try path.get(.native(environment))
        case .model(let type, let isOptional):
            if let model = environment.sceneValues[ObjectIdentifier(type)] { return model }
            guard !isOptional else { return .nil }
            let modifier = type.conforms(to: "Observable") ? "environment" : "environmentObject"
            throw CausticError("\(name) needs a \(type.name); give one with \(modifier)(_:)")
        }
    }
}

/// Values that a scene can add entries of its own to.
protocol KeyedValues: Native {
    /// A scene's own entries and models, by their keys or their types.
    var sceneValues: [ObjectIdentifier: Value] { get set }
}

private enum SceneKey: EnvironmentKey {
    static var defaultValue: [ObjectIdentifier: SceneValue] { [:] }
}

private enum SceneContainerKey: ContainerValueKey {
    static var defaultValue: [ObjectIdentifier: SceneValue] { [:] }
}

extension EnvironmentValues: KeyedValues {
    var sceneValues: [ObjectIdentifier: Value] {
        get { self[SceneKey.self] }
        set { self[SceneKey.self] = newValue }
    }
}

extension ContainerValues: KeyedValues {
    var sceneValues: [ObjectIdentifier: Value] {
        get { self[SceneContainerKey.self] }
        set { self[SceneContainerKey.self] = newValue }
    }
}

extension Runtime {
    /// That of a key of the environment, of preferences or of a layout.
    func defaultValue(of key: RuntimeType) throws -> Value {
        try key.property("defaultValue", isOwn: true)?.get(.type(key), [], self) ?? .nil
    }
}

extension Call {
    /// Applies a modifier to the receiver.
    func modifyView(_ modify: (any View) throws -> any View) throws -> Value {
        try give(SomeView(modify(receiver(as: SomeView.self).base)))
    }

    /// The first argument is a key.
    func keyedValue(in values: (some KeyedValues).Type) throws -> Value {
        let key = try self[0, RuntimeType.self]
        return try receiver(as: values).sceneValues[ObjectIdentifier(key)] ?? runtime.defaultValue(of: key)
    }

    mutating func setKeyedValue(in values: (some KeyedValues).Type) throws -> Value {
        try changeReceiver(as: values) { values, call in
            values.sceneValues[try ObjectIdentifier(call[0, RuntimeType.self])] = call[1]
            return .void
        }
    }

    fileprivate func changingEnvironment(_ change: @escaping Change) throws -> Value {
        let transform = try changing(EnvironmentValues.self, change)
        return try modifyView { $0.transformEnvironment(\.self, transform: transform) }
    }

    /// The first argument is a key path.
    func changing<Values: KeyedValues>(_: Values.Type, _ change: @escaping Change) throws -> (inout Values)
        -> Void
    {
        let path = try self[0, PropertyPath.self]
        return { [runtime] values in
            runtime.attempt {
                var root = Value.native(values)
                try path.modify(&root, change)
                values = try runtime.require(root, as: Values.self)
            }
        }
    }
}
