extension View {
    /// Applies effects that depend on where the view is. They cannot change its layout.
    public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some View) -> some View {
        drawn { node, placement, list in
            guard placement.frame.isFinite else { return }
            let content = EmptyVisualEffect(
                placeholder: NodePlaceholder(child: node.child, proposal: placement.proposal))
            var context = node.context
            let view = context.evaluate((), isSame: { _ in false }) {
                effect(content, GeometryProxy(node, at: placement))
            }
            node.render(around: view, in: context, at: placement, into: &list)
        }
    }
}

/// Stands for the view inside `visualEffect`, and takes the usual modifiers.
public struct EmptyVisualEffect: View, SingleView {
    let placeholder: NodePlaceholder

    func node(in context: Context) -> Node { placeholder.node(in: context) }
}
