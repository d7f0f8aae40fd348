import CausticDrawing
import CausticViews
import Foundation

/// A button that shows a list of others when it is tapped.
public struct Menu<Label: View, Content: View>: View {
    @Environment(\.isInMenu) private var isInMenu
    private let label: Label
    private let content: Content
    private let primaryAction: (() -> Void)?

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.label = label()
        self.content = content()
        primaryAction = nil
    }

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void
    ) {
        self.label = label()
        self.content = content()
        self.primaryAction = primaryAction
    }

    public var body: some View {
        if let primaryAction {
            Button(action: primaryAction) { label }
        } else if isInMenu {
            Section(content: { content }, header: { label })
        } else {
            Button(action: {}, label: { label }).opensMenu { content }
        }
    }
}

extension Menu where Label == Text {
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}

extension Menu where Label == CausticViews.Label<Text, Image> {
    public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }
}

/// Buttons side by side, on one background.
public struct ControlGroup<Content: View>: View {
    @Environment(\.isInMenu) private var isInMenu
    @Environment(\.controls.place) private var place
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) { self.content = content() }
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        if isInMenu || place == .toolbar {
            content
        } else {
            HStack(spacing: 0) {
                Group(subviews: content.buttonStyle(.plain)) { items in
                    ForEach(items) { item in
                        if item.id != items.first?.id { Hairline(axis: .vertical).frame(height: 18) }
                        item.font(.footnote).lineLimit(1).frame(maxWidth: .infinity, minHeight: 32)
                    }
                }
            }
            .background(Color.tertiaryFill, in: .rect(cornerRadius: 8))
        }
    }
}

/// On a phone, each is a button in the button style.
@nonexhaustive public enum MenuStyle: Sendable {
    case automatic, button, borderlessButton
}

/// Each is a row of buttons.
@nonexhaustive public enum ControlGroupStyle: Sendable {
    case automatic, navigation, palette
}

extension View {
    public func menuStyle(_ style: MenuStyle) -> some View { self }
    public func controlGroupStyle(_ style: ControlGroupStyle) -> some View { self }
}
