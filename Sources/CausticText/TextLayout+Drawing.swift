import CausticDrawing
import CausticImage
import Foundation

/// How one span is coloured.
package struct SpanPaints {
    let text: Paint
    let underline, strikethrough: Paint?

    package init(text: Paint, underline: Paint?, strikethrough: Paint?) {
        self.text = text
        self.underline = underline
        self.strikethrough = strikethrough
    }
}

extension TextLayout {
    /// Baselines fall on whole pixels, which keeps the tops and feet of letters sharp.
    ///
    /// - Parameters:
    ///   - frame: The box of the lines.
    ///   - alignment: Where a short line lies in the box, from 0 at the left to 1 at the right.
    ///   - paints: One for each span.
    ///   - pixelScale: Pixels to a point.
    package func displayList(in frame: CGRect, alignment: CGFloat, paints: [SpanPaints], pixelScale: CGFloat)
        -> DisplayList
    {
        var sheet = Sheet(paints: paints, pixelScale: pixelScale)
        for line in lines {
            let left = frame.minX + (frame.width - line.width * scale) * alignment
            let baseline = ((frame.minY + line.baseline * scale) * pixelScale).rounded() / pixelScale
            var position: CGFloat = 0
            for cluster in line.clusters.inVisualOrder {
                let (span, end) = (text.spans[cluster.span], cluster.end(from: position))
                let origin = CGPoint(x: left + position * scale, y: baseline - span.baselineOffset * scale)
                for (glyph, offset) in text.glyphs[cluster.glyphs] {
                    let placement = CGAffineTransform(translation: origin + offset * scale)
                    sheet.add(
                        glyph, at: placement.scaledBy(x: span.size * scale, y: span.size * scale), span: cluster.span)
                }
                sheet.addRules(
                    at: origin, width: (end - position) * scale, size: span.size * scale,
                    metrics: text.marks[cluster.span].metrics, span: cluster.span)
                position = end
            }
        }
        return sheet.displayList
    }
}

/// Gathers what has one paint into one figure, so that joined letters show no seam.
private struct Sheet {
    private let paints: [SpanPaints]
    private let pixelScale: CGFloat
    private var spans: [(letters: [Stamp], underline: Path, strikethrough: Path)]
    private var colored = DisplayList()

    init(paints: [SpanPaints], pixelScale: CGFloat) {
        self.paints = paints
        self.pixelScale = pixelScale
        spans = Array(repeating: ([], Path(), Path()), count: paints.count)
    }

    var displayList: DisplayList {
        DisplayList { list in
            for (span, paints) in zip(spans, paints) {
                if let paint = paints.underline { list.add(.fill(span.underline), with: paint) }
                list.add(.stamps(span.letters), with: paints.text)
            }
            list.append(contentsOf: colored)
            for (span, paints) in zip(spans, paints) {
                if let paint = paints.strikethrough { list.add(.fill(span.strikethrough), with: paint) }
            }
        }
    }

    mutating func add(_ glyph: Glyph, at placement: CGAffineTransform, span: Int) {
        for part in glyph.parts where !glyph.bounds.isNull {
            switch part {
            case .outline(let outline, nil) where glyph.parts.count == 1:
                spans[span].letters.append(Stamp(outline, at: placement))
            case .outline(let outline, let color):
                colored.add(
                    .stamps([Stamp(outline, at: placement)]), with: color.map { Paint(.color($0)) } ?? paints[span].text
                )
            case .picture(let picture, let frame):
                colored.add(picture, in: frame.applying(placement).snapped(scale: pixelScale), filter: .linear)
            }
        }
    }

    mutating func addRules(at origin: CGPoint, width: CGFloat, size: CGFloat, metrics: FontMetrics, span: Int) {
        func bar(_ rule: FontMetrics.Rule) -> CGRect {
            CGRect(
                x: origin.x, y: ((origin.y + rule.top * size) * pixelScale).rounded() / pixelScale, width: width,
                height: max(1, (rule.thickness * size * pixelScale).rounded()) / pixelScale)
        }
        if paints[span].underline != nil { spans[span].underline.addRect(bar(metrics.underline)) }
        if paints[span].strikethrough != nil { spans[span].strikethrough.addRect(bar(metrics.strikethrough)) }
    }
}
