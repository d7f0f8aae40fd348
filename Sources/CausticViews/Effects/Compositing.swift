import CausticDrawing
import Foundation

extension View {
    /// Fades each part of the view by itself, unless `compositingGroup` has joined them.
    public func opacity(_ opacity: Double) -> some View {
        groupEffect(animating: opacity) { shown, _, _ in shown >= 1 ? nil : .opacity(shown) }
    }

    public func blendMode(_ blendMode: BlendMode) -> some View { groupEffect { _, _ in .blend(blendMode) } }

    /// Flattens the view, so that its parts blend only with each other and take later effects as one.
    public func compositingGroup() -> some View { groupEffect { _, _ in .isolate } }

    /// The same as `compositingGroup`, but clipped to the frame.
    public func drawingGroup(opaque: Bool = false) -> some View {
        background { if opaque { Color.black } }.compositingGroup().clipped()
    }

    public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode) -> some View {
        drawingGroup(opaque: opaque)
    }

    /// The view keeps its place in the layout.
    public func hidden() -> some View { wrapped(by: Hidden()).allowsHitTesting(false) }

    public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
        groupEffect { context in
            var context = context
            return Unanimated(value: context.animated(shape: shape))
        } _: { shown, frame, environment in
            let path = shown.value.path(in: CGRect(size: frame.size))
            return .clip(path.applying(shown.value.transform(into: frame, environment)), style)
        }
    }

    public func clipped(antialiased: Bool = false) -> some View {
        clipShape(Rectangle(), style: FillStyle(antialiased: antialiased))
    }

    public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
        clipShape(RoundedRectangle(cornerRadius: radius, style: .circular), style: FillStyle(antialiased: antialiased))
    }

    /// The view shows where the mask is opaque.
    public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
        wrapped(by: Secondary(content: mask(), role: .mask, alignment: alignment))
    }

    public func mask(_ mask: some View) -> some View { self.mask { mask } }
}

private struct Hidden: NodeModifier {
    final class Wrapper: WrapperNode {
        override func draw(at placement: Placement, into list: inout DisplayList) {}
    }

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }
    func update(_ node: Wrapper, in context: Context) {}
}
