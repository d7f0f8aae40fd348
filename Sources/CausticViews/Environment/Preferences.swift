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

/// The values that views have set so far, in the order in which they were drawn. Those of a subtree are therefore
/// the last ones when it has just been drawn.
struct Preferences {
    private var values: [ObjectIdentifier: [Any]] = [:]

    func count(for key: any PreferenceKey.Type) -> Int { values[ObjectIdentifier(key)]?.count ?? 0 }

    mutating func append<Key: PreferenceKey>(_ value: Key.Value, for key: Key.Type) {
        values[ObjectIdentifier(key), default: []].append(value as Any)
    }

    /// Nil if there are none.
    mutating func removeAndReduce<Key: PreferenceKey>(_ key: Key.Type, from start: Int) -> Key.Value? {
        let removed = (values[ObjectIdentifier(key)]?[start...] ?? []).compactMap { $0 as? Key.Value }
        guard var value = removed.first else { return nil }
        values[ObjectIdentifier(key)]?.removeSubrange(start...)
        for next in removed.dropFirst() { Key.reduce(value: &value) { next } }
        return value
    }
}

extension WrapperNode {
    /// Draws the child, and takes what its views have set for the key.
    fileprivate func collect<Key: PreferenceKey>(_ key: Key.Type, at placement: Placement, into list: inout DisplayList)
        -> Key.Value?
    {
        let start = rendering.preferences.count(for: key)
        child.render(at: placement, into: &list)
        return rendering.preferences.removeAndReduce(key, from: start)
    }
}

extension View {
    public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
        changingPreference(key) { current, _ in current = value }
    }

    public func transformPreference<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, _ transform: @escaping (inout Key.Value) -> Void
    ) -> some View {
        changingPreference(key) { current, _ in transform(&current) }
    }

    public func anchorPreference<Value, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Value>.Source, transform: @escaping (Anchor<Value>) -> Key.Value
    ) -> some View {
        changingPreference(key) { current, space in current = transform(value.anchor(in: space)) }
    }

    public func transformAnchorPreference<Value, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Value>.Source,
        transform: @escaping (inout Key.Value, Anchor<Value>) -> Void
    ) -> some View {
        changingPreference(key) { current, space in transform(&current, value.anchor(in: space)) }
    }

    /// It runs for the first value too.
    public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
    ) -> some View
    where Key.Value: Equatable {
        drawn { node, placement, list in
            let value = node.collect(key, at: placement, into: &list)
            if let value { node.rendering.preferences.append(value, for: key) }
            node.context.report(value ?? Key.defaultValue, to: action)
        }
    }

    public func overlayPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> some View
    ) -> some View {
        decorated(from: key, isBehind: false, alignment: alignment, transform)
    }

    public func backgroundPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> some View
    ) -> some View {
        decorated(from: key, isBehind: true, alignment: alignment, transform)
    }

    private func changingPreference<Key: PreferenceKey>(
        _ key: Key.Type, _ change: @escaping (inout Key.Value, LocalSpace) -> Void
    ) -> some View {
        drawn { node, placement, list in
            var value = node.collect(key, at: placement, into: &list) ?? Key.defaultValue
            change(&value, node.space(at: placement))
            node.rendering.preferences.append(value, for: key)
        }
    }

    private func decorated<Key: PreferenceKey>(
        from key: Key.Type, isBehind: Bool, alignment: Alignment, _ decoration: @escaping (Key.Value) -> some View
    ) -> some View {
        drawn { node, placement, list in
            var primary = DisplayList()
            let value = node.collect(key, at: placement, into: &primary)
            if let value { node.rendering.preferences.append(value, for: key) }
            guard !node.rendering.hasFailed else { return }
            if !isBehind { list.append(contentsOf: primary) }
            var context = node.context
            let shown = value ?? Key.defaultValue
            let view = context.evaluate(
                shown, isSame: { [isFresh = context.isFresh] in !isFresh && areSame($0, shown) }
            ) { decoration(shown) }
            node.render(secondary: view, in: context, aligned: alignment, at: placement, into: &list)
            if isBehind { list.append(contentsOf: primary) }
        }
    }
}
