import CausticDrawing
import Foundation

/// Where a tap fell.
package struct TapEvent {
    /// From the view's top leading corner.
    package let location: CGPoint
    package let size: CGSize
    package let globalFrame: CGRect
    let globalLocation: CGPoint
    let spaces: [CoordinateSpace: LocalSpace]

    func location(in space: CoordinateSpace) -> CGPoint {
        space == .local ? location : globalLocation.applying(spaces[space]?.toGlobal.inverted() ?? .identity)
    }
}

/// What a view does with taps.
struct TapHandler {
    enum Precedence {
        case normal, high, simultaneous
    }

    var count = 1
    var precedence = Precedence.normal
    var onPress: (Bool) -> Void = { _ in }
    let action: (TapEvent) -> Void
}

/// Changes how a view takes taps, and nothing else.
private struct TapRule: NodeModifier {
    typealias Apply = (inout TapMap, inout TapMap.Surroundings, Node, _ frame: CGRect) -> Void

    final class Wrapper: WrapperNode {
        var apply: Apply = { _, _, _, _ in }

        override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
            guard let placement else { return }
            var inner = surroundings
            apply(&map, &inner, self, placement.frame)
            child.addTargets(to: &map, in: inner)
        }
    }

    let apply: Apply

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }
    func update(_ node: Wrapper, in context: Context) { node.apply = apply }
}

/// Makes a label's nodes, and never places them.
private struct HiddenLabel: NodeModifier {
    final class Wrapper: WrapperNode {
        var label: Node?

        override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
            label?.addTargets(to: &map, in: surroundings)
            child.addTargets(to: &map, in: surroundings)
        }
    }

    let label: any View

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }

    func update(_ node: Wrapper, in context: Context) {
        var context = context
        context.isCandidate = true
        node.label = context.node(joining: label, by: ZStackLayout())
    }
}

extension View {
    /// All of the shape takes taps, and not only what the view draws.
    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View {
        withTapRule { map, surroundings, node, frame in
            guard frame.isFinite else { return }
            let outline = shape.path(in: CGRect(size: frame.size)).applying(
                shape.transform(into: frame, node.environment))
            map.addRegion(outline, in: surroundings)
        }
    }

    public func allowsHitTesting(_ enabled: Bool) -> some View {
        withTapRule { _, surroundings, _, _ in surroundings.takesTaps = surroundings.takesTaps && enabled }
    }

    /// For a control. `onPress` hears when it is pressed and released.
    package func tapTarget(onPress: @escaping (Bool) -> Void = { _ in }, action: @escaping (TapEvent) -> Void)
        -> some View
    {
        contentShape(Rectangle()).handlingTaps(with: [TapHandler(onPress: onPress, action: action)])
    }

    /// A tap runs the first action that the views inside have as a preference. With none, the view takes no taps.
    package func tapTarget<Key: PreferenceKey>(from key: Key.Type) -> some View where Key.Value == (() -> Void)? {
        withTapRule { map, surroundings, node, frame in
            var values: [Any] = []
            node.collectPreferences(for: ObjectIdentifier(key), into: &values)
            guard let action = values.lazy.compactMap({ $0 as? () -> Void }).first else { return }
            surroundings = map.surroundings(surroundings, inside: node, with: TapHandler { _ in action() })
            map.addRegion(Path(frame), in: surroundings)
        }
    }

    /// Nothing behind the view can be tapped.
    package func blockingTaps() -> some View {
        withTapRule { map, surroundings, _, frame in map.addBarrier(frame, in: surroundings) }
    }

    /// The label is not shown, but a tap can be aimed by its text.
    package func named(by label: some View) -> some View { wrapped(by: HiddenLabel(label: label)) }

    func named(_ name: Text) -> some View {
        withTapRule { map, surroundings, node, _ in map.addLabel(name.string(in: node.environment), in: &surroundings) }
    }

    func handlingTaps(with handlers: [TapHandler]) -> some View {
        withTapRule { map, surroundings, node, _ in
            for handler in handlers { surroundings = map.surroundings(surroundings, inside: node, with: handler) }
        }
    }

    private func withTapRule(_ apply: @escaping TapRule.Apply) -> some View { wrapped(by: TapRule(apply: apply)) }
}
