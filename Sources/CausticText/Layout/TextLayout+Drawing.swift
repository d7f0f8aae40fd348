import CausticDrawing
import CausticImage
import Foundation

/// How one span is coloured, and where it leads.
package struct SpanPaints {
    package let text: Paint
    package var underline, strikethrough, background: Paint?
    package var link: URL?

    fileprivate var hasBoxes: Bool { underline != nil || strikethrough != nil || background != nil || link != nil }

    package init(text: Paint) { self.text = text }
}

extension TextLayout {
    /// Where the lines go.
    package struct Placement {
        /// The box of the lines.
        package var frame: CGRect
        /// Where a short line lies in the box, from 0 at the left to 1 at the right. Nil is the side on which its paragraph
        /// starts.
        package let alignment: CGFloat?
        /// Pixels to a point.
        package let pixelScale: CGFloat

        package init(frame: CGRect, alignment: CGFloat?, pixelScale: CGFloat) {
            self.frame = frame
            self.alignment = alignment
            self.pixelScale = pixelScale
        }

        fileprivate func snapped(_ length: CGFloat) -> CGFloat { (length * pixelScale).rounded() / pixelScale }
    }

    /// `paints` has one for each span. `isShown` chooses clusters by their first bytes.
    package func draw(
        at placement: Placement, with paints: [SpanPaints], only isShown: ((Int32) -> Bool)? = nil,
        into list: inout DisplayList
    ) {
        var sheet = Sheet(self, paints: paints, placement: placement)
        for line in lines {
            let start = origin(of: line, at: placement)
            var position = line.clusters.inset
            for cluster in line.clusters.inVisualOrder {
                let end = cluster.end(from: position)
                if isShown?(cluster.characters.lowerBound) ?? true {
                    sheet.add(
                        cluster, at: CGPoint(x: start.x + position * scale, y: start.y),
                        width: (end - position) * scale, in: line)
                }
                position = end
            }
        }
        sheet.draw(into: &list)
    }

    /// For each line, a box as tall as its letters.
    package func lineBoxes(at placement: Placement) -> [CGRect] {
        lines.map { line in
            let start = origin(of: line, at: placement)
            return CGRect(
                x: start.x, y: start.y - 0.8 * line.ascent * scale, width: line.width * scale,
                height: (0.8 * line.ascent + 0.4 * line.descent) * scale)
        }
    }

    /// Baselines fall on whole pixels, which keeps the tops and feet of letters sharp.
    private func origin(of line: Line, at placement: Placement) -> CGPoint {
        let frame = placement.frame
        let alignment = placement.alignment ?? (line.isRightToLeft ? 1 : 0)
        return CGPoint(
            x: frame.origin.x + (frame.size.width - line.width * scale) * alignment,
            y: placement.snapped(frame.origin.y + line.baseline * scale))
    }
}

/// Gathers what has one paint into one figure, so that joined letters show no seam.
private struct Sheet {
    private struct Span {
        var glyphs: [GlyphRun.Glyph] = []
        /// One for each stretch of a line, with the baseline of its text.
        var boxes: [(frame: CGRect, baseline: CGFloat)] = []
    }

    private let text: ShapedText
    private let scale: CGFloat
    private let paints: [SpanPaints]
    private let placement: TextLayout.Placement
    private var spans: [Span]
    private var colored = DisplayList()

    init(_ layout: TextLayout, paints: [SpanPaints], placement: TextLayout.Placement) {
        text = layout.text
        scale = layout.scale
        self.paints = paints
        self.placement = placement
        spans = Array(repeating: Span(), count: paints.count)
        if paints.count == 1 { spans[0].glyphs.reserveCapacity(layout.lines.reduce(0) { $0 + $1.clusters.count }) }
    }

