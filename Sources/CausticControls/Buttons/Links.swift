import CausticViews
import Foundation

/// A button that opens an address. In a PDF it is a link.
public struct Link<Label: View>: View {
    @Environment(\.openURL) private var openURL
    private let destination: URL
    private let label: Label

    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    public var body: some View { Button(action: { openURL(destination) }, label: { label }).linking(to: destination) }
}

extension Link where Label == Text {
    public init(_ title: LocalizedStringKey, destination: URL) { self.init(destination: destination) { Text(title) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) { self.init(destination: destination) { Text(title) } }
}

/// The standard one opens nothing.
public struct OpenURLAction {
    @nonexhaustive public enum Result: Sendable {
        case handled, discarded, systemAction
    }

    private let handler: (URL) -> Result

    public init(handler: @escaping (URL) -> Result) { self.handler = handler }

    public func callAsFunction(_ url: URL) { _ = handler(url) }
}

extension EnvironmentValues {
    private enum OpenURLKey: EnvironmentKey {
        static var defaultValue: OpenURLAction { OpenURLAction { _ in .discarded } }
    }

    public var openURL: OpenURLAction {
        get { self[OpenURLKey.self] }
        set { self[OpenURLKey.self] = newValue }
    }
}

/// Looks like the button that shares an item. A tap shares nothing.
public struct ShareLink<Label: View>: View {
    private let label: Label

    public init<Item>(
        item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
        @ViewBuilder label: () -> Label
    ) {
        self.label = label()
    }

    public init<Item>(items: [Item], subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label) {
        self.label = label()
    }

    public var body: some View { Button(action: {}, label: { label }) }
}

extension ShareLink where Label == CausticViews.Label<Text, Image> {
    public init<Item>(_ title: LocalizedStringKey = "Share…", items: [Item], subject: Text? = nil, message: Text? = nil)
    {
        self.init(title, item: items)
    }

    public init<Item>(
        _ title: LocalizedStringKey = "Share…", item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview? = nil
    ) {
        label = Label(title, systemImage: "square.and.arrow.up")
    }
}

public struct SharePreview: Sendable {
    public init(_ title: String, image: Image? = nil, icon: Image? = nil) {}
}
