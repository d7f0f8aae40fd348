package typealias Child = _Child

/// A node, and what its view tells the container around it. It is not for use outside the library.
public struct _Child {
    var node: Node
    var traits = Traits()
}

/// What a view tells its container. Modifiers pass it on.
struct Traits {
    struct Values {
        var priority: Double?
        var zIndex = 0.0
        var tag: AnyHashable?
        var transition: AnyTransition?
        var section: SectionMembership?
        var containerValues = ContainerValues()
        fileprivate var layoutValues: [ObjectIdentifier: Any] = [:]

        subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
            get { layoutValues[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
            set { layoutValues.updateValue(newValue as Any, forKey: ObjectIdentifier(key)) }
        }
    }

    private final class Storage {
        var values: Values

        init(_ values: Values) { self.values = values }
    }

    /// Nil for most views, which have no traits.
    private var storage: Storage?

    var priority: Double? { storage?.values.priority }
    var zIndex: Double { storage?.values.zIndex ?? 0 }
    var hasTransition: Bool { storage?.values.transition != nil }
    var values: Values { storage?.values ?? Values() }

    var containerValues: ContainerValues {
        var result = values.containerValues
        result.tag = values.tag
        return result
    }

    func isIdentical(to other: Traits) -> Bool { storage === other.storage }

    mutating func change(_ change: (inout Values) -> Void) {
        if !isKnownUniquelyReferenced(&storage) { storage = Storage(values) }
        if let storage { change(&storage.values) }
    }
}
