import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

extension Painter {
    private static let mostEdges: CGFloat = 8_000_000

    func draw(_ figure: Figure, in bounds: CGRect, with paint: Paint, within pixels: CGRect) throws {
        guard let source = try source(of: paint, for: bounds, within: pixels) else { return }
        switch figure {
        case .fill(let path, let style): try fill(path, style, with: source, within: pixels)
        case .stroke(let path, let style, let isAntialiased) where path.isLoop(tighterThan: style):
            try fill(
                path.outline(strokedWith: style), FillStyle(antialiased: isAntialiased), with: source, within: pixels)
        case .stroke(let path, let style, let isAntialiased):
            try stroke(path, with: style, isAntialiased: isAntialiased, source: source, within: pixels)
        case .glyphs(let run): try draw(run, with: source, within: pixels)
        }
    }

    /// By an estimate, in which a curve has twice as many edges as the root of its length in pixels.
    func edges(of path: Path, sides: CGFloat, atEachElement more: CGFloat) throws -> Int {
        let longest = visible.width + visible.height
        let scale = transform.largestScale
        let elements = path.elements
        var edges = CGFloat(elements.count) * (sides + more)
        var here = CGPoint.zero
        for element in elements {
            switch element {
            case .move(let end), .line(let end): here = end
            case .quadCurve(let end, let control), .curve(let end, let control, _):
                let length = ((control - here).length + (end - control).length) * scale
                edges += sides * 2 * min(length.nonNegative, longest).squareRoot()
                here = end
            case .closeSubpath: break
            }
        }
        guard edges <= Self.mostEdges else {
            throw CausticError(
                .limit, "a path is past the limit of \(Int(Self.mostEdges)) edges, once its curves are flattened")
        }
        return Int(edges)
    }

    func traced(_ path: Path, through own: CGAffineTransform? = nil, reach: CGFloat?) -> TracedPath {
        TracedPath(path, through: own ?? transform, seenIn: visible, reach: reach)
    }

    private func fill(_ path: Path, _ style: FillStyle, with source: DrawCommand.Source, within pixels: CGRect) throws {
        if style.isAntialiased, let shape = path.standardShape, let box = RoundedBox(shape, through: transform) {
            return try add(source, covering: .box(box), within: pixels)
        }
        let edges = try edges(of: path, sides: 1, atEachElement: 0)
        let coverage = DrawCommand.Coverage.fill(
            [traced(path, reach: nil)], style, interior: path.interior(through: transform))
        try add(source, covering: coverage, within: pixels, edges: edges)
    }

    private func draw(_ run: GlyphRun, with source: DrawCommand.Source, within pixels: CGRect) throws {
        let scaling = run.scaling.concatenating(transform).withoutTranslation
        let seen = run.glyphs.filter { glyph in
            let ink = glyph.outline.bounds.applying(scaling)
            return !glyph.outline.isBlank
                && CGRect(origin: ink.origin + glyph.origin.applying(transform), size: ink.size).pixels(within: visible)
                    != nil
        }
        guard !seen.allSatisfy({ Silhouette.suits($0.outline, scaling: scaling) }) else {
            let placed = try seen.map {
                try Silhouette.of($0.outline, scaling: scaling, at: $0.origin.applying(transform))
            }
            return try add(source, covering: .silhouettes(placed), within: pixels)
        }
        let outlines = seen.map {
            traced($0.outline.path, through: run.placement(of: $0).concatenating(transform), reach: nil)
        }
        try add(source, covering: .fill(outlines, FillStyle()), within: pixels, edges: 100 * outlines.count)
    }

    /// Nil if there is nothing to paint with.
    private func source(of paint: Paint, for bounds: CGRect, within pixels: CGRect) throws -> DrawCommand.Source? {
        let opacity = opacity * paint.opacity.saturated
        let pattern: Pattern?
        switch paint.source {
        case .color(let color): return .color(UInt32(color, opacity: opacity))
        case .gradient(let gradient):
            return .gradient(GradientRaster(gradient, through: transform, opacity: opacity, within: PixelRect(pixels)))
        case .mesh(let mesh, let frame):
            return .pattern(try self.pattern(of: mesh, in: frame, opacity: opacity, within: pixels))
        case .picture(let picture): pattern = try self.pattern(of: picture, within: pixels)
        case .shader(let shader, let frame):
            let effect = GroupEffect.shader(shader, frame: frame, margin: .zero)
            let area = effect.bounds(ofContentIn: bounds)
            let recipe = LayerCache.Recipe(effect: effect, content: DisplayList(), transform: transform, area: area)
            var shaded = try rasterizer.reusing(recipe) {
                try shadedLayer(shader, of: nil, frame: frame, area: area).fetch()
            }
            shaded.outside = .padded
            pattern = shaded
        case .backdrop(let radius, let tint): pattern = try blurredBackdrop(radius: radius, tint: tint, within: pixels)
        }
        guard let pattern, pattern.isDrawable else { return nil }
        guard opacity < 1 else { return .pattern(pattern) }
        let faded = try layer(pixels) {
            try $0.add(.pattern(pattern.moved(by: pixels.origin * -1)), within: $0.visible, opacity: opacity)
        }
        return .pattern(faded)
    }
}

extension UInt32 {
    init(_ color: RGBA, opacity: Double = 1) { self.init(samples: SIMD4(color.premultiplied * opacity)) }
}

extension Path {
    /// Cairo leaves a hole where a line is wider than the loop that it runs around.
    func isLoop(tighterThan style: StrokeStyle) -> Bool {
        guard style.dash.isEmpty, style.lineWidth.isFinite,
            standardShape != nil || elements.count <= 32 && elements.last == .closeSubpath
        else { return false }
        return min(controlBounds.width, controlBounds.height) < style.lineWidth
    }
}
