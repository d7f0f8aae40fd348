import CausticSupport
import Observation

/// A model whose `@Published` properties bring the views that read them up to date.
public protocol ObservableObject: AnyObject {
    var objectWillChange: ObservableObjectPublisher { get }
}

/// Tells every view that has a model of a change that is not `@Published`.
public final class ObservableObjectPublisher: Observable, Sendable {
    private let registrar = ObservationRegistrar()

    public init() {}

    public func send() { registrar.withMutation(of: self, keyPath: \.self) {} }

    fileprivate func noteRead() { registrar.access(self, keyPath: \.self) }
}

/// A protocol cannot store, so the publishers that models do not declare are kept here.
private let publishers = Locked<[ObjectIdentifier: (owner: WeakOwner, publisher: ObservableObjectPublisher)]>([:])

private struct WeakOwner {
    weak var model: AnyObject?
}

extension ObservableObject {
    public var objectWillChange: ObservableObjectPublisher {
        publishers.withLock { publishers in
            if let known = publishers[ObjectIdentifier(self)], known.owner.model === self { return known.publisher }
            if publishers.count.nonzeroBitCount == 1 { publishers = publishers.filter { $0.value.owner.model != nil } }
            let publisher = ObservableObjectPublisher()
            publishers[ObjectIdentifier(self)] = (WeakOwner(model: self), publisher)
            return publisher
        }
    }

    fileprivate var notingRead: Self {
        objectWillChange.noteRead()
        return self
    }
}

@propertyWrapper
public struct Published<Value> {
    private let publisher = ObservableObjectPublisher()
    private var value: Value

    public var wrappedValue: Value {
        get {
            publisher.noteRead()
            return value
        }
        set {
            if !(value is any Equatable) || !areSame(value, newValue) { publisher.send() }
            value = newValue
        }
    }

    public init(wrappedValue: Value) { value = wrappedValue }
    public init(initialValue: Value) { value = initialValue }
}

/// A model that something else owns.
@propertyWrapper
public struct ObservedObject<Model: ObservableObject>: DynamicProperty {
    /// Gives bindings to a model's properties.
    @dynamicMemberLookup
    public struct Wrapper {
        fileprivate let model: Model

        public subscript<Value>(dynamicMember keyPath: ReferenceWritableKeyPath<Model, Value>) -> Binding<Value> {
            Binding(to: model, keyPath)
        }
    }

    private var model: Model

    public var wrappedValue: Model {
        get { model.notingRead }
        set { model = newValue }
    }

    public var projectedValue: Wrapper { Wrapper(model: wrappedValue) }

    public init(wrappedValue: Model) { model = wrappedValue }
    public init(initialValue: Model) { model = initialValue }
}

/// A model that a view makes once, and keeps for as long as it keeps its identity.
@propertyWrapper
public struct StateObject<Model: ObservableObject>: DynamicProperty, ContextReader, SelfComparing {
    private let make: () -> Model
    private var model: Model?

    public var wrappedValue: Model { (model ?? make()).notingRead }
    public var projectedValue: ObservedObject<Model>.Wrapper { .init(model: wrappedValue) }

    public init(wrappedValue make: @autoclosure @escaping () -> Model) { self.make = make }

    mutating func read(_ context: Context, named name: String) -> Bool {
        context.tree.note(.state)
        model = context.element(.state) { [make] in Kept(context.tree.ignoringReads(make)) }.value
        return false
    }

    func isSame(as other: Self) -> Bool { true }
}

/// The model of this type that a view around this one has given.
@propertyWrapper
public struct EnvironmentObject<Model: ObservableObject>: DynamicProperty {
    @Environment private var model: Model

    public var wrappedValue: Model { model.notingRead }
    public var projectedValue: ObservedObject<Model>.Wrapper { .init(model: wrappedValue) }

    public init() { _model = Environment(requiring: Model.self, from: "environmentObject") }
}

/// Gives bindings to the properties of an `@Observable` model.
@propertyWrapper @dynamicMemberLookup
public struct Bindable<Model: AnyObject & Observable> {
    public var wrappedValue: Model
    public var projectedValue: Self { self }

    public init(wrappedValue: Model) { self.wrappedValue = wrappedValue }
    public init(_ wrappedValue: Model) { self.wrappedValue = wrappedValue }

    public subscript<Value>(dynamicMember keyPath: ReferenceWritableKeyPath<Model, Value>) -> Binding<Value> {
        Binding(to: wrappedValue, keyPath)
    }
}

extension View {
    public func environmentObject<Model: ObservableObject>(_ model: Model) -> some View {
        withEnvironment { $0[model: Model.self] = model }
    }

    public func environment<Model: AnyObject & Observable>(_ model: Model?) -> some View {
        withEnvironment { $0[model: Model.self] = model }
    }
}
