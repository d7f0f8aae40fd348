import CausticViews

/// Shows where a value lies in a range.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View>: View {
    private let configuration: GaugeStyleConfiguration

    public init<Number: BinaryFloatingPoint>(
        value: Number, in bounds: ClosedRange<Number> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
        @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) {
        configuration = GaugeStyleConfiguration(
            value: value.fraction(in: bounds), label: AnyView(label()),
            currentValueLabel: AnyView(unlessEmpty: currentValueLabel()),
            minimumValueLabel: AnyView(unlessEmpty: minimumValueLabel()),
            maximumValueLabel: AnyView(unlessEmpty: maximumValueLabel()))
    }

    public var body: some View { StyledView(configuration, standard: LinearCapacityGaugeStyle().makeBody) }
}

extension Gauge where BoundsLabel == EmptyView {
    public init<Number: BinaryFloatingPoint>(
        value: Number, in bounds: ClosedRange<Number> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: EmptyView.init, maximumValueLabel: EmptyView.init)
    }
}

extension Gauge where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
    public init<Number: BinaryFloatingPoint>(
        value: Number, in bounds: ClosedRange<Number> = 0...1, @ViewBuilder label: () -> Label
    ) {
        self.init(value: value, in: bounds, label: label, currentValueLabel: EmptyView.init)
    }
}

public protocol GaugeStyle {
    associatedtype Body: View
    typealias Configuration = GaugeStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct GaugeStyleConfiguration {
    /// From 0 to 1.
    public let value: Double
    public let label: AnyView
    public let currentValueLabel, minimumValueLabel, maximumValueLabel: AnyView?
}

extension View {
    public func gaugeStyle(_ style: some GaugeStyle) -> some View {
        styled(by: style) { $0.makeBody(configuration: $1) }
    }
}
