import CausticDrawing
import CausticViews
import Foundation

/// Shows a text, or a prompt while that is empty.
public struct TextField<Label: View>: View {
    @Environment(\.controls.textField) private var kind
    @Environment(\.multilineTextAlignment) private var alignment

    private let text: () -> String
    private let prompt: AnyView
    private let axis: Axis

    public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
        self.init(showing: { text.wrappedValue }, prompt: prompt, axis: axis, label: label())
    }

    fileprivate init(showing text: @escaping () -> String, prompt: Text?, axis: Axis = .horizontal, label: Label) {
        self.text = text
        self.prompt = prompt.map { AnyView($0) } ?? AnyView(label)
        self.axis = axis
    }

    public var body: some View {
        if kind == .roundedBorder {
            line.padding(.horizontal, 8).padding(.vertical, 6).frame(minHeight: 34)
                .background(Color.systemBackground, in: .rect(cornerRadius: 5))
                .overlay { RoundedRectangle(cornerRadius: 5).strokeBorder(Color.fill, lineWidth: 1) }
        } else {
            line
        }
    }

    private var line: some View {
        let text = text()
        let side: Alignment = alignment == .leading ? .topLeading : alignment == .center ? .top : .topTrailing
        return ZStack(alignment: side) {
            // An empty text still has the height of a line.
            Text(verbatim: text)
            if text.isEmpty { prompt.foregroundStyle(Color.placeholder) }
        }
        .transformEnvironment(\.lineLimit) { if axis == .horizontal { $0 = 1 } }
        .frame(maxWidth: .infinity, alignment: side)
        .padding(.vertical, 1)
    }
}

extension TextField where Label == Text {
    public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
        onCommit: @escaping () -> Void = {}
    ) {
        self.init(text: text) { Text(title) }
    }

    public init<Format: FormatStyle>(
        _ title: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(showing: { format.format(value.wrappedValue) }, prompt: prompt, label: Text(title))
    }

    @_disfavoredOverload
    public init<Format: FormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(showing: { format.format(value.wrappedValue) }, prompt: prompt, label: Text(title))
    }

    public init<Format: FormatStyle>(
        _ title: LocalizedStringKey, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(showing: { value.wrappedValue.map(format.format) ?? "" }, prompt: prompt, label: Text(title))
    }

    @_disfavoredOverload
    public init<Format: FormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(showing: { value.wrappedValue.map(format.format) ?? "" }, prompt: prompt, label: Text(title))
    }

    public init<Number>(
        _ title: LocalizedStringKey, value: Binding<Number>, formatter: NumberFormatter, prompt: Text? = nil
    ) {
        self.init(showing: { formatter.string(for: value.wrappedValue) ?? "" }, prompt: prompt, label: Text(title))
    }

    @_disfavoredOverload
    public init<Number>(
        _ title: some StringProtocol, value: Binding<Number>, formatter: NumberFormatter, prompt: Text? = nil
    ) {
        self.init(showing: { formatter.string(for: value.wrappedValue) ?? "" }, prompt: prompt, label: Text(title))
    }
}

/// Shows a dot for each character of a text.
public struct SecureField<Label: View>: View {
    private let field: TextField<Label>

    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        field = TextField(
            showing: { String(repeating: "•", count: text.wrappedValue.count) }, prompt: prompt, label: label())
    }

    public var body: some View { field }
}

extension SecureField where Label == Text {
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(text: text) { Text(title) }
    }

    public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }
}

/// Shows a long text from its start, in all the room that it is offered.
public struct TextEditor: View {
    @Environment(\.lists.background) private var background
    @Environment(\.controls.place) private var place
    private let text: Binding<String>

    public init(text: Binding<String>) { self.text = text }

    public var body: some View {
        ScrollView {
            Text(verbatim: text.wrappedValue).padding(.horizontal, 5).padding(.vertical, 8)
                .frame(maxWidth: .infinity, alignment: .leading)
        }
        .background(background == .hidden || place == .list ? .clear : Color.systemBackground, ignoresSafeAreaEdges: [])
    }
}

/// One of the library's own styles.
public protocol TextFieldStyle {}

enum TextFieldKind {
    case plain, roundedBorder
}

private protocol BuiltInTextFieldStyle: TextFieldStyle {
    var kind: TextFieldKind { get }
}

public struct PlainTextFieldStyle: TextFieldStyle, BuiltInTextFieldStyle {
    fileprivate let kind = TextFieldKind.plain

    public init() {}
}

public typealias DefaultTextFieldStyle = PlainTextFieldStyle

public struct RoundedBorderTextFieldStyle: TextFieldStyle, BuiltInTextFieldStyle {
    fileprivate let kind = TextFieldKind.roundedBorder

    public init() {}
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    public static var automatic: Self { Self() }
    public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    public static var roundedBorder: Self { Self() }
}

@nonexhaustive public enum TextEditorStyle: Sendable {
    case automatic, plain
}

extension View {
    public func textEditorStyle(_ style: TextEditorStyle) -> some View {
        transformEnvironment(\.lists.background) { if style == .plain { $0 = .hidden } }
    }

    public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
        setting(\.controls.textField, to: (style as? any BuiltInTextFieldStyle)?.kind, for: "a TextFieldStyle")
    }
}
