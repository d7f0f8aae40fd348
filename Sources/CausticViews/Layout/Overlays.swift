import CausticDrawing
import Foundation

extension WrapperNode {
    /// Draws views that are offered the child's size, and have no say in it.
    func render(
        secondary content: some View, in context: Context? = nil, aligned alignment: Alignment, at placement: Placement,
        into list: inout DisplayList
    ) {
        guard placement.frame.isFinite else { return }
        let secondary = (context ?? self.context).node(for: content, joinedBy: ZStackLayout(alignment: alignment))
        let slot = secondary.slot(
            aligned: alignment, in: child.dimensions(for: placement.proposal),
            for: ProposedViewSize(placement.frame.size))
        render(secondary, in: slot, of: placement, into: &list)
    }
}

extension View {
    public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        drawn { [content = content()] node, placement, list in
            node.child.render(at: placement, into: &list)
            node.render(secondary: content, aligned: alignment, at: placement, into: &list)
        }
    }

    public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        drawn { [content = content()] node, placement, list in
            node.render(secondary: content, aligned: alignment, at: placement, into: &list)
            node.child.render(at: placement, into: &list)
        }
    }

    @_disfavoredOverload
    public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
        self.overlay(alignment: alignment) { overlay }
    }

    @_disfavoredOverload
    public func background(_ background: some View, alignment: Alignment = .center) -> some View {
        self.background(alignment: alignment) { background }
    }

    public func overlay(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        overlay(style, in: Rectangle())
    }

    public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        background(style, in: Rectangle())
    }

    public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View
    {
        overlay { shape.fill(style, style: fillStyle) }
    }

    public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
        -> some View
    {
        background { shape.fill(style, style: fillStyle) }
    }

    public func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
        background(.background, in: shape, fillStyle: fillStyle)
    }

    public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View { background(in: Rectangle()) }

    /// Drawn inside the view's frame.
    public func border(_ content: some ShapeStyle, width: CGFloat = 1) -> some View {
        overlay { Rectangle().strokeBorder(content, lineWidth: width) }
    }
}
