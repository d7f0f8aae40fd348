import CausticDrawing
import CausticViews

/// Shows whether something is on. A tap turns it over.
public struct Toggle<Label: View>: View {
    private let configuration: ToggleStyleConfiguration

    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        configuration = ToggleStyleConfiguration(label: AnyView(label()), isOn: isOn)
    }

    public var body: some View { StyledView(configuration, standard: SwitchToggleStyle().makeBody) }
}

extension Toggle where Label == AnyView {
    /// For a style that builds on the one outside it.
    public init(_ configuration: ToggleStyleConfiguration) { self.configuration = configuration }
}

extension Toggle where Label == Text {
    public init(_ title: LocalizedStringKey, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
}

extension Toggle where Label == CausticViews.Label<Text, Image> {
    public init(_ title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
    }
}

public protocol ToggleStyle {
    associatedtype Body: View
    typealias Configuration = ToggleStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ToggleStyleConfiguration {
    public typealias Label = AnyView

    public let label: AnyView
    @Binding public var isOn: Bool

    public var isMixed: Bool { false }
}

public struct DefaultToggleStyle: ToggleStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { Toggle(configuration) }
}

public struct SwitchToggleStyle: ToggleStyle {
    private let tint: Color?

    public init() { tint = nil }
    public init(tint: Color) { self.tint = tint }

    public func makeBody(configuration: Configuration) -> some View {
        let isOn = configuration.isOn
        LabeledRow(label: configuration.label) {
            Capsule().fill(Color.secondaryFill)
                .overlay { Capsule().fill(fill).opacity(isOn ? 1 : 0) }
                .overlay(alignment: isOn ? .trailing : .leading) { Knob().padding(2) }
                .frame(width: 51, height: 31)
                .animation(.control, value: isOn)
                .dimmedWhenDisabled()
        }
        .tapTarget { _ in configuration.isOn.toggle() }
        .compactInRow()
    }

    private var fill: AnyShapeStyle { tint.map { AnyShapeStyle($0) } ?? AnyShapeStyle(TintOr(.green)) }
}

public struct ButtonToggleStyle: ToggleStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        HStack { configuration.label }
            .modifier(ButtonText(role: nil))
            .padding(.horizontal, 12)
            .padding(.vertical, 7)
            .background(.tint.opacity(configuration.isOn ? 0.18 : 0), in: .rect(cornerRadius: 7))
            .tapTarget { _ in configuration.isOn.toggle() }
            .compactInRow()
    }
}

extension ToggleStyle where Self == DefaultToggleStyle {
    public static var automatic: Self { Self() }
}

extension ToggleStyle where Self == SwitchToggleStyle {
    public static var `switch`: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    public static var button: Self { Self() }
}

extension View {
    public func toggleStyle(_ style: some ToggleStyle) -> some View {
        styled(by: style) { $0.makeBody(configuration: $1) }
    }
}
