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
        guard context.isCandidate || context.demands.contains(.subviews) else { return watch(own) }

        let deferred = own.element(.state, orMake: DeferredWatch.init)
        var inner = own.entering(deferred)
        guard children.count > start else {
            deferred.trigger = nil
            return watch(inner.at(.late))
        }
        deferred.watch = watch
        deferred.late.prepare(in: inner)
        inner.isFresh = true
        inner.modify(&children[start], with: WatchTrigger(deferred: deferred))
    }
}

/// Watches a view that its container may never show. It outlasts the view's nodes, so it is not one of them.
private final class DeferredWatch: Element {
    var watch: (Context) -> Void = { _ in }
    var late = LateContent()
    weak var trigger: WatchTrigger.Wrapper?

    override func didRemove() {
        watch = { _ in }
        late.end()
    }
}

/// Runs a watch for as long as a node is placed.
private struct WatchTrigger: NodeModifier {
    final class Wrapper: WrapperNode {
        weak var deferred: DeferredWatch?

        override func layOut(at placement: Placement) {
            super.layOut(at: placement)
            if let deferred, deferred.trigger === self { deferred.late.update(deferred.watch) }
        }

        override func withdraw() {
            super.withdraw()
            if deferred?.trigger?.placement == nil { deferred?.late.removeViews() }
        }

        override func didRemove() {
            if deferred?.trigger === self { deferred?.late.removeViews() }
        }
    }

    let deferred: DeferredWatch

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }

    func update(_ node: Wrapper, in context: Context) {
        node.deferred = deferred
        deferred.trigger = node
    }
}
