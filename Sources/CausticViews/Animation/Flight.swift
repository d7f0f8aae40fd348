/// One animation of one value.
struct Flight<Value: VectorArithmetic> {
    /// What a custom animation has come to.
    private struct Custom {
        var context: AnimationContext<Value>
        /// It is asked once for each time, since it may count on that.
        var last: (time: Double, made: Value)?
    }

    /// From where it starts to the target.
    private(set) var way: Value
    /// For a custom animation, infinite until it has said that it is over.
    private(set) var end: Double
    private let animation: Animation
    private let start: Double
    /// What a spring has taken over.
    private var velocity = Value.zero
    /// What is left of its way when another takes over.
    private var handedOver = Value.zero
    private var custom: Custom?

    /// When its delay is over.
    private var departure: Double { start + animation.wait }

    /// A custom animation has to be run to find this.
    var expectedEnd: Double { custom.map { start + animation.trialDuration(of: way, context: $0.context) } ?? end }

    init(_ animation: Animation, start: Double, way: Value, environment: EnvironmentValues) {
        self.animation = animation
        self.start = start
        self.way = way
        custom = animation.isCustom ? Custom(context: AnimationContext(environment: environment)) : nil
        end = custom == nil ? start + animation.duration : .infinity
    }

    /// From the target.
    func offset(at time: Double) -> Value {
        guard time < end else { return .zero }
        guard custom == nil else { return customOffset(at: time) }
        let rest = way.scaled(by: animation.progress(at: time - start) - 1) - handedOver
        guard velocity != .zero, let spring = animation.spring else { return rest }
        return rest + spring.value(target: .zero, initialVelocity: velocity, time: time - start)
    }

    /// Runs a custom animation, which keeps what it does to its context. A result that is not finite ends it.
    mutating func advance(to time: Double) {
        guard var context = custom?.context, custom?.last?.time != time, time < end else { return }
        let made = animation.animate(value: way, time: time - start, context: &context)
        if let made, made.magnitudeSquared.isFinite {
            custom = Custom(context: context, last: (time, made))
        } else if handedOver == .zero {
            end = time
        } else {
            // It still has to hold the value until the animation that has taken over sets out.
            custom?.last = (time, way)
        }
    }

    mutating func use(_ environment: EnvironmentValues) { custom?.context.environment = environment }

    mutating func takeOver(from old: inout Flight) {
        let (time, rest) = (departure, old.offset(at: departure))
        if time < old.end, time - old.start > Animation.velocityStep { velocity += old.speed(at: time) }
        way -= rest
        let wouldMove = old.departure < time || old.end <= time
        (old.handedOver, old.end) = (old.handedOver + rest, wouldMove ? min(old.end, time) : old.start)
    }

    /// One flight for this one and a change, if the change's custom animation wants that.
    func merging(_ change: Value, with next: Animation, at time: Double, in environment: EnvironmentValues) -> Flight? {
        var context = custom?.context ?? AnimationContext(environment: environment)
        guard time < end, handedOver == .zero,
            next.shouldMerge(previous: animation, value: way, time: time - start, context: &context)
        else { return nil }
        var merged = Flight(next, start: start, way: way + change, environment: environment)
        merged.custom = Custom(context: context)
        return merged
    }

    private func customOffset(at time: Double) -> Value {
        var ahead = self
        ahead.advance(to: time)
        guard time < ahead.end, let made = ahead.custom?.last?.made else { return .zero }
        return made - way - handedOver
    }

    private func speed(at time: Double) -> Value {
        let step = Animation.velocityStep
        return custom.flatMap { animation.velocity(value: way, time: time - start, context: $0.context) }
            ?? (offset(at: time) - offset(at: time - step)).scaled(by: 1 / step)
    }
}

/// Data whose parts can change apart from each other.
protocol DivisibleVector {
    func arePartsCovered(by change: any VectorArithmetic) -> Bool
}

extension VectorArithmetic {
    /// Whether a change touches every part of this that is more than rounding.
    func isCovered(by change: Self) -> Bool {
        (self as? any DivisibleVector)?.arePartsCovered(by: change) ?? (change != .zero || magnitudeSquared < 1e-18)
    }
}

extension AnimatablePair: DivisibleVector {
    func arePartsCovered(by change: any VectorArithmetic) -> Bool {
        (change as? Self).map { first.isCovered(by: $0.first) && second.isCovered(by: $0.second) } ?? true
    }
}

extension NumberVector: DivisibleVector {
    func arePartsCovered(by change: any VectorArithmetic) -> Bool {
        (change as? Self).map { change in numbers.indices.allSatisfy { self[$0].isCovered(by: change[$0]) } } ?? true
    }
}
