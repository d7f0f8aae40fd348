import CausticText
import Foundation

public enum TextAlignment: CaseIterable, Sendable {
    case leading, center, trailing
}

/// How a text is broken into lines.
@nonexhaustive public enum TextWrap: Sendable {
    /// Each line takes as much as fits.
    case automatic
    /// Lines of like length, and no more of them.
    case balance
}

/// Everything in the environment that bears on text, so that a text looks it up once.
struct TextEnvironment: EnvironmentKey {
    static let defaultValue = TextEnvironment()

    var attributes = TextAttributes()
    var lineLimit: Int?
    var reservedLines = 0
    var lineSpacing: CGFloat = 0
    var minimumScaleFactor: CGFloat = 1
    var truncationMode = Text.TruncationMode.tail
    /// Nil is the side on which each paragraph starts.
    var alignment: TextAlignment?
    var allowsTightening = false
    var wrap = TextWrap.automatic
    var transition = ContentTransition.identity
    var dynamicTypeSize = DynamicTypeSize.large
    var textCase: Text.Case?
    var imageScale = Image.Scale.medium
    /// Nil stands for American English, so that plain text never loads locale data.
    var locale: Locale?
    var timeZone: TimeZone?
    var calendar: Calendar?

    var rules: TextLayout.Rules {
        var rules = TextLayout.Rules()
        rules.lineLimit = max(1, lineLimit ?? .max)
        rules.reservedLines = max(0, reservedLines)
        rules.lineSpacing = lineSpacing.finite ?? 0
        rules.minimumScale = minimumScaleFactor.isNaN ? 1 : minimumScaleFactor
        rules.allowsTightening = allowsTightening
        rules.isBalanced = wrap == .balance
        rules.truncation =
            switch truncationMode {
            case .head: .head
            case .middle: .middle
            case .tail: .tail
            }
        return rules
    }
}

extension EnvironmentValues {
    var text: TextEnvironment {
        get { self[TextEnvironment.self] }
        set { self[TextEnvironment.self] = newValue }
    }

    public var font: Font? {
        get { text.attributes.font }
        set { text.attributes.font = newValue }
    }

    public var lineLimit: Int? {
        get { text.lineLimit }
        set { text.lineLimit = newValue }
    }

    public var lineSpacing: CGFloat {
        get { text.lineSpacing }
        set { text.lineSpacing = newValue }
    }

    public var minimumScaleFactor: CGFloat {
        get { text.minimumScaleFactor }
        set { text.minimumScaleFactor = newValue }
    }

    public var truncationMode: Text.TruncationMode {
        get { text.truncationMode }
        set { text.truncationMode = newValue }
    }

    public var multilineTextAlignment: TextAlignment {
        get { text.alignment ?? .leading }
        set { text.alignment = newValue }
    }

    public var allowsTightening: Bool {
        get { text.allowsTightening }
        set { text.allowsTightening = newValue }
    }

    public var contentTransition: ContentTransition {
        get { text.transition }
        set { text.transition = newValue }
    }

    public var dynamicTypeSize: DynamicTypeSize {
        get { text.dynamicTypeSize }
        set { text.dynamicTypeSize = newValue }
    }

    public var textCase: Text.Case? {
        get { text.textCase }
        set { text.textCase = newValue }
    }

    public var imageScale: Image.Scale {
        get { text.imageScale }
        set { text.imageScale = newValue }
    }

    /// It is `en_US` until it is set, whatever the machine's is. It also picks between Chinese and Japanese glyphs.
    public var locale: Locale {
        get { text.locale ?? Locale(identifier: "en_US") }
        set { text.locale = newValue }
    }

    /// It is GMT until it is set, whatever the machine's is.
    public var timeZone: TimeZone {
        get { text.timeZone ?? .gmt }
        set { text.timeZone = newValue }
    }

    public var calendar: Calendar {
        get { text.calendar ?? Calendar(identifier: .gregorian) }
        set { text.calendar = newValue }
    }
}
