import CausticSupport

/// Shows its content in one phase after another, each when the animation to the last looks done.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
    @State private var index = 0
    private let phases: [Phase]
    /// Nil goes round for ever.
    private let trigger: AnyEquatable?
    private let content: (Phase) -> Content
    private let animation: (Phase) -> Animation?

    /// Goes round for as long as the view is there. `animation` gives the way into a phase.
    public init(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        (self.phases, trigger, self.content, self.animation) = (
            Array(phases.prefix(ViewLimits.views)), nil, content, animation
        )
    }

    /// Goes round once, and back to the first phase, whenever the trigger changes.
    public init(
        _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        (self.phases, self.trigger) = (Array(phases.prefix(ViewLimits.views)), AnyEquatable(trigger))
        (self.content, self.animation) = (content, animation)
    }

    public var body: some View {
        Group { if !phases.isEmpty { content(phases[min(index, phases.count - 1)]) } }
            .acting { context in
                guard !phases.isEmpty else {
                    return context.fail(CausticError(.failure, "a PhaseAnimator needs at least one phase"))
                }
                let driver = context.element(.state, orMake: PhaseDriver.init)
                let isNew = exchange(&driver.enter, with: enter) == nil
                (driver.count, driver.repeats) = (phases.count, trigger == nil)
                if context.hasChanged(to: trigger) || isNew && trigger == nil { driver.start(on: context.tree) }
            }
    }

    private func enter(_ next: Int) -> Double {
        let animation = animation(phases[next])
        withAnimation(animation) { index = next }
        return animation?.perceivedDuration ?? 0
    }
}

private final class PhaseDriver: Element {
    /// What a round takes at least, so that the clock moves on.
    private static let shortestRound = 1.0 / 60

    /// Gives the time until the next phase.
    var enter: ((Int) -> Double)?
    var (count, repeats) = (0, false)
    private var alarm: Alarm?

    func start(on tree: ViewTree) { schedule(1, at: tree.time, roundStart: tree.time, on: tree) }

    override func didRemove() {
        alarm?.cancel()
        enter = nil
    }

    private func schedule(_ step: Int, at time: Double, roundStart: Double, on tree: ViewTree) {
        alarm?.cancel()
        guard count > 1 else { return }
        alarm = tree.schedule(at: time) { [weak self, unowned tree] in
            guard let self, count > 0, let end = enter.map({ tree.time + $0(step < self.count ? step : 0) }) else {
                return
            }
            if step < count {
                schedule(step + 1, at: end, roundStart: roundStart, on: tree)
            } else if repeats {
                let next = max(end, roundStart + Self.shortestRound)
                schedule(1, at: next, roundStart: next, on: tree)
            }
        }
    }
}

extension View {
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        lent { view in PhaseAnimator(phases, content: { content(view, $0) }, animation: animation) }
    }

    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        lent { view in PhaseAnimator(phases, trigger: trigger, content: { content(view, $0) }, animation: animation) }
    }
}
