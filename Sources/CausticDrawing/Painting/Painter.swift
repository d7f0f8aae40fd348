import CausticImage
import CausticSupport
import Foundation

/// Paints display lists on one surface. An effect that needs no layer is a changed copy of the painter.
struct Painter {
    let rasterizer: Rasterizer
    let cairo: Cairo
    /// From points to the surface's pixels.
    var transform: CGAffineTransform
    /// The pixels that the clips leave.
    var visible: CGRect
    var opacity = 1.0
    var blendMode = BlendMode.normal

    /// With a filter's input, the list is all that the surface gets.
    func paint(_ list: DisplayList, as input: FilterInput? = nil) throws {
        guard rasterizer.stack.hasRoom else { throw CallStack.overflow }
        guard transform.isDrawable, opacity > 0 else { return }
        for item in list.items {
            let pixels = item.bounds.applying(transform).intersection(visible).coveredPixels
            guard !pixels.isEmpty else { continue }
            try rasterizer.settings.deadline.check()
            switch item.content {
            case .figure(let figure, let paint): try draw(figure, in: item.bounds, with: paint, within: pixels)
            case .group(let effect, let content):
                try paint(
                    content, under: effect, in: item.bounds, within: pixels, as: list.items.count == 1 ? input : nil)
            }
        }
    }

    /// `bounds` are the result's, in points, and `pixels` are those of it that can be seen.
    private func paint(
        _ content: DisplayList, under effect: GroupEffect, in bounds: CGRect, within pixels: CGRect,
        as input: FilterInput?
    )
        throws
    {
        var inner = self
        switch effect {
        case .transform(let change): inner.transform = change.concatenating(transform)
        case .opacity(let factor): inner.opacity *= factor.saturated
        case .blend(let mode): inner.blendMode = mode
        case .onePart: break
        case .clip(let path, let style): return try paint(content, clippedTo: path, style, within: pixels)
        default: return try paintLayer(of: content, under: effect, in: bounds, within: pixels, as: input)
        }
        try inner.paint(content, as: input)
    }

    private func paint(_ content: DisplayList, clippedTo path: Path, _ style: FillStyle, within pixels: CGRect) throws {
        var inner = self
        inner.visible = pixels
        let isRectangle = transform.keepsAxes && path == Path(path.controlBounds)
        // Clipped one by one, the items behind would show along a curved edge.
        let flattened =
            isRectangle || content.items.count == 1 || content.readsBackdrop || blendMode != .normal
            ? nil : try layer(pixels) { try $0.with(opacity: opacity).paint(content) }
        try cairo.savingState {
            try trace(path)
            cairo.clip(style)
            try flattened.map(inner.with(opacity: 1).composite) ?? inner.paint(content)
        }
    }

    func with(opacity: Double) -> Painter {
        var painter = self
        painter.opacity = opacity
        return painter
    }

}
