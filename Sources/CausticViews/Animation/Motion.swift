import Foundation

/// Notes whether any value in some views is on its way.
final class Activity {
    var isInFlight = false
}

/// One value of one view, which follows its target at once, or on an animation's way. Its parts may be on different
/// ways, as the x and the y of an offset are when each has its own animation.
final class Motion<Value: VectorArithmetic>: Cell {
    private(set) var target: Value
    /// As it was last shown.
    private(set) var value: Value
    private var flights: [Flight<Value>] = []

    var isInFlight: Bool { !flights.isEmpty }

    init(_ value: Value) { (target, self.value) = (value, value) }

    /// A change takes over from the flights of the parts that it changes. Without an animation it ends them, unless time
    /// made it. A `tolerant` value is also spared one that is small beside the rest of its way, as when a neighbour's
    /// text grows.
    func follow(_ new: Value, with animation: Animation?, tolerant: Bool = false, in context: Context) -> Value {
        let time = context.stage.time
        if new != target {
            let change = new - exchange(&target, with: new)
            if let animation {
                takeOff(with: animation, by: change, at: time)
            } else if context.stage.followsChange {
                flights.removeAll {
                    $0.way.isCovered(by: change)
                        && !(tolerant && change.magnitudeSquared * 16 <= $0.offset(at: time).magnitudeSquared)
                }
            }
        }
        flights.removeAll { time >= $0.end - Stage.tolerance }
        value = flights.reduce(target) { $0 + $1.offset(at: time) }
        if isInFlight {
            context.stage.noteFlight()
            context.activity?.isInFlight = true
        }
        return value
    }

    /// The flights that it takes over from go on for as long as it is delayed.
    private func takeOff(with animation: Animation, by change: Value, at time: Double) {
        guard change.magnitudeSquared.isFinite else { return flights.removeAll() }
        var new = Flight(animation, start: time, way: change)
        for index in flights.indices where flights[index].way.isCovered(by: change) {
            new.takeOver(from: &flights[index])
        }
        flights.append(new)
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
