import CausticDrawing
import CausticViews
import Foundation

/// Shows where a value lies in a range. A tap at a point moves it there.
public struct Slider<Label: View, ValueLabel: View>: View {
    private let fraction: Binding<Double>
    private let onEditingChanged: (Bool) -> Void
    private let label: Label
    private let minimum, maximum: ValueLabel

    public init<Number: BinaryFloatingPoint>(
        value: Binding<Number>, in bounds: ClosedRange<Number> = 0...1, step: Number? = nil,
        @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
        @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        fraction = Binding {
            value.wrappedValue.fraction(in: bounds)
        } set: { fraction in
            var distance = Number(fraction) * (bounds.upperBound - bounds.lowerBound)
            if let step, step > 0 { distance = (distance / step).rounded() * step }
            value.wrappedValue = min(bounds.lowerBound + distance, bounds.upperBound)
        }
        self.onEditingChanged = onEditingChanged
        self.label = label()
        minimum = minimumValueLabel()
        maximum = maximumValueLabel()
    }

    public init<Number: BinaryFloatingPoint>(
        value: Binding<Number>, in bounds: ClosedRange<Number> = 0...1, step: Number? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
        maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
    ) {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
            maximumValueLabel: { maximumValueLabel }, onEditingChanged: onEditingChanged)
    }

    public var body: some View {
        HStack {
            minimum
            track.named(by: label).tapTarget(action: move)
            maximum
        }
        .compactInRow()
    }

    private var track: some View {
        let shown = fraction.wrappedValue
        return GeometryReader { proxy in
            let start = max(0, proxy.size.width - Knob.diameter) * shown
            ZStack(alignment: .leading) {
                Capsule().fill(Color.fill).frame(height: 4)
                Capsule().fill(.tint).frame(width: start + Knob.diameter / 2, height: 4)
                Knob().offset(x: start)
            }
            .fillingProposal()
        }
        .frame(idealWidth: 160)
        .frame(height: 31)
        .dimmedWhenDisabled()
    }

    private func move(to tap: TapEvent) {
        let inset = min(Knob.diameter, tap.size.width) / 2
        onEditingChanged(true)
        withAnimation(.control) { fraction.wrappedValue = tap.location.x.fraction(in: inset...tap.size.width - inset) }
        onEditingChanged(false)
    }
}

extension Slider where ValueLabel == EmptyView {
    @_disfavoredOverload
    public init<Number: BinaryFloatingPoint>(
        value: Binding<Number>, in bounds: ClosedRange<Number> = 0...1, step: Number? = nil,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) {
        self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }

    public init<Number: BinaryFloatingPoint>(
        value: Binding<Number>, in bounds: ClosedRange<Number> = 0...1, step: Number? = nil,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: EmptyView.init,
            maximumValueLabel: EmptyView.init, onEditingChanged: onEditingChanged)
    }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
    public init<Number: BinaryFloatingPoint>(
        value: Binding<Number>, in bounds: ClosedRange<Number> = 0...1, step: Number? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: EmptyView.init, onEditingChanged: onEditingChanged)
    }
}
