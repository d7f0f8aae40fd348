extension View {
    /// Applies effects that depend on where the view is. They cannot change its layout.
    public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some View) -> some View {
        drawn { node, placement, list in
            guard placement.frame.isFinite else { return }
            let changed = effect(
                EmptyVisualEffect(child: node.child, proposal: placement.proposal), GeometryProxy(node, at: placement))
            let outer = node.context.node(for: changed, joinedBy: ZStackLayout())
            let slot = outer.slot(
                aligned: .center, in: ViewDimensions(size: placement.frame.size), for: placement.proposal)
            node.render(outer, in: slot, of: placement, into: &list)
        }
    }
}

/// Stands for the view inside `visualEffect`, and takes the usual modifiers.
public struct EmptyVisualEffect: View, SingleView {
    let child: Node
    let proposal: ProposedViewSize

    func node(in context: Context) -> Node {
        LeafNode(context) { _ in
            child.size(for: proposal)
        } drawing: { _, placement, list in
            child.render(
                at: Placement(child.slot(at: placement.frame.origin, for: proposal), spaces: placement.spaces),
                into: &list)
        }
    }
}
