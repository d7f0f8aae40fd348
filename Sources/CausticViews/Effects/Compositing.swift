import CausticDrawing
import Foundation

extension View {
    /// Puts what the view draws under an effect that may depend on its frame. With none, the view is drawn as it is.
    func groupEffect(_ effect: @escaping (_ frame: CGRect, Context) throws -> GroupEffect?) -> some View {
        drawn { node, placement, list in
            let frame = node.shownFrame(of: placement)
            guard frame.isFinite, let effect = try effect(frame, node.context) else {
                return node.child.render(at: placement, into: &list)
            }
            var inner = placement
            if case .transform(let transform) = effect {
                inner.spaces.toGlobal = transform.concatenating(placement.spaces.toGlobal)
            }
            switch effect {
            case .blur, .colorMatrix, .perspective: list.add(filtering: node.childList(at: inner), by: effect)
            default: list.add(node.childList(at: inner), under: effect)
            }
        }
    }

    /// Fades each part of the view by itself, unless `compositingGroup` has joined them.
    public func opacity(_ opacity: Double) -> some View {
        groupEffect { _, context in
            let shown = context.animated(opacity)
            return shown >= 1 ? nil : .opacity(shown)
        }
    }

    public func blendMode(_ blendMode: BlendMode) -> some View { groupEffect { _, _ in .blend(blendMode) } }

    /// Flattens the view, so that its parts blend only with each other and take later effects as one.
    public func compositingGroup() -> some View { groupEffect { _, _ in .isolate } }

    /// The same as `compositingGroup`, but clipped to the frame.
    public func drawingGroup(opaque: Bool = false) -> some View {
        background { if opaque { Color.black } }.compositingGroup().clipped()
    }

    /// The view keeps its place in the layout.
    public func hidden() -> some View { drawn { node, placement, _ in _ = node.childList(at: placement) } }

    public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
        groupEffect { frame, context in
            var context = context
            let shape = context.animated(shape: shape)
            let path = context.evaluate(for: frame.size, mayReadState: false) {
                shape.path(in: CGRect(size: frame.size))
            }
            return .clip(path.applying(shape.transform(into: frame, context.environment)), style)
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
        drawn { [mask = mask()] node, placement, list in
            let content = node.childList(at: placement)
            list.add(
                filtering: content,
                by: .mask(DisplayList { node.render(secondary: mask, aligned: alignment, at: placement, into: &$0) })
            )
        }
    }

    public func mask(_ mask: some View) -> some View { self.mask { mask } }
}
