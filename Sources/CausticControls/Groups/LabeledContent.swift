import CausticViews
import Foundation

/// A label, and opposite it a value or a control.
public struct LabeledContent<Label: View, Content: View>: View {
    private let configuration: LabeledContentStyleConfiguration

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        let resumed = content().resumingStyle(LabeledContentStyleConfiguration.self)
        configuration = LabeledContentStyleConfiguration(label: AnyView(label()), content: AnyView(resumed))
    }

    public var body: some View {
        StyledView(configuration) { configuration in
            LabeledRow(label: configuration.label) {
                HStack {
                    ForEach(subviews: configuration.content) {
                        $0.isText ? AnyView($0.foregroundStyle(.secondary)) : AnyView($0)
                    }
                }
            }
        }
    }
}

extension LabeledContent where Label == AnyView, Content == AnyView {
    /// For a style that builds on the one outside it.
    public init(_ configuration: LabeledContentStyleConfiguration) { self.configuration = configuration }
}

extension LabeledContent where Label == Text {
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}

extension LabeledContent where Label == Text, Content == Text {
    public init(_ title: LocalizedStringKey, value: some StringProtocol) { self.init(title) { Text(value) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: some StringProtocol) { self.init(title) { Text(value) } }

    public init<Format: FormatStyle & Sendable>(_ title: LocalizedStringKey, value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String, Format.FormatInput: Sendable {
        self.init(title) { Text(value, format: format) }
    }

    @_disfavoredOverload
    public init<Format: FormatStyle & Sendable>(_ title: some StringProtocol, value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String, Format.FormatInput: Sendable {
        self.init(title) { Text(value, format: format) }
    }
}

public protocol LabeledContentStyle {
    associatedtype Body: View
    typealias Configuration = LabeledContentStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct LabeledContentStyleConfiguration {
    public let label, content: AnyView
}

public struct AutomaticLabeledContentStyle: LabeledContentStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { LabeledContent(configuration) }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
    public static var automatic: Self { Self() }
}

extension View {
    public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
        styled(by: style) { $0.makeBody(configuration: $1) }
    }
}
