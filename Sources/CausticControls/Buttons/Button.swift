import CausticViews

@nonexhaustive public enum ButtonRole: Hashable, Sendable {
    case destructive, cancel
}

/// Runs an action when it is tapped.
public struct Button<Label: View>: View {
    private let configuration: PrimitiveButtonStyleConfiguration

    public init(role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> Label) {
        configuration = .init(label: AnyView(HStack(content: label)), role: role, action: action)
    }

    public var body: some View { StyledView(configuration, standard: BorderlessButtonStyle().makeBody) }
}

extension Button where Label == AnyView {
    /// For a style that builds on the one outside it.
    public init(_ configuration: PrimitiveButtonStyleConfiguration) { self.configuration = configuration }
}

extension Button where Label == Text {
    public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == CausticViews.Label<Text, Image> {
    public init(_ title: LocalizedStringKey, image: String, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Label(title, image: image) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Label(title, image: image) }
    }

    public init(_ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void)
    {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }
}
