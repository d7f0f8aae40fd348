import Foundation

/// An icon and a title.
public struct Label<Title: View, Icon: View>: View {
    @Environment(\.labelStyle) private var style
    private let configuration: LabelStyleConfiguration

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        configuration = LabelStyleConfiguration(title: AnyView(title()), icon: AnyView(icon()))
    }

    public var body: some View { style(configuration) }
}

extension Label where Title == Text, Icon == Image {
    public init(_ title: LocalizedStringKey, systemImage name: String) {
        self.init(title: { Text(title) }, icon: { Image(systemName: name) })
    }
    public init(_ title: LocalizedStringKey, image name: String) {
        self.init(title: { Text(title) }, icon: { Image(name) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        self.init(title: { Text(title) }, icon: { Image(systemName: name) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String) {
        self.init(title: { Text(title) }, icon: { Image(name) })
    }
}

public protocol LabelStyle {
    associatedtype Body: View
    typealias Configuration = LabelStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct LabelStyleConfiguration {
    public let title, icon: AnyView
}

/// The icon is level with the title's first line.
public struct TitleAndIconLabelStyle: LabelStyle {
    private enum FirstLineCenter: AlignmentID {
        static func defaultValue(in view: ViewDimensions) -> CGFloat {
            (view.height - view[.lastTextBaseline] + view[.firstTextBaseline]) / 2
        }
    }

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        HStack(alignment: VerticalAlignment(FirstLineCenter.self)) {
            configuration.icon
            VStack(alignment: .leading) { configuration.title }
        }
    }
}

public struct TitleOnlyLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

public struct IconOnlyLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { configuration.icon }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
    public static var automatic: Self { Self() }
    public static var titleAndIcon: Self { Self() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
    public static var titleOnly: Self { Self() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
    public static var iconOnly: Self { Self() }
}

extension View {
    public func labelStyle(_ style: some LabelStyle) -> some View {
        environment(\.labelStyle) { AnyView(StyledLabel(style: style, configuration: $0)) }
    }
}

/// Gives a style's dynamic properties their values.
private struct StyledLabel<Style: LabelStyle>: PrimitiveView {
    let style: Style
    let configuration: LabelStyleConfiguration

    func expand(into children: inout [Child], in context: Context) {
        var context = context.at(bodyOf: Style.self)
        let connected = context.connecting(style).owner
        let body = context.track { connected.makeBody(configuration: configuration) }
        context.expand(body, at: .content, into: &children)
    }
}

extension EnvironmentValues {
    private enum LabelStyleKey: EnvironmentKey {
        static var defaultValue: (LabelStyleConfiguration) -> AnyView {
            { AnyView(TitleAndIconLabelStyle().makeBody(configuration: $0)) }
        }
    }

    fileprivate var labelStyle: (LabelStyleConfiguration) -> AnyView {
        get { self[LabelStyleKey.self] }
        set { self[LabelStyleKey.self] = newValue }
    }
}
