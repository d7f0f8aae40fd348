/// Notes whether any value in some views is on its way.
final class Activity {
    var isInFlight = false
}

/// One value of one view, which follows its target at once, or on an animation's way.
final class Motion<Value: VectorArithmetic>: Cell {
    private struct Flight {
        let animation: Animation
        let start, duration: Double
        /// From where it started to the target.
        let way: Value
        /// What a spring has taken over.
        var velocity: Value?

        /// From the target.
        func offset(at time: Double) -> Value {
            let rest = way.scaled(by: animation.progress(at: time - start) - 1)
            guard let velocity, let spring = animation.spring else { return rest }
            return rest + spring.value(target: .zero, initialVelocity: velocity, time: time - start)
        }
    }

    private(set) var target: Value
    /// As it was last shown.
    private(set) var value: Value
    private var flight: Flight?

    var isInFlight: Bool { flight != nil }

    init(_ value: Value) { (target, self.value) = (value, value) }

    /// A change without an animation ends a flight, unless time made it. A `tolerant` value is also spared one that is
    /// small beside the rest of its way, as when a neighbour's text grows.
    func follow(_ new: Value, with animation: Animation?, tolerant: Bool = false, in context: Context) -> Value {
        let time = context.stage.time
        if let flight, time - flight.start >= flight.duration - Stage.tolerance { self.flight = nil }
        if new != target {
            let offset = flight?.offset(at: time) ?? .zero
            if let animation {
                flight = takeOff(with: animation, by: new - (target + offset), at: time)
            } else if context.stage.followsChange,
                !tolerant || (new - target).magnitudeSquared * 16 > offset.magnitudeSquared
            {
                flight = nil
            }
            target = new
        }
        value = flight.map { target + $0.offset(at: time) } ?? target
        if isInFlight {
            context.stage.noteFlight()
            context.activity?.isInFlight = true
        }
        return value
    }

    private func takeOff(with animation: Animation, by way: Value, at time: Double) -> Flight? {
        guard way.magnitudeSquared.isFinite, animation.duration > 0 else { return nil }
        var new = Flight(animation: animation, start: time, duration: animation.duration, way: way)
        if let old = flight, animation.spring != nil, time - old.start > 1e-5 {
            new.velocity = (old.offset(at: time) - old.offset(at: time - 1e-5)).scaled(by: 1e5)
        }
        return new
    }
}

extension Context {
    /// What is shown for now of numbers that the view is to have.
    func animated(_ numbers: [Double]) -> [Double] {
        guard canAnimate else { return numbers }
        let kept = cell { Kept(Motion(NumberVector(numbers))) }
        if kept.value.target.numbers.count != numbers.count { kept.value = Motion(NumberVector(numbers)) }
        return kept.value.follow(NumberVector(numbers), with: transaction.animation, in: self).numbers
    }

    func animated(_ number: Double) -> Double {
        canAnimate ? cell { Motion(number) }.follow(number, with: transaction.animation, in: self) : number
    }

    func animated(frame: CGRect) -> CGRect {
        guard canAnimate else { return frame }
        let motion = cell { Motion(frame.animatableData) }
        var shown = frame
        shown.animatableData = motion.follow(
            frame.animatableData, with: transaction.animation, tolerant: true, in: self)
        if motion.isInFlight {
            shown.size = CGSize(width: shown.size.width.nonNegative, height: shown.size.height.nonNegative)
        }
        return shown
    }

    /// The data of something of a type. The context is then fresh if it has moved.
    package mutating func animated<Data: VectorArithmetic>(data: Data, of type: ObjectIdentifier) -> Data? {
        guard canAnimate, Data.self != EmptyAnimatableData.self else { return nil }
        let motion = at(.data(type)).cell { Motion(data) }
        let before = motion.value
        let shown = motion.follow(data, with: transaction.animation, in: self)
        if shown != before { isFresh = true }
        return motion.isInFlight ? shown : nil
    }

    mutating func animated<Owner: Animatable>(_ owner: Owner) -> Owner {
        guard let data = animated(data: owner.animatableData, of: ObjectIdentifier(Owner.self)) else { return owner }
        var owner = owner
        owner.animatableData = data
        return owner
    }

    mutating func animated<Owner>(any owner: Owner) -> Owner {
        guard let animatable = owner as? any Animatable else { return owner }
        return animated(animatable) as? Owner ?? owner
    }

    /// With its dynamic properties too.
    package mutating func animated<Outline: Shape>(shape: Outline) -> Outline {
        if let compound = shape as? any CompoundShape { return compound.animated(in: &self) as? Outline ?? shape }
        let (connected, hasChanged) = connecting(animated(shape))
        if hasChanged { isFresh = true }
        return connected
    }
}

/// A shape that animates the shapes and numbers that it is made of.
package protocol CompoundShape: Shape {
    func animated(in context: inout Context) -> Self
}
