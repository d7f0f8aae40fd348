extension View {
    /// Has `watch` look at a place of its own at each update, after the views inside it.
    package func acting(_ watch: @escaping (Context) -> Void) -> some View { Watched(content: self, watch: watch) }
}

extension Context {
    /// What the value was at the last update, if it has changed. At first that is itself, or else nil. An element watches
    /// one value.
    func previous<Value: Equatable>(_ value: Value, initially: Bool = false) -> Value? {
        tree.note(.state)
        return element(.trigger) { Kept(ChangeDetector<Value>()) }.value.previous(value, initially: initially)
    }

    func hasChanged<Value: Equatable>(to value: Value) -> Bool { previous(value) != nil }
}

private struct ChangeDetector<Value: Equatable> {
    private var last: Value?

    mutating func previous(_ value: Value, initially: Bool) -> Value? {
        guard let old = exchange(&last, with: .some(value)) else { return initially ? value : nil }
        // NaN differs even from itself.
        return old != value && (old == old || value == value) ? old : nil
    }
}

/// Runs an action for each new value that the layout finds.
struct ChangeReporter<Value: Equatable> {
    var action: (Value) -> Void = { _ in }
    private var detector = ChangeDetector<Value>()

    /// The action is part of the same change, so it has the same transaction.
    mutating func report(_ value: Value, from node: Node) {
        node.tree.note(.state)
        guard !node.isRemoved, detector.previous(value, initially: true) != nil else { return }
        node.tree.agenda.add { [action, transaction = node.transaction(in: node.tree)] in
            Transaction.$current.withValue(transaction) { action(value) }
        }
    }
}

struct GeometryWatcher<Value: Equatable>: NodeModifier {
    final class Wrapper: WrapperNode {
        fileprivate var transform: ((GeometryProxy) -> Value)?
        fileprivate var reporter = ChangeReporter<Value>()

        override func layOut(at placement: Placement) {
            super.layOut(at: placement)
            if let transform { reporter.report(transform(GeometryProxy(self, at: placement)), from: self) }
        }
    }

    let transform: (GeometryProxy) -> Value
    let action: (Value) -> Void

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }

    func update(_ node: Wrapper, in context: Context) {
        node.transform = transform
        node.reporter.action = action
        node.readsSpaces = true
    }
}

private struct Watched: PrimitiveView {
    let content: any View
    let watch: (Context) -> Void

    func expand(into children: inout [Child], in context: Context) {
        let own = context.at(.modifier)
        let start = children.count
        own.expand(content, at: .content, into: &children)
        guard context.isCandidate, !context.demands.contains(.subviews), children.count > start else {
            return watch(own)
        }
        if let node = own.attempt({ try own.wrap(children[start].node, with: WatchedIfShown(watch: watch)) }) {
            children[start].node = node
        }
    }
}

/// For a view that the layout may measure and never show.
private struct WatchedIfShown: NodeModifier {
    final class Wrapper: LateWrapperNode {
        var watch: (Context) -> Void = { _ in }

        override func layOut(at placement: Placement) {
            super.layOut(at: placement)
            late.update(watch)
        }
    }

    let watch: (Context) -> Void

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }

    func update(_ node: Wrapper, in context: Context) {
        node.watch = watch
        node.late.prepare(in: context)
    }
}
