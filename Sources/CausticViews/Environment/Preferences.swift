/// Names a value that flows up the tree of views.
public protocol PreferenceKey {
    associatedtype Value

    static var defaultValue: Value { get }
    static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
    public static var defaultValue: Value { nil }
}

/// What a preference key says, as a value. A scene's keys have no types of their own.
package struct Preference<Value> {
    let id: ObjectIdentifier
    let defaultValue: () -> Value
    let reduce: (inout Value, Value) -> Void

    package init(
        id: ObjectIdentifier, defaultValue: @escaping () -> Value, reduce: @escaping (inout Value, Value) -> Void
    ) {
        self.id = id
        self.defaultValue = defaultValue
        self.reduce = reduce
    }

    fileprivate init<Key: PreferenceKey>(_ key: Key.Type) where Key.Value == Value {
        self.init(
            id: ObjectIdentifier(key), defaultValue: { key.defaultValue },
            reduce: { value, next in key.reduce(value: &value) { next } })
    }
}

extension View {
    public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
        transformPreference(key) { $0 = value }
    }

    public func transformPreference<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, _ transform: @escaping (inout Key.Value) -> Void
    ) -> some View {
        transforming(Preference(key), transform)
    }

    public func anchorPreference<Value, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Value>.Source, transform: @escaping (Anchor<Value>) -> Key.Value
    ) -> some View {
        transforming(Preference(key), with: value) { $0 = transform($1) }
    }

    public func transformAnchorPreference<Value, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Value>.Source,
        transform: @escaping (inout Key.Value, Anchor<Value>) -> Void
    ) -> some View {
        transforming(Preference(key), with: value, transform)
    }

    /// It runs for the first value too.
    public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
    ) -> some View where Key.Value: Equatable {
        watching(Preference(key), perform: action)
    }

    public func overlayPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> some View
    ) -> some View {
        decorated(from: Preference(key), isBehind: false, alignment: alignment, transform)
    }

    public func backgroundPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> some View
    ) -> some View {
        decorated(from: Preference(key), isBehind: true, alignment: alignment, transform)
    }

    package func transforming<Value>(_ key: Preference<Value>, _ transform: @escaping (inout Value) -> Void)
        -> some View
    {
        changing(key) { current, _ in transform(&current) }
    }

    package func transforming<Value, Geometry>(
        _ key: Preference<Value>, with source: Anchor<Geometry>.Source,
        _ transform: @escaping (inout Value, Anchor<Geometry>) -> Void
    ) -> some View {
        changing(key) { current, space in transform(&current, source.anchor(in: space)) }
    }

    package func watching<Value: Equatable>(_ key: Preference<Value>, perform action: @escaping (Value) -> Void)
        -> some View
    {
        wrapped(by: PreferenceWatcher(preference: key, action: action))
    }

    package func decorated<Value>(
        from key: Preference<Value>, isBehind: Bool, alignment: Alignment, _ decoration: @escaping (Value) -> some View
    ) -> some View {
        wrapped(
            by: PreferenceDecoration(preference: key, isBehind: isBehind, alignment: alignment, content: decoration))
    }

    private func changing<Value>(_ key: Preference<Value>, _ change: @escaping (inout Value, LocalSpace) -> Void)
        -> some View
    {
        wrapped(by: PreferenceWriter(preference: key, change: change))
    }
}
