import Foundation

// Any animation can be asked what a custom one is asked, so a custom one can be built on another.
extension Animation {
    /// The step over which a velocity is measured.
    static let velocityStep = 1e-5

    /// In seconds. A custom animation that has not ended by then is taken to run for ever.
    private static let longestTrial = 120.0
    private static let trialStep = 1.0 / 30

    /// The custom animation that it was made from, or else one that does what it does.
    public var base: any CustomAnimation {
        if case .custom(let custom) = timing { custom.base } else { BuiltIn(animation: self) }
    }

    /// Whether it has a custom part, and so no duration that is known beforehand.
    var isCustom: Bool {
        switch timing {
        case .curve, .spring: false
        case .custom: true
        case .delayed(let base, _), .paced(let base, _), .repeated(let base, _, _): base.isCustom
        }
    }

    public init(_ base: some CustomAnimation) { self.init(timing: .custom(AnyCustomAnimation(base: base))) }

    /// How much of `value`, the whole change, has been made at a time from its start. Nil once it has ended.
    public func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        switch timing {
        case .custom(let custom): return custom.base.animate(value: value, time: time, context: &context)
        case .delayed(let base, let delay) where isCustom:
            return time < delay ? .zero : base.animate(value: value, time: time - delay, context: &context)
        case .paced(let base, let speed) where isCustom:
            return base.animate(value: value, time: time * speed, context: &context)
        case .repeated(let base, let count, let reverses) where isCustom:
            return base.repeating(value, time: time, count: count, reverses: reverses, context: &context)
        default:
            if time >= perceivedDuration { context.isLogicallyComplete = true }
            return time < duration ? value.scaled(by: progress(at: time)) : nil
        }
    }

    /// Nil if a custom animation does not say.
    public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
        switch timing {
        case .custom(let custom): custom.base.velocity(value: value, time: time, context: context)
        case .delayed(let base, let delay):
            time < delay ? .zero : base.velocity(value: value, time: time - delay, context: context)
        case .paced(let base, let speed):
            base.velocity(value: value, time: time * speed, context: context)?.scaled(by: speed)
        case .repeated where isCustom: nil
        default:
            time < duration
                ? value.scaled(by: (progress(at: time + Self.velocityStep) - progress(at: time)) / Self.velocityStep)
                : .zero
        }
    }

    /// Only a custom animation may say yes.
    public func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool {
        guard case .custom(let custom) = timing else { return false }
        return custom.base.shouldMerge(previous: previous, value: value, time: time, context: &context)
    }

    /// Finds how long a custom animation takes, by running it on a copy of its context.
    func trialDuration<V: VectorArithmetic>(
        of value: V, context: AnimationContext<V>, endsWhenLogicallyComplete: Bool = false
    ) -> Double {
        var context = context
        func isRunning(at time: Double) -> Bool {
            var next = context
            guard animate(value: value, time: time, context: &next) != nil,
                !(endsWhenLogicallyComplete && next.isLogicallyComplete)
            else { return false }
            context = next
            return true
        }
        let times = stride(from: 0, through: Self.longestTrial, by: Self.trialStep)
        guard var end = times.first(where: { !isRunning(at: $0) }) else { return .infinity }
        var running = max(end - Self.trialStep, 0)
        while end - running > ViewTree.tolerance / 2 {
            let middle = (running + end) / 2
            if isRunning(at: middle) { running = middle } else { end = middle }
        }
        return end
    }

    /// Each round starts with new state.
    private func repeating<V: VectorArithmetic>(
        _ value: V, time: Double, count: Int?, reverses: Bool, context: inout AnimationContext<V>
    ) -> V? {
        let fresh = context.withState(AnimationState<V>())
        var rounds = context.state[Rounds<V>.self] ?? Rounds(period: trialDuration(of: value, context: fresh))
        let number = ((time + ViewTree.tolerance) / rounds.period).rounded(.down)
        guard number < count.map(Double.init) ?? .infinity else { return nil }
        var inner = number == rounds.number ? context.withState(rounds.state) : fresh
        let elapsed = number > 0 ? max(time - number * rounds.period, 0) : time
        let made = animate(value: value, time: elapsed, context: &inner) ?? value
        rounds.number = number
        rounds.state = inner.state
        context.state[Rounds<V>.self] = rounds
        return reverses && number.truncatingRemainder(dividingBy: 2) == 1 ? value - made : made
    }
}

/// How far a repeat of a custom animation has got.
private struct Rounds<V: VectorArithmetic>: AnimationStateKey {
    static var defaultValue: Self? { nil }

    let period: Double
    var number = 0.0
    var state = AnimationState<V>()
}

private struct BuiltIn: CustomAnimation {
    let animation: Animation

    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        animation.animate(value: value, time: time, context: &context)
    }

    func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
        animation.velocity(value: value, time: time, context: context)
    }
}
