import CausticEffects
import CausticImage
import CausticSupport
import Foundation

extension Painter {
    private static let mostEdges: CGFloat = 8_000_000

    func draw(_ figure: Figure, in bounds: CGRect, with paint: Paint, within pixels: CGRect) throws {
        try blending(within: pixels) { painter in
            // A blend may have moved the drawing to a layer, with pixels of its own.
            let pixels = bounds.applying(painter.transform).intersection(painter.visible).coveredPixels
            guard !pixels.isEmpty, try painter.use(paint, for: bounds, within: pixels) else { return }
            try painter.cover(figure, within: pixels)
        }
    }

    func trace(_ path: Path) throws {
        try checkEdges(of: path, sides: 1, atEachElement: 0)
        trace(path, through: transform, bounds: path.controlBounds, reach: nil)
    }

    /// By an estimate, in which a curve has twice as many edges as the root of its length in pixels.
    func checkEdges(of path: Path, sides: CGFloat, atEachElement more: CGFloat) throws {
        let longest = visible.width + visible.height
        var edges = CGFloat(path.elements.count) * (sides + more)
        var here = CGPoint.zero
        for element in path.elements {
            switch element {
            case .move(let end), .line(let end): here = end
            case .quadCurve(let end, let control), .curve(let end, let control, _):
                let length = ((control - here).length + (end - control).length) * transform.largestScale
                edges += sides * 2 * min(length.nonNegative, longest).squareRoot()
                here = end
            case .closeSubpath: break
            }
        }
        guard edges > Self.mostEdges else { return }
        throw CausticError(
            .limit, "a path is past the limit of \(Int(Self.mostEdges)) edges, once its curves are flattened")
    }

    private func cover(_ figure: Figure, within pixels: CGRect) throws {
        switch figure {
        case .fill(let path, let style):
            try trace(path)
            cairo.fill(style)
        case .stroke(let path, let style, let isAntialiased) where path.isLoop(tighterThan: style):
            try cover(.fill(path.outline(strokedWith: style), FillStyle(antialiased: isAntialiased)), within: pixels)
        case .stroke(let path, let style, let isAntialiased):
            try stroke(path, with: style, isAntialiased: isAntialiased, within: pixels)
        case .stamps(let stamps):
            let seen = stamps.map { $0.applying(transform) }.filter { $0.bounds.intersects(visible) }
            guard !seen.allSatisfy(Silhouette.suits) else {
                return cairo.paint(through: try Stencil(of: seen, within: pixels))
            }
            for stamp in seen {
                trace(stamp.outline.path, through: stamp.transform, bounds: stamp.outline.bounds, reach: nil)
            }
            cairo.fill(FillStyle())
        }
    }

    /// A fill has no reach.
    func trace(_ path: Path, through transform: CGAffineTransform, bounds: CGRect, reach: CGFloat?) {
        let window = visible.outset(by: reach ?? 0)
        if window.outset(by: Path.safeMargin).contains(bounds.applying(transform)) {
            cairo.trace(path, through: transform)
        } else {
            cairo.trace(path.applying(transform).confined(around: window, closingSubpaths: reach == nil))
        }
    }

    /// Makes the paint Cairo's source. False if there is nothing to paint with.
    private func use(_ paint: Paint, for bounds: CGRect, within pixels: CGRect) throws -> Bool {
        let opacity = opacity * paint.opacity.saturated
        let pattern: Cairo.Pattern?
        switch paint.source {
        case .color(let color):
            cairo.use(color, opacity: opacity)
            return true
        case .gradient(let gradient):
            let placement = CGAffineTransform(translation: pixels.origin)
            let surface = try Surface(
                uninitialized: rasterizer.pixelSize(pixels.size), isOpaque: opacity == 1 && gradient.isOpaque)
            gradient.fill(surface, through: transform.concatenating(placement.inverted()), opacity: opacity)
            cairo.use(Cairo.Pattern(surface: surface, placement: placement))
            return true
        case .picture(let picture): pattern = try self.pattern(of: picture, within: pixels)
        case .shader(let effect, let frame):
            let area = GroupEffect.shader(effect, frame: frame, margin: .zero).bounds(ofContentIn: bounds)
            let recipe = LayerCache.Recipe(
                effect: .shader(effect, frame: frame, margin: .zero), content: DisplayList(), transform: transform,
                area: area)
            var shaded = try rasterizer.reusing(recipe) {
                try shadedLayer(effect, of: nil, frame: frame, area: area).fetch()
            }
            shaded.outside = .padded
            pattern = shaded
        case .backdrop(let radius, let tint): pattern = try blurredBackdrop(radius: radius, tint: tint, within: pixels)
        }
        guard let pattern, pattern.isDrawable else { return false }
        cairo.use(opacity == 1 ? pattern : try faded(pattern, to: opacity, within: pixels))
        return true
    }

    private func faded(_ pattern: Cairo.Pattern, to opacity: Double, within pixels: CGRect) throws -> Cairo.Pattern {
        try layer(pixels) { painter in
            painter.cairo.use(pattern.moved(by: pixels.origin * -1))
            painter.cairo.paint(opacity: opacity)
        }
    }
}

extension GradientPaint {
    fileprivate var isOpaque: Bool { !stops.isEmpty && stops.allSatisfy { $0.color.alpha == 1 } }
}

extension Path {
    /// Cairo leaves a hole where a line is wider than the loop that it runs around.
    fileprivate func isLoop(tighterThan style: StrokeStyle) -> Bool {
        guard elements.count <= 32, elements.last == .closeSubpath, style.dash.isEmpty, style.lineWidth.isFinite else {
            return false
        }
        return min(controlBounds.width, controlBounds.height) < style.lineWidth
    }
}
