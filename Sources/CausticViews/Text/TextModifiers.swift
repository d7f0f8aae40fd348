import Foundation

// These reach every text inside the view.
extension View {
    public func font(_ font: Font?) -> some View { withText { $0.attributes.font = font } }
    public func fontWeight(_ weight: Font.Weight?) -> some View {
        withText {
            $0.attributes.weight = weight
            if weight != nil { $0.attributes.isBold = false }
        }
    }
    public func fontWidth(_ width: Font.Width?) -> some View { withText { $0.attributes.width = width } }
    public func fontDesign(_ design: Font.Design?) -> some View { withText { $0.attributes.design = design } }
    public func bold(_ isActive: Bool = true) -> some View { withText { $0.attributes.isBold = isActive } }
    public func italic(_ isActive: Bool = true) -> some View { withText { $0.attributes.isItalic = isActive } }
    public func monospaced(_ isActive: Bool = true) -> some View { withText { $0.attributes.isMonospaced = isActive } }
    public func monospacedDigit() -> some View { withText { $0.attributes.hasMonospacedDigits = true } }
    public func tracking(_ tracking: CGFloat) -> some View { withText { $0.attributes.tracking = tracking } }
    public func kerning(_ kerning: CGFloat) -> some View { tracking(kerning) }
    public func baselineOffset(_ offset: CGFloat) -> some View { withText { $0.attributes.baselineOffset = offset } }

    public func underline(_ isActive: Bool = true, color: Color? = nil) -> some View {
        decorated(with: .init(underline: .init(isActive: isActive, color: color)))
    }

    public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> some View {
        decorated(with: .init(strikethrough: .init(isActive: isActive, color: color)))
    }

    public func lineLimit(_ number: Int?) -> some View { lines(atLeast: 0, atMost: number) }
    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        lines(atLeast: reservesSpace ? limit : 0, atMost: limit)
    }
    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        lines(atLeast: limit.lowerBound, atMost: limit.upperBound)
    }
    public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(atLeast: limit.lowerBound, atMost: nil) }
    public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View {
        lines(atLeast: 0, atMost: limit.upperBound)
    }

    public func lineSpacing(_ lineSpacing: CGFloat) -> some View { withText { $0.lineSpacing = lineSpacing } }
    /// Text that does not fit shrinks, down to this share of its size, before it is truncated.
    public func minimumScaleFactor(_ factor: CGFloat) -> some View { withText { $0.minimumScaleFactor = factor } }
    public func truncationMode(_ mode: Text.TruncationMode) -> some View { withText { $0.truncationMode = mode } }
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        withText { $0.alignment = alignment }
    }
    public func textCase(_ textCase: Text.Case?) -> some View { withText { $0.textCase = textCase } }
    public func imageScale(_ scale: Image.Scale) -> some View { withText { $0.imageScale = scale } }

    /// Text that does not fit moves its characters a little closer, if that is enough, before it shrinks or is truncated.
    public func allowsTightening(_ flag: Bool) -> some View { withText { $0.allowsTightening = flag } }
    public func textWrap(_ wrap: TextWrap) -> some View { withText { $0.wrap = wrap } }

    private func decorated(with decorations: TextAttributes.Decorations) -> some View {
        withText { $0.attributes.decorations = decorations.over($0.attributes.decorations) }
    }

    private func lines(atLeast least: Int, atMost most: Int?) -> some View {
        withText {
            $0.reservedLines = least
            $0.lineLimit = most
        }
    }

    private func withText(_ change: @escaping (inout TextEnvironment) -> Void) -> some View {
        withEnvironment { change(&$0.text) }
    }
}
