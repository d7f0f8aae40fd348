import CausticDrawing
import Foundation

/// A value that a node can show on its way from another.
protocol Interpolable: Equatable {
    associatedtype Vector: VectorArithmetic

    var animatableData: Vector { get set }

    /// Whether there is a way at all, as there is none from a colour to a picture.
    func canMove(from other: Self) -> Bool
}

extension Interpolable {
    func canMove(from other: Self) -> Bool { true }
}

extension Double: Interpolable {
    typealias Vector = Double
}

extension CGRect: Interpolable {}
extension StrokeStyle: Interpolable {}

extension NumberVector: Interpolable {
    typealias Vector = NumberVector

    func canMove(from other: Self) -> Bool { numbers.count == other.numbers.count }
}

/// A value that follows its target at once, or on an animation's way. At rest it costs no more than the value.
struct Animated<Value: Interpolable> {
    private final class Moving {
        let motion: Motion<Value.Vector>
        var value: Value

        init(from value: Value) {
            motion = Motion(from: value.animatableData)
            self.value = value
        }
    }

    private(set) var target: Value?
    private var moving: Moving?

    /// As it is shown. Nil until it has a target.
    var value: Value? { moving?.value ?? target }
    var isInFlight: Bool { moving != nil }

    /// The change is animated if the element's transaction says so, or else with `fallback`.
    mutating func set(
        _ new: Value, of element: Element, in scope: Scope, tolerant: Bool = false, fallback: Animation? = nil
    ) {
        moving?.motion.use(scope.environment)
        guard let old = exchange(&target, with: new), moving != nil || scope.tree.mayAnimate || fallback != nil,
            old != new
        else { return }
        guard new.canMove(from: old) else {
            moving = nil
            return
        }
        let tree = scope.tree
        if let animation = element.transaction(in: tree).animation ?? fallback {
            let current = moving ?? Moving(from: old)
            moving = current
            let motion = current.motion
            let hasStarted = motion.animate(
                to: new.animatableData, with: animation, at: tree.time, in: scope.environment)
            scope.environment.activity?.noteAnimation(
                endingAt: hasStarted ? motion.expectedEnd : tree.time, inPass: tree.pass)
        } else if tree.followsChange {
            moving?.motion.jump(to: new.animatableData, tolerant: tolerant, at: tree.time)
        } else {
            moving?.motion.shift(to: new.animatableData)
        }
    }

    /// Moves it on to the clock's time. While it is on its way, the next pass comes back to the element.
    mutating func advance(_ element: Element, in phase: ViewTree.Phase, of tree: ViewTree) {
        guard let moving, let target else { return }
        guard let data = moving.motion.value(at: tree.time) else {
            self.moving = nil
            return
        }
        moving.value = target
        moving.value.animatableData = data
        tree.noteFlight(of: element, in: phase)
    }

    mutating func set(_ new: Value, of node: Node) { set(new, of: node, in: node.scope) }
    mutating func advance(_ node: Node) { if moving != nil { advance(node, in: .layout, of: node.tree) } }
}

extension Animated<CGRect> {
    /// Layout goes straight to its end, and whatever draws finds its own way there.
    mutating func follow(_ placement: Placement, of node: Node) {
        let scope = node.scope
        set(placement.frame.snapped(scale: scope.environment.displayScale), of: node, in: scope, tolerant: true)
        advance(node)
        guard let moving else { return }
        let size = moving.value.size
        moving.value.size = CGSize(width: size.width.nonNegative, height: size.height.nonNegative)
    }
}

// MARK: Views, shapes and layouts that are made again for each frame

private struct AnimatableValue<Data: VectorArithmetic>: Interpolable {
    var animatableData: Data
}

extension Context {
    /// Nil unless the data is on its way. The context is then fresh if it has moved. An element has one piece of data.
    package mutating func animated<Data: VectorArithmetic>(data: Data) -> Data? {
        guard Data.self != EmptyAnimatableData.self else { return nil }
        let kept = element(.animatableData) { Kept(Animated<AnimatableValue<Data>>()) }
        let before = kept.value.value
        kept.value.set(AnimatableValue(animatableData: data), of: kept, in: scope)
        kept.value.advance(kept, in: .update, of: tree)
        if let before, kept.value.value != before { isFresh = true }
        return kept.value.isInFlight ? kept.value.value?.animatableData : nil
    }

    mutating func animated<Owner: Animatable>(_ owner: Owner) -> Owner {
        guard Owner.AnimatableData.self != EmptyAnimatableData.self, let data = animated(data: owner.animatableData)
        else { return owner }
        var owner = owner
        owner.animatableData = data
        return owner
    }

    mutating func animated<Owner>(any owner: Owner) -> Owner {
        guard rendering.traits(of: Owner.self).isAnimatable, let animatable = owner as? any Animatable else {
            return owner
        }
        return animated(animatable) as? Owner ?? owner
    }

    /// With its dynamic properties too.
    package mutating func animated<Outline: Shape>(shape: Outline) -> Outline { shape._animated(in: &self) }

    /// For one of the parts of a shape, which has a place of its own.
    func animatedPart<Part>(_ position: Int, _ animate: (inout Context) -> Part) -> Part {
        var inner = at(.position(position))

        return animate(&inner)
    }
}
