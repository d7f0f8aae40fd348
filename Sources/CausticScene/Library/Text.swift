import CausticViews
import Foundation

extension Library {
    @Bindings static var text: [BuiltIn] {
        function("Text(_:comment:)") { (title: Title, _: String?) in title.text }
        function("Text(verbatim:)") { (text: String) in Text(verbatim: text) }
        function("Text(_:)") { (image: Image) in Text(image) }
        function("LocalizedStringKey(_:)") { (markdown: String) in LocalizedStringKey(markdown) }
        function("+(_:_:)") { (left: Text, right: Text) in left + right }

        member("font(_:)") { (text: Text, font: Font?) in text.font(font) }
        member("fontWeight(_:)") { (text: Text, weight: Font.Weight?) in text.fontWeight(weight) }
        member("fontWidth(_:)") { (text: Text, width: Font.Width?) in text.fontWidth(width) }
        member("fontDesign(_:)") { (text: Text, design: Font.Design?) in text.fontDesign(design) }
        member("bold(_:)") { (text: Text, isOn: Bool?) in text.bold(isOn ?? true) }
        member("italic(_:)") { (text: Text, isOn: Bool?) in text.italic(isOn ?? true) }
        member("monospaced(_:)") { (text: Text, isOn: Bool?) in text.monospaced(isOn ?? true) }
        member("monospacedDigit()") { (text: Text) in text.monospacedDigit() }
        member("foregroundStyle(_:)") { (text: Text, style: SceneStyle) in text.foregroundStyle(style.style) }
        member("foregroundColor(_:)") { (text: Text, color: Color?) in text.foregroundColor(color) }
        member("tracking(_:)") { (text: Text, points: CGFloat) in text.tracking(points) }
        member("kerning(_:)") { (text: Text, points: CGFloat) in text.kerning(points) }
        member("baselineOffset(_:)") { (text: Text, points: CGFloat) in text.baselineOffset(points) }
        member("underline(_:color:)") { (text: Text, isOn: Bool?, color: Color?) in
            text.underline(isOn ?? true, color: color)
        }
        member("strikethrough(_:color:)") { (text: Text, isOn: Bool?, color: Color?) in
            text.strikethrough(isOn ?? true, color: color)
        }

        modifier("font(_:)") { (view, font: Font?) in view.font(font) }
        modifier("fontWeight(_:)") { (view, weight: Font.Weight?) in view.fontWeight(weight) }
        modifier("fontWidth(_:)") { (view, width: Font.Width?) in view.fontWidth(width) }
        modifier("fontDesign(_:)") { (view, design: Font.Design?) in view.fontDesign(design) }
        modifier("bold(_:)") { (view, isOn: Bool?) in view.bold(isOn ?? true) }
        modifier("italic(_:)") { (view, isOn: Bool?) in view.italic(isOn ?? true) }
        modifier("monospaced(_:)") { (view, isOn: Bool?) in view.monospaced(isOn ?? true) }
        modifier("monospacedDigit()") { view in view.monospacedDigit() }
        modifier("tracking(_:)") { (view, points: CGFloat) in view.tracking(points) }
        modifier("kerning(_:)") { (view, points: CGFloat) in view.kerning(points) }
        modifier("baselineOffset(_:)") { (view, points: CGFloat) in view.baselineOffset(points) }
        modifier("underline(_:color:)") { (view, isOn: Bool?, color: Color?) in
            view.underline(isOn ?? true, color: color)
        }
        modifier("strikethrough(_:color:)") { (view, isOn: Bool?, color: Color?) in
            view.strikethrough(isOn ?? true, color: color)
        }
        modifier("lineLimit(_:)") { (view, count: Int?) in view.lineLimit(count) }
        modifier("lineLimit(_:reservesSpace:)") { (view, count: Int, reserves: Bool) in
            view.lineLimit(count, reservesSpace: reserves)
        }
        modifier("lineLimit(_:)") { (view, range: Interval, interpreter: Interpreter) in
            let (least, most) = (
                try interpreter.require(range.lower ?? .int(0), as: Int.self),
                try interpreter.require(range.upper ?? .int(.max), as: Int.self)
            )
            return view.lineLimit(min(least, most)...most)
        }
        modifier("lineSpacing(_:)") { (view, points: CGFloat) in view.lineSpacing(points) }
        modifier("minimumScaleFactor(_:)") { (view, factor: CGFloat) in view.minimumScaleFactor(factor) }
        modifier("truncationMode(_:)") { (view, mode: Text.TruncationMode) in view.truncationMode(mode) }
        modifier("multilineTextAlignment(_:)") { (view, alignment: TextAlignment) in
            view.multilineTextAlignment(alignment)
        }
        modifier("textCase(_:)") { (view, textCase: Text.Case?) in view.textCase(textCase) }
        constants(of: Text.TruncationMode.self, ["head": .head, "middle": .middle, "tail": .tail])
        constants(of: Text.Case.self, ["uppercase": .uppercase, "lowercase": .lowercase])
        cases(of: TextAlignment.self)

        constants(
            of: Font.self,
            [
                "largeTitle": .largeTitle, "title": .title, "title2": .title2, "title3": .title3, "headline": .headline,
                "subheadline": .subheadline, "body": .body, "callout": .callout, "footnote": .footnote,
                "caption": .caption, "caption2": .caption2,
            ])
        function("Font.system(size:weight:design:)") { (size: CGFloat, weight: Font.Weight?, design: Font.Design?) in
            Font.system(size: size, weight: weight, design: design)
        }
        function("Font.system(_:design:weight:)") {
            (style: Font.TextStyle, design: Font.Design?, weight: Font.Weight?) in
            Font.system(style, design: design, weight: weight)
        }
        function("Font.custom(_:size:relativeTo:)") { (name: String, size: CGFloat, _: Font.TextStyle?) in
            Font.custom(name, size: size)
        }
        function("Font.custom(_:fixedSize:)") { (name: String, size: CGFloat) in Font.custom(name, fixedSize: size) }
        member("weight(_:)") { (font: Font, weight: Font.Weight) in font.weight(weight) }
        member("width(_:)") { (font: Font, width: Font.Width) in font.width(width) }
        member("bold()") { (font: Font) in font.bold() }
        member("italic()") { (font: Font) in font.italic() }
        member("monospaced()") { (font: Font) in font.monospaced() }
        member("monospacedDigit()") { (font: Font) in font.monospacedDigit() }
        member("smallCaps()") { (font: Font) in font.smallCaps() }
        member("lowercaseSmallCaps()") { (font: Font) in font.lowercaseSmallCaps() }
        member("uppercaseSmallCaps()") { (font: Font) in font.uppercaseSmallCaps() }
        constants(
            of: Font.Weight.self,
            [
                "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
                "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
            ])
        constants(
            of: Font.Width.self,
            ["compressed": .compressed, "condensed": .condensed, "standard": .standard, "expanded": .expanded])
        constants(
            of: Font.Design.self,
            ["default": .default, "serif": .serif, "rounded": .rounded, "monospaced": .monospaced])
        cases(of: Font.TextStyle.self)
    }
}

/// A literal, which is Markdown, or any other string, which is not.
struct Title: SceneArgument {
    static let sceneName = "String"

    let text: Text

    init?(_ value: Value, in interpreter: Interpreter) throws {
        switch value {
        case .string(let string), .datum(let string, _): text = Text(verbatim: string)
        case .literal(let literal): text = Text(literal.key)
        case .native(let key as LocalizedStringKey): text = Text(key)
        case .implicit(let links) where links[0].name == "init":
            guard let key = try interpreter.convert(value, to: LocalizedStringKey.self) else { return nil }
            text = Text(key)
        default: return nil
        }
    }
}
