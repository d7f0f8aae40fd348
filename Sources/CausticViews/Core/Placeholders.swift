import CausticDrawing

/// Stands in a modifier's body for the view that it was applied to, so that a new view does not run the body again.
package struct ContentPlaceholder: PrimitiveView {
    private let kept: Kept<(view: any View, freshIn: Int?)>

    package init(for view: any View, in context: Context) {
        kept = context.cell { Kept((view, nil)) }
        kept.value = (view, context.isFresh ? context.stage.pass : nil)
    }

    package func expand(into nodes: inout [Node], in context: Context) {
        var context = context
        context.isFresh = kept.value.freshIn == context.stage.pass
        context.expand(kept.value.view, into: &nodes)
    }
}

/// Stands for a node that has been laid out already, so that modifiers can be put around it.
struct NodePlaceholder: SingleView {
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

extension WrapperNode {
    /// Draws a view that holds a `NodePlaceholder` for the child, with no say in the layout.
    func render(around view: some View, in context: Context, at placement: Placement, into list: inout DisplayList) {
        var context = context
        context.isFresh = true
        let outer = context.node(for: view, joinedBy: ZStackLayout())
        let slot = outer.slot(aligned: .center, in: ViewDimensions(size: placement.frame.size), for: placement.proposal)
        render(outer, in: slot, of: placement, into: &list)
    }
}
