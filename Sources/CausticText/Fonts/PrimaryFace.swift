import CPango
import Foundation

/// The face that a typeface names, as opposed to its fallbacks, with all that shaping needs of it.
struct PrimaryFace: Sendable {
    /// A character that is added where a line is cut, at a size of one point.
    typealias Mark = (glyphs: [PlacedGlyph], advance: CGFloat)

    let font: LoadedFont
    let metrics: FontMetrics
    let features: [hb_feature_t]
    private(set) var ellipsis: Mark = ([], 0)
    private(set) var hyphen: Mark = ([], 0)

    init(of typeface: Typeface, in fonts: FontMap) throws {
        font = try Fontconfig.lock.withLock { try fonts.primaryFont(for: typeface) }
        var metrics = font.metrics
        if let fit = typeface.fit {
            metrics.ascent = fit.ascent
            metrics.descent = fit.descent
            metrics.leading = 0
            metrics.isFixed = true
        }
        self.metrics = metrics
        features = typeface.features.compactMap { name in
            var feature = hb_feature_t()
            return hb_feature_from_string(name, -1, &feature) != 0 ? feature : nil
        }
        ellipsis = try mark("…", of: typeface, in: fonts)
        hyphen = try mark("-", of: typeface, in: fonts)
    }

    private func mark(_ text: String, of typeface: Typeface, in fonts: FontMap) throws -> Mark {
        let source = Itemizer(
            text: Array(text.utf8), spans: [TextSpan(text, typeface: typeface, size: 1)], faces: [self], fonts: fonts,
            language: "en", isRightToLeft: false)
        let shaper = Shaper(for: source)
        let clusters = try shaper.clusters(of: [Piece(span: 0, bytes: source.text.indices)])
        return (shaper.glyphs, clusters.reduce(0) { $0 + $1.advance })
    }
}
