import CausticDrawing
import CausticViews
import Foundation

/// Leaves it to the button's place.
public struct DefaultButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { Button(configuration) }
}

/// The label in the tint.
public struct BorderlessButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Pressable(action: configuration.action) { isPressed in
            configuration.label.modifier(ButtonText(role: configuration.role)).opacity(isPressed ? 0.3 : 1)
        }
    }
}

/// The label as it is.
public struct PlainButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Pressable(action: configuration.action) { configuration.label.opacity($0 ? 0.75 : 1).dimmedWhenDisabled() }
    }
}

public struct BorderedButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: false)
    }
}

public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: true)
    }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
    public static var automatic: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    public static var borderless: Self { Self() }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    public static var plain: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    public static var bordered: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: Self { Self() }
}

/// Colours a button's label by its role and its state.
struct ButtonText: ViewModifier {
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.controls.place) private var place
    private let color: AnyShapeStyle

    init(role: ButtonRole?, color: some ShapeStyle = ButtonTint()) {

        self.color = role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(color)
    }

    func body(content: Content) -> some View {
        content
            .foregroundStyle(isEnabled ? ForegroundOr(color) : ForegroundOr(Color.tertiaryLabel))
            .transformEnvironment(\.multilineTextAlignment) { if place != .list, $0 == .leading { $0 = .center } }
    }
}
