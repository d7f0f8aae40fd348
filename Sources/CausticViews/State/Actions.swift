// Actions run between passes, before the frame that follows is drawn.
extension View {
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        acting { context in _ = context.cell { Presence(in: context.stage, appearing: action) } }
    }

    /// It runs when the view is removed, before any transition.
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        acting { context in context.cell { Presence(in: context.stage, appearing: nil) }.disappear = action }
    }

    /// Runs an action when the clock reaches a time, in seconds, if the view is there then. Nobody taps offscreen, so this
    /// is how things come to happen.
    public func onTime(_ time: Double, perform action: @escaping () -> Void) -> some View {
        acting { context in context.cell { Appointment() }.set(action, for: time, on: context.stage) }
    }

    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (_ old: Value, _ new: Value) -> Void
    ) -> some View {
        acting { context in
            guard let old = context.previous(value, initially: initial) else { return }
            context.stage.agenda.add { action(old, value) }
        }
    }

    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    @_disfavoredOverload
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (_ new: Value) -> Void)
        -> some View
    {
        onChange(of: value) { _, new in action(new) }
    }

    /// It runs for the first value too.
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (_ new: Value) -> Void
    ) -> some View {
        drawn { node, placement, list in
            node.child.render(at: placement, into: &list)
            node.context.report(transform(GeometryProxy(node, at: placement)), to: action)
        }
    }

    package func acting(_ watch: @escaping (Context) -> Void) -> some View { Watched(content: self, watch: watch) }
}

extension Context {
    /// What the value was in the last pass, if it has changed. At first that is itself, or else nil.
    func previous<Value: Equatable>(_ value: Value, initially: Bool = false) -> Value? {
        stage.note(.state)
        guard let old = exchange(&cell { Kept<Value?>(nil) }.value, with: .some(value)) else {
            return initially ? value : nil
        }
        // NaN differs even from itself.
        return old != value && (old == old || value == value) ? old : nil
    }

    func hasChanged<Value: Equatable>(to value: Value) -> Bool { previous(value) != nil }

    /// For what layout has found. The action is part of the same change, so it has the same transaction.
    func report<Value: Equatable>(_ value: Value, to action: @escaping (Value) -> Void) {
        guard isCurrent, previous(value, initially: true) != nil else { return }
        stage.agenda.add { [transaction] in Transaction.$current.withValue(transaction) { action(value) } }
    }
}

/// Looks at its place in each pass, after the views inside it.
private struct Watched: PrimitiveView {
    let content: any View
    let watch: (Context) -> Void

    func expand(into nodes: inout [Node], in context: Context) {
        context.expand(content, into: &nodes)
        if context.isCurrent { watch(context) }
    }
}

private final class Presence: Cell {
    var disappear: (() -> Void)?
    private let agenda: Agenda

    init(in stage: Stage, appearing: (() -> Void)?) {
        agenda = stage.agenda
        stage.note(.state)
        appearing.map(agenda.add)
    }

    override func retire() { disappear.take().map(agenda.add) }
}

private final class Appointment: Cell {
    private var time: Double?
    private var alarm: Alarm?
    /// The latest, which sees the view's latest properties.
    private var action = {}

    func set(_ action: @escaping () -> Void, for time: Double, on stage: Stage) {
        self.action = action
        guard time.bitPattern != self.time?.bitPattern else { return }
        self.time = time
        alarm?.cancel()
        stage.note(.state)
        guard max(time, stage.start) >= stage.time - Stage.tolerance else { return }
        alarm = stage.schedule(at: time) { [weak self] in self?.action() }
    }

    override func retire() { alarm?.cancel() }
}
