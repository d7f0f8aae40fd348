import CausticText
import Foundation

/// How a run of text looks. What is nil comes from the text around it, and last from the environment.
struct TextAttributes: Sendable {
    /// An underline or a strikethrough. Without a colour it has the text's style.
    struct Rule {
        let isActive: Bool
        var color: Color?
    }

    /// What few runs have, kept apart so that the others are small.
    final class Decorations: Sendable {
        let underline, strikethrough: Rule?
        let background: Color?
        let link: URL?

        init(underline: Rule? = nil, strikethrough: Rule? = nil, background: Color? = nil, link: URL? = nil) {
            self.underline = underline
            self.strikethrough = strikethrough
            self.background = background
            self.link = link
        }

        func over(_ outer: Decorations?) -> Decorations {
            guard let outer else { return self }
            return Decorations(
                underline: underline ?? outer.underline, strikethrough: strikethrough ?? outer.strikethrough,
                background: background ?? outer.background, link: link ?? outer.link)
        }
    }

    var font: Font?
    var style: (any ShapeStyle)?
    var weight: Font.Weight?
    var width: Font.Width?
    var design: Font.Design?
    var isBold, isItalic, isMonospaced, hasMonospacedDigits: Bool?
    var tracking, baselineOffset: CGFloat?
    var decorations: Decorations?

    var isEmpty: Bool {
        font == nil && style == nil && weight == nil && width == nil && design == nil && tracking == nil
            && baselineOffset == nil && decorations == nil
            && [isBold, isItalic, isMonospaced, hasMonospacedDigits].allSatisfy { $0 == nil }
    }

    /// The font, with everything else that bears on it.
    func fullFont(at setting: DynamicTypeSize) -> Font {
        var font = (font ?? .body).scaled(for: setting)
        font.weight = weight ?? font.weight
        font.width = width ?? font.width
        font.design = design ?? font.design
        // NaN and negative sizes draw nothing, and a larger size than this would cover any picture with one stem.
        font.size = font.size.nonNegative.clamped(to: 0.001...1e6)
        if isBold == true, font.weight?.value ?? 0 < Font.Weight.bold.value { font = font.bold() }
        if isItalic == true { font = font.italic() }
        if isMonospaced == true { font = font.monospaced() }
        if hasMonospacedDigits == true { font = font.monospacedDigit() }
        return font
    }

    func over(_ outer: TextAttributes) -> TextAttributes {
        // A weight that is named further in is the last word on it.
        let hasOwnWeight = weight != nil
        return TextAttributes(
            font: font ?? outer.font, style: style ?? outer.style, weight: weight ?? outer.weight,
            width: width ?? outer.width,
            design: design ?? outer.design, isBold: isBold ?? (hasOwnWeight ? false : outer.isBold),
            isItalic: isItalic ?? outer.isItalic, isMonospaced: isMonospaced ?? outer.isMonospaced,
            hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits, tracking: tracking ?? outer.tracking,
            baselineOffset: baselineOffset ?? outer.baselineOffset,
            decorations: decorations?.over(outer.decorations) ?? outer.decorations)
    }
}
