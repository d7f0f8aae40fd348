import Foundation

/// Lines of text, in one style or several. Of two modifiers that set the same thing, the inner one wins.
public struct Text: View, SingleView, Sendable {
    public enum TruncationMode: Sendable {
        case head, middle, tail
    }

    public enum Case: Sendable {
        case uppercase, lowercase
    }

    package struct Run {
        enum Content {
            case string(String)
            case image(Image)
            /// What depends on the locale, or may fail.
            case formatted(@Sendable (EnvironmentValues) throws -> String)
        }

        let content: Content
        var attributes = TextAttributes()
    }

    package let runs: [Run]

    /// A literal, with inline Markdown. What is interpolated into it is never Markdown.
    public init(_ key: LocalizedStringKey, comment: StaticString? = nil) { runs = key.runs }

    /// A value, shown as it is.
    @_disfavoredOverload
    public init(_ content: some StringProtocol) { self.init(verbatim: String(content)) }

    public init(verbatim content: String) { runs = [Run(content: .string(content))] }

    /// A symbol or a picture that flows with the text.
    public init(_ image: Image) { runs = [Run(content: .image(image))] }

    /// In the environment's locale.
    public init<Format: FormatStyle & Sendable>(_ input: Format.FormatInput, format: Format)
    where Format.FormatOutput == String, Format.FormatInput: Sendable {
        runs = [Run(content: .formatted { format.adapted(to: $0).format(input) })]
    }

    init(runs: [Run]) { self.runs = runs }

    public static func + (left: Text, right: Text) -> Text { Text(runs: left.runs + right.runs) }

    public func font(_ font: Font?) -> Text { within(TextAttributes(font: font)) }
    public func fontWeight(_ weight: Font.Weight?) -> Text { within(TextAttributes(weight: weight)) }
    public func fontWidth(_ width: Font.Width?) -> Text { within(TextAttributes(width: width)) }
    public func fontDesign(_ design: Font.Design?) -> Text { within(TextAttributes(design: design)) }
    public func bold(_ isActive: Bool = true) -> Text { within(TextAttributes(isBold: isActive)) }
    public func italic(_ isActive: Bool = true) -> Text { within(TextAttributes(isItalic: isActive)) }
    public func monospaced(_ isActive: Bool = true) -> Text { within(TextAttributes(isMonospaced: isActive)) }
    public func monospacedDigit() -> Text { within(TextAttributes(hasMonospacedDigits: true)) }
    public func foregroundStyle(_ style: some ShapeStyle) -> Text { within(TextAttributes(style: style)) }
    public func foregroundColor(_ color: Color?) -> Text { within(TextAttributes(style: color)) }
    /// Points added after each character.
    public func tracking(_ tracking: CGFloat) -> Text { within(TextAttributes(tracking: tracking)) }
    public func kerning(_ kerning: CGFloat) -> Text { tracking(kerning) }
    public func baselineOffset(_ offset: CGFloat) -> Text { within(TextAttributes(baselineOffset: offset)) }

    public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text {
        within(TextAttributes(decorations: .init(underline: .init(isActive: isActive, color: color))))
    }

    public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text {
        within(TextAttributes(decorations: .init(strikethrough: .init(isActive: isActive, color: color))))
    }

    /// Without its pictures.
    func string(in environment: EnvironmentValues) -> String {
        runs.reduce(into: "") { string, run in
            switch run.content {
            case .string(let part): string += part
            case .formatted(let format): string += (try? format(environment)) ?? ""
            case .image: break
            }
        }
    }

    func within(_ outer: TextAttributes) -> Text {
        Text(runs: runs.map { Run(content: $0.content, attributes: $0.attributes.over(outer)) })
    }

    func node(in context: Context) throws -> Node {
        try context.node {
            TextNode(in: context)
        } update: { node, context in
            guard runs.contains(where: { if case .formatted = $0.content { true } else { false } }) else {
                return try node.update(to: self, in: context)
            }
            // A format may read the clock.
            var own = context
            try own.track { Result { try node.update(to: self, in: context) } }.get()
        }
    }
}

extension FormatStyle {
    fileprivate func adapted(to environment: EnvironmentValues) -> Self {
        guard var style = self as? Date.FormatStyle else { return locale(environment.locale) }
        (style.locale, style.calendar, style.timeZone) = (
            environment.locale, environment.calendar, environment.timeZone
        )
        return style as? Self ?? self
    }
}
