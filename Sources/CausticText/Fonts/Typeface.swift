import CausticDrawing
import CausticSupport
import Foundation

/// A face to ask for. The nearest one of its family is used.
package struct Typeface: Hashable, Sendable {
    /// Measures that stand in for the face's own, in ems.
    package struct Fit: Hashable, Sendable {
        let scale, ascent, descent: CGFloat

        /// `scale` is the size of its glyphs.
        package init(scale: CGFloat, ascent: CGFloat, descent: CGFloat) {
            self.scale = scale
            self.ascent = ascent
            self.descent = descent
        }
    }

    package let family: String
    /// Where the family comes from, unless it is installed.
    package var files: [FileVersion] = []
    /// From 100 to 900, as in CSS.
    package var weight = 400
    package var isItalic = false
    /// A percentage of the normal width.
    package var width = 100
    /// OpenType's, as in `tnum` or `liga=0`.
    package var features: [String] = []
    package var fit: Fit?

    package init(family: String) {
        self.family = family
    }
}

/// Text of one style.
package struct TextSpan: Hashable, Sendable {
    package var text: String
    package let typeface: Typeface
    package let size: CGFloat
    /// Points added after each character.
    package var tracking: CGFloat = 0
    /// The same, but not for the characters that come from other fonts.
    package var opticalTracking: CGFloat = 0
    /// Points between lines, in place of the font's own.
    package var leading: CGFloat?
    package var baselineOffset: CGFloat = 0
    /// A symbol or picture that stands in place of the text.
    package var attachment: Glyph?

    package init(_ text: String, typeface: Typeface, size: CGFloat) {
        self.text = text
        self.typeface = typeface
        self.size = size
    }
}

/// A font's measures in ems, with y pointing down from the baseline.
struct FontMetrics: Sendable {
    struct Rule {
        let top, thickness: CGFloat
    }

    var ascent, descent, leading: CGFloat
    let underline, strikethrough: Rule
    /// Whether a line keeps its height even where the font's own glyphs stick out of it.
    var isFixed = false
}
