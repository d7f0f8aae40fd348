import CausticSupport
import Observation

/// Reads a value from the environment of the view that has it as a property. Outside a view it reads the default.
@propertyWrapper
public struct Environment<Value>: DynamicProperty, ContextReader, SelfComparing {
    private let key: AnyHashable
    /// Nil for a model that is not there.
    private let find: (EnvironmentValues) -> Value?
    /// The modifier that gives a model.
    private var source = "environment"
    private var environment = EnvironmentValues()

    public var wrappedValue: Value {
        guard let value = find(environment) else { preconditionFailure("\(Value.self) was read outside a view's body") }
        return value
    }

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { (key, find) = (keyPath, { $0[keyPath: keyPath] }) }

    /// A picture fails if no view around this one has given the model.
    public init(_ type: Value.Type) where Value: AnyObject & Observable {
        self.init(requiring: type, from: "environment")
    }

    public init<Model: AnyObject & Observable>(_ type: Model.Type) where Value == Model? {
        (key, find) = (ObjectIdentifier(type), { .some($0[model: type]) })
    }

    init(requiring type: Value.Type, from source: String) where Value: AnyObject {
        (key, find, self.source) = (ObjectIdentifier(type), { $0[model: type] }, source)
    }

    mutating func read(_ context: Context, named name: String) -> Bool {
        environment = context.environment
        return context.readsDifferently { [self] in
            let value = find(environment)
            if value == nil {
                let message =
                    "'\(name)' in \(context.element.ownerName()) needs a \(Value.self); give one with \(source)(_:)"
                context.fail(CausticError(.failure, message))
            }
            return value
        }
    }

    func isSame(as other: Self) -> Bool { key == other.key }
}