    /// `start` is on the line's baseline.
    mutating func add(_ cluster: Cluster, at start: CGPoint, width: CGFloat, in line: TextLayout.Line) {
        let origin = CGPoint(x: start.x, y: start.y - text.spans[cluster.span].baselineOffset * scale)
        var characters = cluster.characters
        for index in cluster.glyphs {
            let place = origin + text.glyphs[index].origin * scale
            guard let outline = text.glyphs[index].glyph.plainOutline else {
                addColored(text.glyphs[index].glyph, at: place, span: cluster.span)
                continue
            }
            spans[cluster.span].glyphs.append(
                GlyphRun.Glyph(outline, at: place, characters: exchange(&characters, with: 0..<0)))
        }
        guard paints[cluster.span].hasBoxes else { return }
        var frame = CGRect(
            x: start.x, y: start.y - line.ascent * scale, width: width, height: (line.ascent + line.descent) * scale)
        if let last = spans[cluster.span].boxes.last, last.baseline == origin.y,
            abs(last.frame.maxX - frame.minX) < 1e-6
        {
            frame = frame.union(spans[cluster.span].boxes.removeLast().frame)
        }
        spans[cluster.span].boxes.append((frame, origin.y))
    }

    func draw(into list: inout DisplayList) {
        for index in spans.indices {
            guard let paint = paints[index].background else { continue }
            list.add(.fill(Path { $0.addRects(spans[index].boxes.map(\.frame)) }), with: paint)
        }
        for index in spans.indices {
            if let paint = paints[index].underline { list.add(bars(\.underline, ofSpan: index), with: paint) }
            let run = GlyphRun(
                spans[index].glyphs, scaling: CGAffineTransform(scale: text.spans[index].size * scale), text: text.text)
            list.add(.glyphs(run), with: paints[index].text)
        }
        list.append(contentsOf: colored)
        for index in spans.indices {
            if let paint = paints[index].strikethrough { list.add(bars(\.strikethrough, ofSpan: index), with: paint) }
            guard let link = paints[index].link else { continue }
            for box in spans[index].boxes { list.add(linkTo: link, in: box.frame) }
        }
    }

    /// A glyph with colours of its own takes only the alpha of the text's.
    private mutating func addColored(_ glyph: Glyph, at origin: CGPoint, span: Int) {
        let size = text.spans[span].size * scale
        let transform = CGAffineTransform(translation: origin).scaledBy(x: size, y: size)
        var opaque = paints[span].text
        var alpha = exchange(&opaque.opacity, with: 1)
        if case .color(let color) = opaque.source {
            alpha *= color.alpha
            opaque = Paint(
                .color(RGBA(straight: SIMD4(lowHalf: color.straight.lowHalf, highHalf: [color.straight.z, 1]))))
        }
        var parts = DisplayList()
        for part in glyph.parts {
            switch part {
            case .outline(let outline, let color):
                parts.add(.glyphs(GlyphRun(outline, at: transform)), with: color.map { Paint(.color($0)) } ?? opaque)
            case .picture(let picture, let frame):
                parts.add(picture, in: frame.applying(transform).snapped(scale: placement.pixelScale), filter: .linear)
            }
        }
        // A picture that stands in the text is no letter.
        guard alpha < 1, text.spans[span].attachment == nil else { return colored.append(contentsOf: parts) }
        colored.add(parts.items.count > 1 ? parts.under(.isolate) : parts, under: .opacity(alpha))
    }

    private func bars(_ kind: KeyPath<FontMetrics, FontMetrics.Rule>, ofSpan index: Int) -> Figure {
        let rule = text.marks[index].metrics[keyPath: kind]
        let size = text.spans[index].size * scale
        let thickness = max(1 / placement.pixelScale, placement.snapped(rule.thickness * size))
        let bars = spans[index].boxes.map {
            CGRect(
                x: $0.frame.minX, y: placement.snapped($0.baseline + rule.top * size), width: $0.frame.width,
                height: thickness)
        }
        return .fill(Path { $0.addRects(bars) })
    }
}
