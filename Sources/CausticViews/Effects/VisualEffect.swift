import CausticDrawing

extension View {
    /// Applies effects that depend on where the view is. They cannot change its layout.
    public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some View) -> some View {
        wrapped(by: VisualEffect(effect: effect))
    }
}

/// Stands for the view inside `visualEffect`, and takes the usual modifiers.
public struct EmptyVisualEffect: View, SingleView {
    let placeholder: NodePlaceholder

    func node(in context: Context) -> Node { placeholder.node(in: context) }
}

private struct VisualEffect: NodeModifier {
    final class Wrapper: LateWrapperNode {
        var effect: (EmptyVisualEffect, GeometryProxy) -> any View = { view, _ in view }
        private var content: Node?
        private let proxies = Proxies()

        override func layOut(at placement: Placement) {
            guard placement.frame.isFinite else { return }
            let placeholder = NodePlaceholder(node: child, proposal: placement.proposal, proxies: proxies)
            late.update { context in
                var context = context
                let view = context.track {
                    effect(EmptyVisualEffect(placeholder: placeholder), GeometryProxy(self, at: placement))
                }
                content = context.node(joining: AnyView(view), by: ZStackLayout())
            }
            guard let content else { return }
            let slot = content.slot(
                aligned: .center, in: ViewDimensions(size: placement.frame.size), for: placement.proposal)
            place(content, in: slot, of: placement)
        }

        override func draw(at placement: Placement, into list: inout DisplayList) {
            if placement.frame.isFinite { content?.emit(into: &list) }
        }

        override func forEachShownNode(_ body: (Node) -> Void) { content.map(body) }
    }

    let effect: (EmptyVisualEffect, GeometryProxy) -> any View

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }

    func update(_ node: Wrapper, in context: Context) {
        node.effect = effect
        node.readsSpaces = true
        node.late.prepare(in: context)
    }
}
