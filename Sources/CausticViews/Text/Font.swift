import Foundation

/// A typeface and a size. The system font is Inter, and its designs are Noto Serif, Noto Sans Mono and Quicksand.
public struct Font: Hashable, Sendable {
    @nonexhaustive public enum TextStyle: CaseIterable, Sendable {
        case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

    }

    @nonexhaustive public enum Design: Hashable, Sendable {
        case `default`, serif, rounded, monospaced
    }

    public struct Weight: Hashable, Sendable {
        public static let ultraLight = Weight(value: 100)
        public static let thin = Weight(value: 200)
        public static let light = Weight(value: 300)
        public static let regular = Weight(value: 400)
        public static let medium = Weight(value: 500)
        public static let semibold = Weight(value: 600)
        public static let bold = Weight(value: 700)
        public static let heavy = Weight(value: 800)
        public static let black = Weight(value: 900)

        let value: Int
    }

    /// It has an effect only in a family that has faces of several widths.
    public struct Width: Hashable, Sendable {
        public static let compressed = Width(percentage: 63)
        public static let condensed = Width(percentage: 75)
        public static let standard = Width(percentage: 100)
        public static let expanded = Width(percentage: 125)

        let percentage: Int
    }

    public static let largeTitle = system(.largeTitle)
    public static let title = system(.title)
    public static let title2 = system(.title2)
    public static let title3 = system(.title3)
    public static let headline = system(.headline)
    public static let subheadline = system(.subheadline)
    public static let body = system(.body)
    public static let callout = system(.callout)
    public static let footnote = system(.footnote)
    public static let caption = system(.caption)
    public static let caption2 = system(.caption2)

    /// Nil for the system font.
    var name: String?
    var size: CGFloat
    /// The style with which its size follows Dynamic Type.
    var style: TextStyle?
    /// From one baseline to the next. Nil leaves it to the face.
    var pitch: CGFloat?
    var design: Design?
    var weight: Weight?
    var width: Width?
    var isItalic = false
    /// OpenType's tags.
    var features: [String] = []

    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        Font(
            size: style.metrics(at: .large).size, style: style, design: design,
            weight: weight ?? (style == .headline ? .semibold : nil))
    }

    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(size: size, design: design, weight: weight)
    }

    /// The name is a font file's, a family's, or the full or PostScript name of a face. The font files in the
    /// resource folder are searched before the installed fonts. A font that is not found fails the picture.
    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
        Font(name: name, size: size, style: textStyle)
    }
    public static func custom(_ name: String, fixedSize: CGFloat) -> Font { Font(name: name, size: fixedSize) }

    public func weight(_ weight: Weight) -> Font { with { $0.weight = weight } }
    public func width(_ width: Width) -> Font { with { $0.width = width } }
    public func bold() -> Font { weight(.bold) }
    public func italic() -> Font { with { $0.isItalic = true } }
    public func monospaced() -> Font {
        with {
            $0.name = nil
            $0.design = .monospaced
        }
    }

    public func monospacedDigit() -> Font { with { $0.features.append("tnum") } }
    public func lowercaseSmallCaps() -> Font { with { $0.features.append("smcp") } }
    public func uppercaseSmallCaps() -> Font { with { $0.features.append("c2sc") } }
    public func smallCaps() -> Font { lowercaseSmallCaps().uppercaseSmallCaps() }

    func scaled(for setting: DynamicTypeSize) -> Font {
        guard let style else { return self }
        let metrics = style.metrics(at: setting)
        var font = self
        font.size *= setting.scale(of: style)
        if name == nil, abs(font.size - metrics.size) < 1e-6 { font.pitch = metrics.pitch }
        return font
    }

    private func with(_ change: (inout Font) -> Void) -> Font {
        var font = self
        change(&font)
        return font
    }
}
