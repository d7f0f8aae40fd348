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
        /// Whether characters may move closer before the text shrinks or is truncated.
        package var allowsTightening = false
        /// How far the text may shrink before it is truncated.
        package var minimumScale: CGFloat = 1
        /// Whether the lines are made as short as their number allows.
        package var isBalanced = false

        package init() {}
    }

    struct Line {
        /// In the order in which they are read.
        let clusters: ArraySlice<Cluster>
        let width, ascent, descent: CGFloat
        let isRightToLeft: Bool
        var baseline: CGFloat = 0
    }

    /// Sizes come back as proposals after some arithmetic, and must still fit.
    static let tolerance: CGFloat = 1e-4
    /// In ems.
    private static let tightenings: [CGFloat] = [0.01, 0.02, 0.03, 0.04, 0.05]

    package let text: ShapedText
    /// Before scaling.
    private(set) var lines: [Line] = []
    let scale: CGFloat
    private var width: CGFloat = 0
    private var height: CGFloat = 0
    private var isTruncated = false
    private var splitsWord = false

    package var size: CGSize { CGSize(width: width * scale, height: height * scale) }
    package var firstBaseline: CGFloat { (lines.first?.baseline ?? 0) * scale }
    package var lastBaseline: CGFloat { (lines.last?.baseline ?? 0) * scale }

    /// There is always a line, however small the box.
    package init(_ text: ShapedText, in box: CGSize, rules: Rules) {
        self.init(text, in: box, rules: rules, scale: 1)
        if rules.allowsTightening, isTruncated { tighten(toFit: box, rules: rules) }
        if rules.minimumScale < 1, isTruncated { shrink(toFit: box, rules: rules) }
        if rules.isBalanced, !isTruncated, !splitsWord, lines.count > text.paragraphs.count {
            balance(in: box, rules: rules)
        }
    }

    private init(_ text: ShapedText, in box: CGSize, rules: Rules, scale: CGFloat) {
        self.text = text
        self.scale = scale
        let breaker = LineBreaker(text: text, width: box.width / scale + Self.tolerance)
        let gap = text.leading + rules.lineSpacing
        var lastRest: (clusters: ArraySlice<Cluster>, paragraph: Int)?

        paragraphs: for index in text.paragraphs.indices {
            var rest = text.paragraphs[index].clusters[...]
            repeat {
                let start = rest
                let line = line(of: breaker.takeLine(from: &rest), inParagraph: index)
                let bottom = height + gap + line.ascent + line.descent
                if let lastRest, lines.count >= rules.lineLimit || bottom > box.height / scale + Self.tolerance {
                    let cut = breaker.truncating(
                        lastRest.clusters, of: text.paragraphs[lastRest.paragraph], at: rules.truncation)
                    removeLastLine()
                    append(self.line(of: cut, inParagraph: lastRest.paragraph), gap: gap)
                    isTruncated = true
                    break paragraphs
                }
                append(line, gap: gap)
                if rest.first?.mayStartLine == false { splitsWord = true }
                lastRest = (start, index)
            } while !rest.isEmpty
        }
        let blank = text.marks[0].ellipsis
        height += CGFloat(max(0, rules.reservedLines - lines.count)) * (gap + blank.ascent + blank.descent)
        width = lines.reduce(0) { max($0, $1.width) }
    }

    /// Text that would be truncated all the same stays as it is.
    private mutating func tighten(toFit box: CGSize, rules: Rules) {
        for share in Self.tightenings {
            let attempt = TextLayout(ShapedText(text, tightenedBy: share), in: box, rules: rules, scale: 1)
            guard attempt.isTruncated else {
                self = attempt
                return
            }
        }
    }

    private mutating func shrink(toFit box: CGSize, rules: Rules) {
        var tooLarge: CGFloat = 1
        self = TextLayout(text, in: box, rules: rules, scale: max(rules.minimumScale, 0.001))
        while !isTruncated, tooLarge > scale * 1.002 {
            let attempt = TextLayout(text, in: box, rules: rules, scale: (scale + tooLarge) / 2)
            if attempt.isTruncated { tooLarge = attempt.scale } else { self = attempt }
        }
    }

    private mutating func balance(in box: CGSize, rules: Rules) {
        var tooNarrow: CGFloat = 0
        var enough = size.width
        while enough - tooNarrow > max(0.25, enough / 4096) {
            let narrower = CGSize(width: (enough + tooNarrow) / 2, height: box.height)
            let attempt = TextLayout(text, in: narrower, rules: rules, scale: scale)
            if attempt.isTruncated || attempt.splitsWord || attempt.lines.count > lines.count {
                tooNarrow = narrower.width
            } else {
                enough = min(narrower.width, attempt.size.width)
                self = attempt
            }
        }
    }

    private func line(of clusters: ArraySlice<Cluster>, inParagraph index: Int) -> Line {
        // The face's own height is the least, also for text that is shifted off the baseline.
        let strut = text.marks[clusters.first?.span ?? text.paragraphs[index].span].ellipsis
        var ascent = strut.ascent
        var descent = strut.descent
        for cluster in clusters {
            ascent = max(ascent, cluster.ascent)
            descent = max(descent, cluster.descent)
        }
        return Line(
            clusters: clusters, width: clusters.width, ascent: ascent, descent: descent,
            isRightToLeft: text.paragraphs[index].isRightToLeft)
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

extension TextLayout {
    /// The clusters that another text has too, each by its first byte: those at the start, and those that are as far from
    /// the end, as the digits of one place are.
    package func clusters(sharedWith other: TextLayout) -> Set<Int32> {
        func clusters(of layout: TextLayout) -> [(start: Int32, bytes: ArraySlice<UInt8>)] {
            layout.lines.flatMap(\.clusters).map {
                (
                    $0.characters.lowerBound,
                    layout.text.text[Int($0.characters.lowerBound)..<Int($0.characters.upperBound)]
                )
            }
        }
        let own = clusters(of: self)
        let others = clusters(of: other)
        let isSameLength = own.count == others.count
        let prefix = zip(own, others).prefix {
            $0.bytes == $1.bytes && (isSameLength || !(48...57).contains($0.bytes.first ?? 0))
        }
        let rest = zip(own.dropFirst(prefix.count).reversed(), others.dropFirst(prefix.count).reversed())
        return Set((prefix + rest.filter { $0.bytes == $1.bytes }).map(\.0.start))
    }
}
