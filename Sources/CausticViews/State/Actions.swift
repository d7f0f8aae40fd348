// Actions run between passes, before the frame that follows is drawn.
extension View {
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        acting { context in _ = context.presence(appearing: action) }
    }

    /// It runs when the view is removed, before any transition, and when another page covers its own.
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        acting { context in context.presence(appearing: nil)?.disappear = action }
    }

    /// The view keeps its state, but counts as gone for `onAppear` and `onDisappear`.
    package func offscreen(_ isOffscreen: Bool) -> some View {
        withEnvironment { if isOffscreen { $0[OffscreenKey.self] = true } }
    }

    /// Runs an action when the clock reaches a time, in seconds, if the view is there then.
    public func onTime(_ time: Double, perform action: @escaping () -> Void) -> some View {
        acting { context in context.element(.state, orMake: Appointment.init).set(action, for: time, on: context.tree) }
    }

    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (_ old: Value, _ new: Value) -> Void
    ) -> some View {
        acting { context in
            guard let old = context.previous(value, initially: initial) else { return }
            context.tree.agenda.add { action(old, value) }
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
        wrapped(by: GeometryWatcher(transform: transform, action: action))
    }
}

private enum OffscreenKey: EnvironmentKey {
    static let defaultValue = false
}

extension Context {
    fileprivate func presence(appearing: (() -> Void)?) -> Presence? {
        environment[OffscreenKey.self] ? nil : element(.state) { Presence(in: tree, appearing: appearing) }
    }
}

private final class Presence: Element {
    var disappear: (() -> Void)?
    private let agenda: Agenda

    init(in tree: ViewTree, appearing: (() -> Void)?) {
        agenda = tree.agenda
        tree.note(.state)
        appearing.map(agenda.add)
    }

    override func didRemove() { disappear.take().map(agenda.add) }
}

private final class Appointment: Element {
    private var time: Double?
    private var alarm: Alarm?
    /// The latest, which sees the view's latest properties.
    private var action = {}

    func set(_ action: @escaping () -> Void, for time: Double, on tree: ViewTree) {
        self.action = action
        guard time.bitPattern != self.time?.bitPattern else { return }
        self.time = time
        alarm?.cancel()
        tree.note(.state)
        guard max(time, tree.start) >= tree.time - ViewTree.tolerance else { return }
        alarm = tree.schedule(at: time) { [weak self] in self?.action() }
    }

    override func didRemove() { alarm?.cancel() }
}
