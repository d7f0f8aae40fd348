import CausticDrawing
import CausticSupport
import Foundation

/// Text as glyphs, before it is broken into lines. Trying it at many widths then costs no more shaping.
package final class ShapedText: Sendable {
    package static let maximumLength = 1_000_000

    struct Paragraph {
        let clusters: [Cluster]
        /// The span that gives an empty paragraph its height.
        let span: Int

        var isRightToLeft: Bool { clusters.map(\.level).min()?.isMultiple(of: 2) == false }
    }

    /// What a span's face adds where a line is cut.
    struct Marks {
        let metrics: FontMetrics
        let ellipsis, hyphen: Cluster
    }

    let spans: [TextSpan]
    let paragraphs: [Paragraph]
    /// One for each span.
    let marks: [Marks]
    let glyphs: [PlacedGlyph]

    /// The space that the first font wants between lines.
    package var leading: CGFloat { marks[0].metrics.leading * spans[0].size }

    /// Takes at least one span. A paragraph runs in the direction of its first letter, or else in the given one.
    package init(_ spans: [TextSpan], language: String, isRightToLeft: Bool) throws {
        guard spans.reduce(0, { $0 + $1.text.utf8.count }) <= Self.maximumLength else {
            throw CausticError(.limit, "a text is past the limit of \(Self.maximumLength) bytes")
        }
        self.spans = spans
        (paragraphs, marks, glyphs) = try Fontconfig.lock.withLock {
            let fonts = FontMap.including(Set(spans.flatMap(\.typeface.files)).sorted { $0.path < $1.path })
            let shaper = Shaper(spans: spans, fonts: fonts, language: language, isRightToLeft: isRightToLeft)
            let paragraphs = try Self.paragraphs(of: spans).map {
                Paragraph(clusters: try shaper.clusters(of: $0), span: $0[0].span)
            }
            return (paragraphs, try spans.indices.map(shaper.marks), shaper.glyphs)
        }
    }

    /// Control characters have no glyphs, and a zero byte would end the text for Pango.
    private static func paragraphs(of spans: [TextSpan]) -> [[Shaper.Piece]] {
        var paragraphs: [[Shaper.Piece]] = [[]]
        for (index, span) in spans.enumerated() {
            let text = span.attachment == nil ? span.text : "\u{fffc}"
            for (number, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated()
            {
                if number > 0 { paragraphs.append([]) }
                let scalars = line.unicodeScalars.filter {
                    $0 == "\t" || !($0 < " " || ("\u{7f}"..."\u{9f}").contains($0))
                }
                paragraphs[paragraphs.count - 1].append((index, String(scalars)))
            }
        }
        return paragraphs
    }
}

/// A glyph, and its origin from that of its cluster.
typealias PlacedGlyph = (glyph: Glyph, origin: CGPoint)

/// The least piece of text that a line can hold: one or more characters, as one or more glyphs. Lengths are points.
struct Cluster: Sendable {
    enum Kind {
        case visible, space, tab, softHyphen

        init(firstBytes bytes: ArraySlice<UInt8>) {
            func starts(with character: String) -> Bool { bytes.starts(with: character.utf8) }
            self =
                starts(with: " ") || starts(with: "\u{3000}")
                ? .space : starts(with: "\t") ? .tab : starts(with: "\u{ad}") ? .softHyphen : .visible
        }
    }

    let kind: Kind
    var span: Int
    /// Unicode's bidirectional level, which is odd for text that runs right to left.
    var level: UInt8
    var mayStartLine = false
    /// Among those of its text. With no references in it, a cluster is cheap to copy.
    var glyphs = 0..<0
    var advance: CGFloat = 0
    var ascent: CGFloat = 0
    var descent: CGFloat = 0

    /// A tab reaches the next stop.
    func end(from start: CGFloat) -> CGFloat { kind == .tab ? ((start / 28).rounded(.down) + 1) * 28 : start + advance }
}
