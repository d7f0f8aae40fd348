import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// Turns display lists into commands for one surface. An effect that needs no layer is a changed copy of the painter.
struct Painter {
    /// The painter of the surface that a layer will go on, through which its materials see.
    final class Behind {
        let painter: Painter

        init(_ painter: Painter) { self.painter = painter }
    }

    let rasterizer: Rasterizer
    let target: RenderTarget
    /// From points to the surface's pixels.
    var transform: CGAffineTransform
    /// The pixels that the clips leave.
    var visible: CGRect
    var clip: Clip?
    var opacity = 1.0
    var blendMode = BlendMode.normal
    var behind: (painter: Behind, toOwnPixels: CGAffineTransform)?

    /// With a filter's input, the list is all that the surface gets.
    func paint(_ list: DisplayList, as input: FilterInput? = nil) throws {
        guard rasterizer.stack.hasRoom else { throw CallStack.overflow }
        guard transform.isDrawable, opacity > 0 else { return }
        for item in list.items {
            let pixels = item.bounds.applying(transform).pixels(within: visible)
            // A layer is asked for all the same, so that it stays in the cache.
            guard let pixels, item.opacity > 0, item.features.contains(.hasLayers) || target.isWanted(PixelRect(pixels))
            else { continue }
            let input = list.items.count == 1 ? input : nil
            guard item.opacity < 1 || item.blendMode != nil else {
                try paint(item, within: pixels, as: input)
                continue
            }
            var own = with(opacity: opacity * item.opacity)
            own.blendMode = item.blendMode ?? blendMode
            try own.paint(item, within: pixels, as: input)
        }
    }

    func add(
        _ source: DrawCommand.Source, covering coverage: DrawCommand.Coverage = .all, within pixels: CGRect,
        opacity: Double = 1, edges: Int = 0
    ) throws {
        let command = DrawCommand(
            bounds: PixelRect(pixels), coverage: coverage, source: source, opacity: opacity, blendMode: blendMode,
            clip: clip, edges: edges)
        try target.add(command)
    }

    func with(opacity: Double) -> Painter {
        var painter = self
        painter.opacity = opacity
        return painter
    }

    /// `pixels` are those of the item that can be seen.
    private func paint(_ item: DisplayList.Item, within pixels: CGRect, as input: FilterInput?) throws {
        switch item.content {
        case .link: break
        case .figure(let figure, let paint): try draw(figure, in: item.bounds, with: paint, within: pixels)
        case .group(let effect, let content):
            try rasterizer.settings.deadline.check()
            var inner = self
            switch effect {
            case .transform(let change): inner.transform = change.concatenating(transform)
            case .opacity(let factor): inner.opacity *= factor.saturated
            case .blend(let mode): inner.blendMode = mode
            case .onePart: break
            case .clip(let path, let style): return try paint(content, clippedTo: path, style, within: pixels)
            default: return try paintLayer(of: content, under: effect, in: item.bounds, within: pixels, as: input)
            }
            try inner.paint(content, as: input)
        }
    }

    private func paint(_ content: DisplayList, clippedTo path: Path, _ style: FillStyle, within pixels: CGRect) throws {
        var inner = self
        inner.visible = pixels
        let interior = path.interior(through: transform)
        guard interior.isNull || !interior.outset(by: 1e-6).contains(pixels) else { return try inner.paint(content) }
        let edges = try edges(of: path, sides: 1, atEachElement: 0)
        inner.clip = Clip(traced(path, reach: nil), style: style, interior: interior, edges: edges, within: clip)

        // Clipped one by one, the items behind would show along a curved edge.
        let isRectangle = transform.keepsAxes && path.isRectangle
        guard !isRectangle, content.items.count > 1, !content.readsBackdrop, blendMode == .normal else {
            return try inner.paint(content)
        }
        let flattened = try layer(pixels) { try $0.with(opacity: opacity).paint(content) }
        try inner.with(opacity: 1).composite(flattened, within: pixels)
    }
}

extension Path {
    /// A rectangle that a standard shape is known to cover. Null for other paths.
    func interior(through transform: CGAffineTransform) -> CGRect {
        guard transform.keepsAxes, let standardShape else { return .null }
        let frame = standardShape.frame
        let inner =
            switch standardShape {
            case .rectangle: frame
            case .ellipse: frame.insetBy(dx: 0.15 * frame.width, dy: 0.15 * frame.height)
            // All of the width, since tiles are wide. A continuous corner starts half its radius early.
            case .roundedRectangle(_, let radius, let style):
                frame.insetBy(dx: 0, dy: radius * (style == .circular ? 1 : 1.53))
            }
        return inner.applying(transform)
    }
}

extension CGRect {
    /// The whole pixels of an area that it touches by more than a rounding error. Nil if there are none.
    func pixels(within area: CGRect) -> CGRect? {
        let left = Swift.max(origin.x + 1e-6, area.origin.x)
        let top = Swift.max(origin.y + 1e-6, area.origin.y)
        let right = Swift.min(origin.x + size.width - 1e-6, area.origin.x + area.size.width)
        let bottom = Swift.min(origin.y + size.height - 1e-6, area.origin.y + area.size.height)
        guard left < right, top < bottom else { return nil }
        let corner = CGPoint(x: left.rounded(.down), y: top.rounded(.down))
        return CGRect(
            origin: corner, size: CGSize(width: right.rounded(.up) - corner.x, height: bottom.rounded(.up) - corner.y))
    }
}
