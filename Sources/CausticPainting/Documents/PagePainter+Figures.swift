import CCairo
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

extension PagePainter {
    func draw(_ figure: Figure, in bounds: CGRect, with paint: Paint) throws {
        let opacity = opacity * paint.opacity.saturated
        guard opacity > 0 else { return }
        let area = bounds.applying(transform).intersection(visible)
        switch paint.source {
        case .color(let color):
            cairo.use(color, opacity: opacity)
        case .gradient(let gradient):
            guard gradient.spread == .pad,
                let pattern = try DocumentGradient(gradient, opacity: opacity).pattern(
                    through: transform, over: area, with: cairo)
            else { return try cover(figure, withPixelsOf: paint, in: bounds) }
            cairo.use(pattern)
        case .picture(let picture):
            guard picture.frame.isFinite, !picture.frame.isEmpty else { return }
            let pattern = try document.pictures.pattern(of: picture, through: transform, in: document)
            return try cover(figure, with: pattern, opacity: opacity)
        case .mesh, .shader, .backdrop: return try cover(figure, withPixelsOf: paint, in: bounds)
        }
        useBlendMode()
        try cover(figure)
    }

    /// A fill has no reach.
    func trace(_ path: Path, reach: CGFloat?) {
        let traced = TracedPath(path, through: transform, seenIn: visible, reach: reach)
        cairo.trace(traced.path, through: traced.transform)
    }

    /// The figure keeps its outline, and text stays text.
    private func cover(_ figure: Figure, withPixelsOf paint: Paint, in bounds: CGRect) throws {
        var list = DisplayList()
        if case .backdrop = paint.source { list = history?.backdrop ?? list }
        // A shader sees the area that it fills. Other paints go on past the figure, so that its edge has colours to take.
        let margin = if case .shader = paint.source { 0.0 } else { 2 / (document.density * transform.largestScale) }
        let filled = DisplayList {
            $0.add(.fill(Path(bounds.outset(by: margin)), FillStyle(antialiased: false)), with: Paint(paint.source))
        }
        list.add(filled, under: .transform(transform))

        var area = bounds.applying(transform).intersection(visible)
        if case .backdrop(let radius, _) = paint.source {
            area = area.outset(by: GroupEffect.blurReach * radius * transform.largestScale).intersection(list.bounds)
                .intersection(page)
        }
        guard let layer = try pixels(of: list, within: area) else { return }
        try cover(figure, with: layer.pattern, opacity: opacity * paint.opacity.saturated)
    }

    private func cover(_ figure: Figure, with pattern: CairoPattern, opacity: Double) throws {
        // A picture that is painted through a clip is stored as it is.
        if case .fill(let path, let style) = figure {
            trace(path, reach: nil)
            cairo.clip(style)
            cairo.use(pattern)
        } else {
            let covered = try cairo.recording {
                cairo.use(pattern)
                try cover(figure)
            }
            cairo.use(covered)
        }
        useBlendMode()
        cairo.paint(opacity: opacity)
    }

    private func cover(_ figure: Figure) throws {
        switch figure {
        case .fill(let path, let style):
            trace(path, reach: nil)
            cairo.fill(style)
        case .stroke(let path, let style, _) where path.isLoop(tighterThan: style):
            try cover(.fill(path.outline(strokedWith: style)))
        case .stroke(let path, let given, let isAntialiased):
            let style = given.limited(through: transform)
            _ = try path.dashCount(of: style)
            trace(path, reach: style.reach * transform.largestScale)
            cairo.stroke(style, isAntialiased: isAntialiased, through: transform)
        case .glyphs(let run): try show(run)
        }
    }

    /// Glyphs that come from a font are text, and others are paths.
    private func show(_ run: GlyphRun) throws {
        let scaling = run.scaling.concatenating(transform).withoutTranslation
        let window = visible.outset(by: 4 * scaling.largestScale)
        // FreeType takes sizes up to 65,535.
        let isText = scaling.isDrawable && scaling.largestScale < 10_000
        var rest = run.glyphs.filter { window.contains($0.origin.applying(transform)) || $0.outline.source == nil }[...]
        while let first = rest.first {
            let face = first.outline.source?.face
            let glyphs = rest.prefix { $0.outline.source?.face === face }
            rest.removeFirst(glyphs.count)
            // Cairo would embed a variable font's default instance.
            let isEmbedded = isText && face.map { $0.variations.isEmpty || document.kind == .svg } == true
            if !isEmbedded {
                for glyph in glyphs { trace(glyph.outline.path.applying(run.placement(of: glyph)), reach: nil) }
                cairo.fill(FillStyle())
            }
            guard let face, isText else { continue }
            try cairo.savingState {
                if !isEmbedded { cairo.useUnseenInk() }
                try cairo.show(
                    glyphs, of: run, in: document.fonts.face(for: face), adjustedBy: face.adjustment, through: transform
                )
            }
        }
    }
}
