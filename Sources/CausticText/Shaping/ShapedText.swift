import CausticDrawing
import CausticSupport
import Foundation

/// Text as glyphs, before it is broken into lines. Trying it at many widths then costs no more shaping.
package final class ShapedText: Sendable {
    package static let maximumLength = 1_000_000

    struct Paragraph {
        var clusters: [Cluster]
        /// The span that gives an empty paragraph its height.
        let span: Int
        let isRightToLeft: Bool
    }

    /// What a span's face adds where a line is cut.
    struct Marks {
        let metrics: FontMetrics
        let ellipsis, hyphen: Cluster
    }

    let spans: [TextSpan]
    /// That of the paragraphs, one after another, in UTF-8.
    let text: [UInt8]
    let paragraphs: [Paragraph]
    /// One for each span.
    let marks: [Marks]
    let glyphs: [PlacedGlyph]

    /// The space that the first font wants between lines.
    package var leading: CGFloat { spans[0].leading ?? marks[0].metrics.leading * spans[0].size }
    package var string: String { spans.map(\.text).joined() }
    package var largestSize: CGFloat { spans.reduce(0) { max($0, $1.size) } }

    /// Takes at least one span. A paragraph runs in the direction of its first letter, or else in the given one.
    package init(_ spans: [TextSpan], language: String, isRightToLeft: Bool) throws {
        guard spans.reduce(0, { $0 + $1.text.utf8.count }) <= Self.maximumLength else {
            throw CausticError(.limit, "a text is past the limit of \(Self.maximumLength) bytes")
        }
        let files =
            spans.count == 1
            ? spans[0].typeface.files : Set(spans.flatMap(\.typeface.files)).sorted { $0.path < $1.path }
        let fonts = try FontMap.including(files)
        let (text, pieces) = Self.paragraphs(of: spans)
        let source = Itemizer(
            text: text, spans: spans, faces: try spans.map { try fonts.face(for: $0.typeface) }, fonts: fonts,
            language: language,
            isRightToLeft: isRightToLeft)
        let shaper = Shaper(for: source)
        self.spans = spans
        self.text = text
        paragraphs = try pieces.map { pieces in
            let clusters = try shaper.clusters(of: pieces)
            let level = clusters.lazy.map(\.level).min() ?? (isRightToLeft ? 1 : 0)
            return Paragraph(clusters: clusters, span: pieces[0].span, isRightToLeft: !level.isMultiple(of: 2))
        }
        marks = spans.indices.map(shaper.marks)
        glyphs = shaper.glyphs
    }

    /// With its characters closer by a share of their size.
    init(_ other: ShapedText, tightenedBy share: CGFloat) {
        spans = other.spans
        text = other.text
        marks = other.marks
        glyphs = other.glyphs
        paragraphs = other.paragraphs.map { paragraph in
            var paragraph = paragraph
            for index in paragraph.clusters.indices where paragraph.clusters[index].level == 0 {
                let cluster = paragraph.clusters[index]
                paragraph.clusters[index].advance = max(0, cluster.advance - share * other.spans[cluster.span].size)
            }
            return paragraph
        }
    }

    /// Control characters have no glyphs, and a zero byte would end the text for Pango.
    private static func paragraphs(of spans: [TextSpan]) -> (text: [UInt8], pieces: [[Piece]]) {
        var text: [UInt8] = []
        var paragraphs: [[Piece]] = [[]]
        for (index, span) in spans.enumerated() {
            func addPiece(_ bytes: some Sequence<UInt8>) {
                let start = text.count
                text += bytes
                paragraphs[paragraphs.count - 1].append(Piece(span: index, bytes: start..<text.count))
            }
            let string = span.attachment == nil ? span.text : "\u{fffc}"
            guard !string.utf8.allSatisfy({ (32..<127).contains($0) }) else {
                addPiece(string.utf8)
                continue
            }
            for (number, line) in string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
                .enumerated()
            {
                if number > 0 { paragraphs.append([]) }
                let scalars = line.unicodeScalars.filter {
                    $0 == "\t" || !($0 < " " || ("\u{7f}"..."\u{9f}").contains($0))
                }
                addPiece(String(scalars).utf8)
            }
        }
        return (text, paragraphs)
    }
}

/// A glyph, and its origin from that of its cluster.
typealias PlacedGlyph = (glyph: Glyph, origin: CGPoint)

/// The least piece of text that a line can hold: one or more characters, as one or more glyphs. Lengths are points.
struct Cluster: Sendable {
    enum Kind {
        case visible, space, tab, softHyphen

        init(of bytes: ArraySlice<UInt8>) {
            switch bytes.first {
            case UInt8(ascii: " "): self = .space
            case UInt8(ascii: "\t"): self = .tab
            case 0xe3 where bytes.starts(with: "\u{3000}".utf8): self = .space
            case 0xc2 where bytes.starts(with: "\u{ad}".utf8): self = .softHyphen
            default: self = .visible
            }
        }
    }

    let kind: Kind
    var span: Int
    /// Unicode's bidirectional level, which is odd for text that runs right to left.
    var level: UInt8
    var mayStartLine = false
    /// Among those of its text. With no references in it, a cluster is cheap to copy.
    var glyphs = 0..<0
    /// Its bytes in the text. A mark that a line adds has none.
    var characters: Range<Int32> = 0..<0
    var advance: CGFloat = 0
    var ascent: CGFloat = 0
    var descent: CGFloat = 0
    /// How far its ink sticks out, as an italic's does.
    var leftOverhang: Float = 0
    var rightOverhang: Float = 0

    /// A tab reaches the next stop.
    func end(from start: CGFloat) -> CGFloat { kind == .tab ? ((start / 28).rounded(.down) + 1) * 28 : start + advance }
}
