import CausticViews

/// A label that shows or hides more views when it is tapped.
public struct DisclosureGroup<Label: View, Content: View>: View {
    @State private var isOpen = false
    private let isExpanded: Binding<Bool>?
    private let label: Label
    private let content: () -> Content

    public init(
        isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.isExpanded = isExpanded
        self.label = label()
        self.content = content
    }

    public var body: some View {
        let resumed = content().resumingStyle(DisclosureGroupStyleConfiguration.self)
        let configuration = DisclosureGroupStyleConfiguration(
            label: AnyView(label), content: AnyView(resumed), isExpanded: isExpanded ?? $isOpen)
        StyledView(configuration, standard: AutomaticDisclosureGroupStyle().makeBody)
    }
}

extension DisclosureGroup where Label == Text {
    public init(
        _ title: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
}

public protocol DisclosureGroupStyle {
    associatedtype Body: View
    typealias Configuration = DisclosureGroupStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct DisclosureGroupStyleConfiguration {
    public let label, content: AnyView
    @Binding public var isExpanded: Bool
}

public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { Disclosure(configuration) }
}

extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
    public static var automatic: Self { Self() }
}

extension View {
    public func disclosureGroupStyle(_ style: some DisclosureGroupStyle) -> some View {
        styled(by: style) { $0.makeBody(configuration: $1) }
    }
}

private struct Disclosure: View {
    @Environment(\.controls.place) private var place
    private let configuration: DisclosureGroupStyleConfiguration

    init(_ configuration: DisclosureGroupStyleConfiguration) { self.configuration = configuration }

    var body: some View {
        if place == .list {
            heading
            if configuration.isExpanded { configuration.content.padding(.leading, 20) }
        } else {
            VStack(spacing: 8) {
                heading.modifier(ButtonText(role: nil)).padding(.vertical, 4)
                if configuration.isExpanded { configuration.content }
            }
        }
    }

    private var heading: some View {
        HStack {
            configuration.label
            Spacer()
            DisclosureIndicator().foregroundStyle(.tint).rotationEffect(.degrees(configuration.isExpanded ? 90 : 0))
        }
        .tapTarget { _ in withAnimation(.control) { configuration.isExpanded.toggle() } }
    }
}
