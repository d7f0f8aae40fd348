/// One animation of one value.
struct Flight<Value: VectorArithmetic> {
    /// The step over which a velocity is measured.
    private static var step: Double { 1e-5 }

    /// From where it starts to the target.
    private(set) var way: Value
    private(set) var end: Double
    private let animation: Animation
    private let start: Double
    /// What a spring has taken over.
    private var velocity = Value.zero
    /// What is left of its way when another takes over.
    private var handedOver = Value.zero

    /// When its delay is over.
    private var departure: Double { start + animation.wait }

    init(_ animation: Animation, start: Double, way: Value) {
        (self.animation, self.start, self.way, end) = (animation, start, way, start + animation.duration)
    }

    /// From the target.
    func offset(at time: Double) -> Value {
        guard time < end else { return .zero }
        let rest = way.scaled(by: animation.progress(at: time - start) - 1) - handedOver
        guard velocity != .zero, let spring = animation.spring else { return rest }
        return rest + spring.value(target: .zero, initialVelocity: velocity, time: time - start)
    }

    mutating func takeOver(from old: inout Flight) {
        let (time, rest) = (departure, old.offset(at: departure))
        if time < old.end, time - old.start > Self.step {
            velocity += (rest - old.offset(at: time - Self.step)).scaled(by: 1 / Self.step)
        }
        way -= rest
        let wouldMove = old.departure < time || old.end <= time
        (old.handedOver, old.end) = (old.handedOver + rest, wouldMove ? min(old.end, time) : old.start)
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
