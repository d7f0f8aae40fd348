import Foundation

/// An icon and a title.
public struct Label<Title: View, Icon: View>: View {

    private let configuration: LabelStyleConfiguration

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        configuration = LabelStyleConfiguration(title: AnyView(title()), icon: AnyView(icon()))
    }

    public var body: some View { StyledView(configuration, standard: TitleAndIconLabelStyle().makeBody) }
}

extension Label where Title == AnyView, Icon == AnyView {
    /// For a style that builds on the one outside it.
    public init(_ configuration: LabelStyleConfiguration) { self.configuration = configuration }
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
    public typealias Title = AnyView
    public typealias Icon = AnyView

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

    public func makeBody(configuration: Configuration) -> some View {
        configuration.icon.named(by: configuration.title)
    }
}

/// Leaves it to the label's place, such as a list or a toolbar.
public struct DefaultLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { Label(configuration) }
}

extension LabelStyle where Self == DefaultLabelStyle {
    public static var automatic: Self { Self() }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {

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
        styled(by: style) { $0.makeBody(configuration: $1) }
    }
}
