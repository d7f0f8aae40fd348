import CausticDrawing
import Foundation

extension WrapperNode {
    /// Offers a node the child's size, in which it has no say.
    func place(secondary: Node, aligned alignment: Alignment, at placement: Placement) {
        let slot = secondary.slot(
            aligned: alignment, in: child.dimensions(for: placement.proposal),
            for: ProposedViewSize(placement.frame.size))
        place(secondary, in: slot, of: placement)
    }
}

/// Puts other views in front of a view, behind it, or to work as its mask.
struct Secondary: NodeModifier {
    enum Role {
        case overlay, background, mask
    }

    final class Wrapper: WrapperNode {
        fileprivate var role = Role.overlay
        fileprivate var alignment = Alignment.center
        fileprivate var secondary: Node?

        override func layOut(at placement: Placement) {
            forEachShownNode { node in
                if node === child {
                    child.place(at: placement)
                } else if placement.frame.isFinite {
                    place(secondary: node, aligned: alignment, at: placement)
                }
            }
        }

        override func draw(at placement: Placement, into list: inout DisplayList) {
            guard let secondary, placement.frame.isFinite else { return role == .mask ? () : child.emit(into: &list) }
            guard role == .mask else { return forEachShownNode { $0.emit(into: &list) } }
            list.add(filtering: DisplayList(child.emit), by: .mask(DisplayList(secondary.emit)))
        }

        override func forEachShownNode(_ body: (Node) -> Void) {
            if role == .background { secondary.map(body) }
            body(child)
            if role != .background { secondary.map(body) }
        }
    }

    let content: any View
    let role: Role
    let alignment: Alignment

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }

    func update(_ node: Wrapper, in context: Context) {
        let secondary = context.node(joining: content, by: ZStackLayout(alignment: alignment))
        node.role = role
        node.alignment = alignment
        node.secondary = secondary
        node.readsSpaces = node.readsSpaces || secondary.readsSpaces
    }
}

extension View {
    public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        wrapped(by: Secondary(content: content(), role: .overlay, alignment: alignment))
    }

    public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        wrapped(by: Secondary(content: content(), role: .background, alignment: alignment))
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
        overlay { Rectangle().fill(style).ignoresSafeArea(edges: edges) }
    }

    public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        background { Rectangle().fill(style.inBackground).ignoresSafeArea(edges: edges) }
    }

    public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View
    {
        overlay { shape.fill(style, style: fillStyle) }
    }

    public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
        -> some View
    {
        background { shape.fill(style.inBackground, style: fillStyle) }
    }

    public func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
        background(.background, in: shape, fillStyle: fillStyle)
    }

    public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        background(.background, ignoresSafeAreaEdges: edges)
    }

    /// Drawn inside the view's frame.
    public func border(_ content: some ShapeStyle, width: CGFloat = 1) -> some View {
        overlay { Rectangle().strokeBorder(content, lineWidth: width) }
    }
}
