import CausticDrawing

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

/// The values that views have set so far, in the order in which they were drawn. Those of a subtree are therefore
/// the last ones when it has just been drawn.
struct Preferences {
    private var values: [ObjectIdentifier: [Any]] = [:]

    func count<Value>(for key: Preference<Value>) -> Int { values[key.id]?.count ?? 0 }

    mutating func append<Value>(_ value: Value, for key: Preference<Value>) {
        values[key.id, default: []].append(value as Any)
    }

    mutating func remove<Value>(_ key: Preference<Value>, from start: Int) -> [Value] {
        defer { values[key.id]?.removeSubrange(start...) }
        return (values[key.id]?[start...] ?? []).compactMap { $0 as? Value }
    }
}

extension WrapperNode {
    /// Draws the child, and takes what its views have set for the key. Nil if none has.
    fileprivate func collect<Value>(_ key: Preference<Value>, at placement: Placement, into list: inout DisplayList)
        -> Value?
    {
        let start = rendering.preferences.count(for: key)
        child.render(at: placement, into: &list)
        let values = rendering.preferences.remove(key, from: start)
        return values.first.map { values.dropFirst().reduce(into: $0, key.reduce) }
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
        drawn { node, placement, list in
            let value = node.collect(key, at: placement, into: &list)
            if let value { node.rendering.preferences.append(value, for: key) }
            node.context.report(value ?? key.defaultValue(), to: action)
        }
    }

    package func decorated<Value>(
        from key: Preference<Value>, isBehind: Bool, alignment: Alignment, _ decoration: @escaping (Value) -> some View
    ) -> some View {
        drawn { node, placement, list in
            var primary = DisplayList()
            let value = node.collect(key, at: placement, into: &primary)
            if let value { node.rendering.preferences.append(value, for: key) }
            guard !node.rendering.hasFailed else { return }
            if !isBehind { list.append(contentsOf: primary) }
            var context = node.context
            let shown = value ?? key.defaultValue()
            let view = context.evaluate(
                shown, isSame: { [isFresh = context.isFresh] in !isFresh && areSame($0, shown) }
            ) { decoration(shown) }
            node.render(secondary: view, in: context, aligned: alignment, at: placement, into: &list)
            if isBehind { list.append(contentsOf: primary) }
        }
    }

    private func changing<Value>(_ key: Preference<Value>, _ change: @escaping (inout Value, LocalSpace) -> Void)
        -> some View
    {
        drawn { node, placement, list in
            var value = node.collect(key, at: placement, into: &list) ?? key.defaultValue()
            change(&value, node.space(at: placement))
            node.rendering.preferences.append(value, for: key)
        }
    }
}
