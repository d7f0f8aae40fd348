import CausticControls
import CausticViews

/// What a style with a `makeBody(configuration:)` is given. It stands for the style's protocol.
protocol StyleConfiguration: Native {
    /// Nil if the style is of another protocol.
    static func maker(for style: any Native) -> ((Self) -> any View)?
}

/// Any style of one protocol: the library's, or a scene's own.
struct SceneStyle<Given: StyleConfiguration>: SceneArgument {
    typealias Body = AnyView

    static var typeName: String { String(Given.typeName.dropLast("Configuration".count)) }

    private let make: (Given) -> any View

    init?(_ value: Value, in runtime: Runtime) {
        switch value {
        case .native(let style):
            guard let make = Given.maker(for: style) else { return nil }
            self.make = make
        case .record, .object:
            make = { DeclaredView(value, in: runtime, method: "makeBody(configuration:)", with: [.native($0)]) }
        default: return nil
        }
    }

    func makeBody(configuration: Given) -> AnyView { AnyView(make(configuration)) }
}

/// A style of a protocol that only the library's types can conform to.
struct BuiltIn<Style>: SceneArgument {
    static var typeName: String { "one of the standard styles" }

    let base: Style

    init?(_ value: Value, in runtime: Runtime) {
        guard case .native(let style as Style) = value else { return nil }
        base = style
    }
}

extension SceneStyle: LabelStyle where Given == LabelStyleConfiguration {}
extension SceneStyle: ButtonStyle where Given == ButtonStyleConfiguration {}
extension SceneStyle: PrimitiveButtonStyle where Given == PrimitiveButtonStyleConfiguration {}
extension SceneStyle: ToggleStyle where Given == ToggleStyleConfiguration {}
extension SceneStyle: ProgressViewStyle where Given == ProgressViewStyleConfiguration {}
extension SceneStyle: GaugeStyle where Given == GaugeStyleConfiguration {}
extension SceneStyle: GroupBoxStyle where Given == GroupBoxStyleConfiguration {}
extension SceneStyle: LabeledContentStyle where Given == LabeledContentStyleConfiguration {}
extension SceneStyle: DisclosureGroupStyle where Given == DisclosureGroupStyleConfiguration {}

extension LabelStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any LabelStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension ButtonStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any ButtonStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension PrimitiveButtonStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any PrimitiveButtonStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension ToggleStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any ToggleStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension ProgressViewStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any ProgressViewStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension GaugeStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any GaugeStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension GroupBoxStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any GroupBoxStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension LabeledContentStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any LabeledContentStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}

extension DisclosureGroupStyleConfiguration: StyleConfiguration {
    static func maker(for style: any Native) -> ((Self) -> any View)? {
        (style as? any DisclosureGroupStyle).map { style in { style.makeBody(configuration: $0) } }
    }
}
