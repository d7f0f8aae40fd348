import CausticDrawing

/// A node that knows what the views inside it say for one key, once they have been placed.
class PreferenceNode<Value>: LateWrapperNode {
    var preference: Preference<Value>
    /// Nil if no view has set it.
    var value: Value?

    init(for preference: Preference<Value>, around child: Node, in context: Context) {
        self.preference = preference
        super.init(around: child, in: context)
    }

    override func layOut(at placement: Placement) {
        super.layOut(at: placement)
        var found: [Any] = []
        child.collectPreferences(for: preference.id, into: &found)
        let values = found.compactMap { $0 as? Value }
        value = values.first.map { values.dropFirst().reduce(into: $0, preference.reduce) }
    }

    override func collectPreferences(for key: ObjectIdentifier, into values: inout [Any]) {
        guard key == preference.id else { return super.collectPreferences(for: key, into: &values) }
        if let value { values.append(value as Any) }
    }
}

/// Changes a preference on its way up.
struct PreferenceWriter<Value>: NodeModifier {
    final class Wrapper: PreferenceNode<Value> {
        fileprivate var change: (inout Value, LocalSpace) -> Void = { _, _ in }

        override func layOut(at placement: Placement) {
            super.layOut(at: placement)
            var changed = value ?? preference.defaultValue()
            change(&changed, space(at: placement))
            value = changed
        }
    }

    let preference: Preference<Value>
    let change: (inout Value, LocalSpace) -> Void

    func makeNode(around child: Node, in context: Context) -> Wrapper {
        Wrapper(for: preference, around: child, in: context)
    }

    func update(_ node: Wrapper, in context: Context) {
        node.preference = preference
        node.change = change
        node.readsSpaces = true
    }
}

/// Runs an action when a preference changes.
struct PreferenceWatcher<Value: Equatable>: NodeModifier {
    final class Wrapper: PreferenceNode<Value> {
        fileprivate var reporter = ChangeReporter<Value>()

        override func layOut(at placement: Placement) {
            super.layOut(at: placement)
            reporter.report(value ?? preference.defaultValue(), from: self)
        }
    }

    let preference: Preference<Value>
    let action: (Value) -> Void

    func makeNode(around child: Node, in context: Context) -> Wrapper {
        Wrapper(for: preference, around: child, in: context)
    }

    func update(_ node: Wrapper, in context: Context) {
        node.preference = preference
        node.reporter.action = action
    }
}

/// Makes an overlay or a background from a preference.
struct PreferenceDecoration<Value, Content: View>: NodeModifier {
    final class Wrapper: PreferenceNode<Value> {
        fileprivate var modifier: PreferenceDecoration?
        private var secondary: Node?

        override func layOut(at placement: Placement) {
            super.layOut(at: placement)
            guard let modifier, placement.frame.isFinite else { return }
            let shown = value ?? preference.defaultValue()
            late.update { context in
                var context = context
                let view = context.evaluate(
                    shown, isSame: { [isFresh = context.isFresh] in !isFresh && areSame($0, shown) }
                ) {
                    modifier.content(shown)
                }
                secondary = context.node(joining: view, by: ZStackLayout(alignment: modifier.alignment))
            }
            if let secondary { place(secondary: secondary, aligned: modifier.alignment, at: placement) }
        }

        override func draw(at placement: Placement, into list: inout DisplayList) {
            let nodes = [child, placement.frame.isFinite ? secondary : nil].compactMap(\.self)
            for node in modifier?.isBehind == true ? nodes.reversed() : nodes { node.emit(into: &list) }
        }

        override func forEachShownNode(_ body: (Node) -> Void) {
            body(child)
            secondary.map(body)
        }

        override func collectPreferences(for key: ObjectIdentifier, into values: inout [Any]) {
            super.collectPreferences(for: key, into: &values)
            if key == preference.id { secondary?.collectPreferences(for: key, into: &values) }
        }
    }

    let preference: Preference<Value>
    let isBehind: Bool
    let alignment: Alignment
    let content: (Value) -> Content

    func makeNode(around child: Node, in context: Context) -> Wrapper {
        Wrapper(for: preference, around: child, in: context)
    }

    func update(_ node: Wrapper, in context: Context) {
        node.preference = preference
        node.modifier = self
        node.readsSpaces = true
        node.late.prepare(in: context)
    }
}
