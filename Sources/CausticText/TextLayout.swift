import CausticDrawing
import Foundation

/// Shaped text, broken into lines that fit a box.
package struct TextLayout {
    package struct Rules {
        package enum Truncation {
            case head, middle, tail
        }

        package var lineLimit = Int.max
        /// The box is as tall as this many lines, even if the text has fewer.
        package var reservedLines = 0
        package var lineSpacing: CGFloat = 0
        package var truncation = Truncation.tail
        /// How far the text may shrink before it is truncated.
        package var minimumScale: CGFloat = 1

        package init() {}
    }

    struct Line {
        /// In the order in which they are read.
        let clusters: ArraySlice<Cluster>
        let width, ascent, descent: CGFloat
        var baseline: CGFloat = 0
    }

    /// Sizes come back as proposals after some arithmetic, and must still fit.
    static let tolerance: CGFloat = 1e-4

    let text: ShapedText
    /// Before scaling.
    private(set) var lines: [Line] = []
    let scale: CGFloat
    private var height: CGFloat = 0
    private var isTruncated = false

    package var size: CGSize { CGSize(width: lines.reduce(0) { max($0, $1.width) } * scale, height: height * scale) }
    package var firstBaseline: CGFloat { (lines.first?.baseline ?? 0) * scale }
    package var lastBaseline: CGFloat { (lines.last?.baseline ?? 0) * scale }

    /// There is always a line, however small the box.
    package init(_ text: ShapedText, in box: CGSize, rules: Rules) {
        self.init(text, in: box, rules: rules, scale: 1)
        guard isTruncated, rules.minimumScale < 1 else { return }
        var tooLarge: CGFloat = 1
        self = TextLayout(text, in: box, rules: rules, scale: max(rules.minimumScale, 0.001))
        while !isTruncated, tooLarge > scale * 1.002 {
            let attempt = TextLayout(text, in: box, rules: rules, scale: (scale + tooLarge) / 2)
            if attempt.isTruncated { tooLarge = attempt.scale } else { self = attempt }
        }
    }

    private init(_ text: ShapedText, in box: CGSize, rules: Rules, scale: CGFloat) {
        self.text = text
        self.scale = scale
        let breaker = LineBreaker(text: text, width: box.width / scale + Self.tolerance)
        let gap = text.leading + rules.lineSpacing
        var lastRest: (clusters: ArraySlice<Cluster>, paragraph: ShapedText.Paragraph)?

        paragraphs: for paragraph in text.paragraphs {
            var rest = paragraph.clusters[...]
            repeat {
                let start = rest
                let line = line(of: breaker.takeLine(from: &rest), in: paragraph)
                let bottom = height + gap + line.ascent + line.descent
                if let lastRest, lines.count >= rules.lineLimit || bottom > box.height / scale + Self.tolerance {
                    let cut = breaker.truncating(lastRest.clusters, of: lastRest.paragraph, at: rules.truncation)
                    removeLastLine()
                    append(self.line(of: cut, in: lastRest.paragraph), gap: gap)
                    isTruncated = true
                    break paragraphs
                }
                append(line, gap: gap)
                lastRest = (start, paragraph)
            } while !rest.isEmpty
        }
        let blank = text.marks[0].ellipsis
        height += CGFloat(max(0, rules.reservedLines - lines.count)) * (gap + blank.ascent + blank.descent)
    }

    private func line(of clusters: ArraySlice<Cluster>, in paragraph: ShapedText.Paragraph) -> Line {
        // The face's own height is the least, also for text that is shifted off the baseline.
        let strut = text.marks[clusters.first?.span ?? paragraph.span].ellipsis
        return Line(
            clusters: clusters, width: clusters.width, ascent: clusters.reduce(strut.ascent) { max($0, $1.ascent) },
            descent: clusters.reduce(strut.descent) { max($0, $1.descent) })
    }

    private mutating func append(_ line: Line, gap: CGFloat) {
        var line = line
        line.baseline = height + (lines.isEmpty ? 0 : gap) + line.ascent
        height = line.baseline + line.descent
        lines.append(line)
    }

    private mutating func removeLastLine() {
        lines.removeLast()
        height = lines.last.map { $0.baseline + $0.descent } ?? 0
    }
}
