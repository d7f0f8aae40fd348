import CausticDrawing
import Foundation

/// A wrapper that changes how its child is drawn, by its frame and a value. Both may be on their way.
final class EffectNode<Value: Interpolable>: WrapperNode, ShapeHost {
    typealias Make = (Value, _ frame: CGRect, EnvironmentValues) throws -> GroupEffect?

    var containerMargin: ContainerMargin?
    fileprivate var value = Animated<Value>()
    fileprivate var make: Make = { _, _, _ in nil }
    private var frame = Animated<CGRect>()
    private var effect: GroupEffect?
    private var items = DrawnItems()

    override func layOut(at placement: Placement) {
        frame.follow(placement, of: self)
        value.advance(self)
        containerMargin?.follow(placement, of: self)
        effect = nil
        if let frame = frame.value, frame.isFinite, let value = value.value {
            attempt { effect = try make(value, frame, environment) }
        }
        var inner = placement
        // Views that never ask where they are keep their places under a transform, and so their items.
        if case .transform(let transform) = effect, child.readsSpaces {
            inner.spaces = placement.spaces.changed { $0.toGlobal = transform.concatenating($0.toGlobal) }
        }
        child.place(at: inner)
    }

    override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
        var inner = surroundings
        if let effect { inner.apply(effect) }
        child.addTargets(to: &map, in: inner)
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        guard let effect else { return child.emit(into: &list) }
        guard needsDrawing else { return items.append(to: &list) }
        let count = list.items.count
        let content = DisplayList(child.emit)
        switch effect {
        case .blur, .colorMatrix, .perspective: list.add(filtering: content, by: effect)
        case .shadow: list.add(eachPartOf: content, under: effect)
        default: list.add(content, under: effect)
        }
        items = DrawnItems(of: list, after: count)
    }
}

private struct Effect<Value: Interpolable>: NodeModifier {
    let resolve: (Context) throws -> Value
    let make: EffectNode<Value>.Make

    func makeNode(around child: Node, in context: Context) -> EffectNode<Value> {
        EffectNode(around: child, in: context)
    }

    func update(_ node: EffectNode<Value>, in context: Context) throws {
        node.value.set(try resolve(context), of: node)
        node.make = make
    }
}

/// A value that is shown as it is, with no way from the one before.
struct Unanimated<Value>: Interpolable, Animatable {
    let value: Value

    func canMove(from other: Self) -> Bool { false }
    static func == (left: Self, right: Self) -> Bool { false }
}

extension View {
    /// Puts what the view draws under an effect. With none, the view is drawn as it is.
    func groupEffect<Value: Interpolable>(
        resolving resolve: @escaping (Context) throws -> Value, _ make: @escaping EffectNode<Value>.Make
    ) -> some View {
        wrapped(by: Effect(resolve: resolve, make: make))
    }

    func groupEffect<Value: Interpolable>(animating value: Value, _ make: @escaping EffectNode<Value>.Make) -> some View
    {
        groupEffect(resolving: { _ in value }, make)
    }

    func groupEffect(_ make: @escaping (_ frame: CGRect, EnvironmentValues) -> GroupEffect?) -> some View {
        groupEffect(animating: Unanimated(value: ())) { make($1, $2) }
    }
}
