/// Names a value that a view gives to the container around it.
public protocol ContainerValueKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// What a subview or a section tells its container.
public struct ContainerValues {
    var tag: AnyHashable?
    private var values: [ObjectIdentifier: Any] = [:]

    public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values.updateValue(newValue as Any, forKey: ObjectIdentifier(key)) }
    }

    /// What `tag(_:)` gave the view, or else its id in a `ForEach`.
    public func tag<Value: Hashable>(for type: Value.Type) -> Value? { tag.flatMap { $0.base as? Value } }
    public func hasTag(_ tag: some Hashable) -> Bool { self.tag == AnyHashable(tag) }
}

extension View {
    /// On a section, the value is both the section's and that of each view in it.
    public func containerValue<Value>(_ keyPath: WritableKeyPath<ContainerValues, Value>, _ value: Value) -> some View {
        transformContainerValues { $0[keyPath: keyPath] = value }
    }

    package func transformContainerValues(_ transform: @escaping (inout ContainerValues) -> Void) -> some View {
        withTraits { traits in
            transform(&traits.containerValues)
            if var section = traits.section {
                transform(&section.containerValues)
                traits.section = section
            }
        }
    }
}
