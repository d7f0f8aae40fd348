import CausticViews

/// How a button looks, pressed or not.
public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
    public typealias Label = AnyView

    public let label: AnyView
    public let role: ButtonRole?
    /// True for a moment before a tap.
    public let isPressed: Bool
}

/// How a button looks, and what triggers it.
public protocol PrimitiveButtonStyle {
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = AnyView

    public let label: AnyView
    public let role: ButtonRole?
    let action: () -> Void

    public func trigger() { action() }
}

extension View {
    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        styled(by: style) { $0.makeBody(configuration: $1) }
    }

    public func buttonStyle(_ style: some ButtonStyle) -> some View { buttonStyle(Pressing(style: style)) }
}

/// Triggers a button when it is tapped.
private struct Pressing<Style: ButtonStyle>: PrimitiveButtonStyle {
    let style: Style

    func makeBody(configuration: Configuration) -> some View {
        Pressable(action: configuration.action) { isPressed in
            let shown = ButtonStyleConfiguration(
                label: configuration.label, role: configuration.role, isPressed: isPressed)
            return StyleBody(style) { $0.makeBody(configuration: shown) }
        }
    }
}

struct Pressable<Content: View>: View {
    @State private var isPressed = false

    private let action: () -> Void
    private let content: (_ isPressed: Bool) -> Content

    init(action: @escaping () -> Void, content: @escaping (_ isPressed: Bool) -> Content) {
        self.action = action
        self.content = content
    }

    var body: some View {
        HStack { content(isPressed) }.tapTarget(onPress: { isPressed = $0 }, action: { _ in action() })
    }
}
