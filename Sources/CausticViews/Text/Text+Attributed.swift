import Foundation

extension AttributeScopes {
    /// What a `Text` heeds in an `AttributedString`, besides `link`.
    public struct SwiftUIAttributes: AttributeScope {
        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name = "SwiftUI.Font"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name = "SwiftUI.ForegroundColor"
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name = "SwiftUI.BackgroundColor"
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name = "SwiftUI.UnderlineStyle"
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name = "SwiftUI.StrikethroughStyle"
        }

        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name = "SwiftUI.Kern"
        }

        public enum TrackingAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name = "SwiftUI.Tracking"
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name = "SwiftUI.BaselineOffset"
        }

        public enum InlinePresentationIntentAttribute: AttributedStringKey {
            public typealias Value = InlinePresentationIntent
            public static let name = "NSInlinePresentationIntent"
        }

        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let kern: KerningAttribute
        public let tracking: TrackingAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let inlinePresentationIntent: InlinePresentationIntentAttribute
    }

    public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

/// What inline Markdown says of some text.
public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
    public static let emphasized = Self(rawValue: 1)
    public static let stronglyEmphasized = Self(rawValue: 2)
    public static let code = Self(rawValue: 4)
    public static let strikethrough = Self(rawValue: 32)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    init(_ marks: Set<InlineMarkdown.Mark>) {
        let intents: [InlineMarkdown.Mark: Self] = [
            .emphasis: .emphasized, .strong: .stronglyEmphasized, .code: .code, .strikethrough: .strikethrough,
        ]
        self.init(marks.compactMap { intents[$0] })
    }
}

extension AttributedString {
    public struct MarkdownParsingOptions: Sendable {
        /// Only inline Markdown is read, and white space is kept, whichever is asked for.
        public enum InterpretedSyntax: Sendable {
            case full, inlineOnly, inlineOnlyPreservingWhitespace
        }

        public init(interpretedSyntax: InterpretedSyntax = .full) {}
    }

    /// Reads the same inline Markdown as a literal in a `Text`.
    public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions()) throws {
        let characters = Array(markdown)
        self.init()
        for segment in InlineMarkdown(characters).segments {
            var part = AttributedString(segment.text ?? "")
            if case let intent = InlinePresentationIntent(segment.marks), !intent.isEmpty {
                part.inlinePresentationIntent = intent
            }
            part.link = segment.destination.flatMap { URL(markdownDestination: String(characters[$0])) }
            append(part)
        }
    }
}

extension Text {
    /// An underline or a strikethrough.
    public struct LineStyle: Hashable, Sendable {
        public static let single = LineStyle()

        fileprivate let color: Color?

        public init(color: Color? = nil) { self.color = color }
    }

    @_disfavoredOverload
    public init(_ attributed: AttributedString) {
        let runs = attributed.runs.flatMap { run in
            let decorations = TextAttributes.Decorations(
                underline: run.underlineStyle.map { TextAttributes.Rule(isActive: true, color: $0.color) },
                strikethrough: run.strikethroughStyle.map { TextAttributes.Rule(isActive: true, color: $0.color) })
            let attributes = TextAttributes(
                font: run.font, style: run.foregroundColor, tracking: run.tracking ?? run.kern,
                baselineOffset: run.baselineOffset, decorations: decorations)
            return Text(verbatim: String(attributed.characters[run.range])).within(attributes)
                .decorated(intent: run.inlinePresentationIntent ?? [], background: run.backgroundColor, link: run.link)
                .runs
        }
        self.init(runs: runs)
    }

    /// With the attributes that have no modifiers.
    package func decorated(intent: InlinePresentationIntent, background: Color?, link: URL?) -> Text {
        within(TextAttributes(decorations: background.map { TextAttributes.Decorations(background: $0) }))
            .within(TextAttributes(intent, isLink: link != nil, to: link))
    }
}

extension TextAttributes {
    init(_ intent: InlinePresentationIntent, isLink: Bool, to destination: URL?) {
        self.init(style: isLink ? TintShapeStyle() : nil)
        if intent.contains(.stronglyEmphasized) { isBold = true }
        if intent.contains(.emphasized) { isItalic = true }
        if intent.contains(.code) { isMonospaced = true }
        let strikethrough = intent.contains(.strikethrough) ? Rule(isActive: true) : nil
        if strikethrough != nil || destination != nil {
            decorations = Decorations(strikethrough: strikethrough, link: destination)
        }
    }
}

extension URL {
    /// What stands between a link's round brackets: an address, which may be in angle brackets, and perhaps a title.
    init?(markdownDestination text: String) {
        let trimmed = text.drop(while: \.isWhitespace)
        let address =
            trimmed.first == "<" ? trimmed.dropFirst().prefix { $0 != ">" } : trimmed.prefix { !$0.isWhitespace }
        self.init(string: String(address))
    }
}
