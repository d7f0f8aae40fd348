import CausticViews

/// Views on a rounded background, under a heading.
public struct GroupBox<Label: View, Content: View>: View {
    private let configuration: GroupBoxStyleConfiguration

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label = { EmptyView() }) {
        let resumed = content().resumingStyle(GroupBoxStyleConfiguration.self)
        configuration = GroupBoxStyleConfiguration(label: AnyView(label()), content: AnyView(resumed))
    }

    public init(label: Label, @ViewBuilder content: () -> Content) { self.init(content: content) { label } }

    public var body: some View { StyledView(configuration, standard: StandardGroupBox.init) }
}

extension GroupBox where Label == AnyView, Content == AnyView {
    /// For a style that builds on the one outside it.
    public init(_ configuration: GroupBoxStyleConfiguration) { self.configuration = configuration }
}

extension GroupBox where Label == Text {
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}

public protocol GroupBoxStyle {
    associatedtype Body: View
    typealias Configuration = GroupBoxStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct GroupBoxStyleConfiguration {
    public let label, content: AnyView
}

public struct DefaultGroupBoxStyle: GroupBoxStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { GroupBox(configuration) }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
    public static var automatic: Self { Self() }
}

extension View {
    public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
        styled(by: style) { $0.makeBody(configuration: $1) }
    }
}

/// Boxes inside boxes take turns with their colours.
private struct StandardGroupBox: View {
    @Environment(\.hasBackgroundStyle) private var hasBackgroundStyle
    @Environment(\.controls.isInGroupBox) private var isNested
    private let configuration: GroupBoxStyleConfiguration

    init(_ configuration: GroupBoxStyleConfiguration) { self.configuration = configuration }

    var body: some View {
        let color = isNested ? Color(light: 0xffff_ffff, dark: 0x2c2c_2eff) : .secondaryBackground
        VStack(spacing: 8) {
            configuration.label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
            VStack { configuration.content }.environment(\.controls.isInGroupBox, !isNested)
        }
        .padding()
        .background(hasBackgroundStyle ? AnyShapeStyle(.background) : AnyShapeStyle(color), in: .rect(cornerRadius: 8))
    }
}
