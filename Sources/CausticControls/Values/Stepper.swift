import CausticDrawing
import CausticViews

/// A label with buttons for less and for more, which a tap knows as "Decrement" and "Increment".
public struct Stepper<Label: View>: View {
    private let label: Label
    private let onIncrement, onDecrement: (() -> Void)?
    private let onEditingChanged: (Bool) -> Void

    /// A button with no action is disabled.
    public init(
        @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        self.onIncrement = onIncrement
        self.onDecrement = onDecrement
        self.onEditingChanged = onEditingChanged
    }

    public init<Number: Strideable>(
        value: Binding<Number>, in bounds: ClosedRange<Number>? = nil, step: Number.Stride = 1,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        func action(by step: Number.Stride, upTo end: Number?) -> (() -> Void)? {
            guard value.wrappedValue != end else { return nil }
            return {
                let next = value.wrappedValue.advanced(by: step)
                value.wrappedValue = bounds.map { min(max(next, $0.lowerBound), $0.upperBound) } ?? next
            }
        }
        self.init(
            label: label, onIncrement: action(by: step, upTo: bounds?.upperBound),
            onDecrement: action(by: -step, upTo: bounds?.lowerBound), onEditingChanged: onEditingChanged)
    }

    public init(
        onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: @escaping (Bool) -> Void = { _ in },
        @ViewBuilder label: () -> Label
    ) {
        self.init(label: label, onIncrement: onIncrement, onDecrement: onDecrement, onEditingChanged: onEditingChanged)
    }

    public var body: some View {
        LabeledRow(label: AnyView(label)) {
            HStack(spacing: 0) {
                button("minus", action: onDecrement).accessibilityLabel("Decrement")
                Hairline(axis: .vertical).frame(height: 18)
                button("plus", action: onIncrement).accessibilityLabel("Increment")
            }
            .frame(width: 94, height: 32)
            .background(Color.tertiaryFill, in: .rect(cornerRadius: 8))
        }
        .compactInRow()
    }

    private func button(_ symbol: String, action: (() -> Void)?) -> some View {
        Image(systemName: symbol).font(.body).foregroundStyle(Color.primary).fillingProposal().dimmedWhenDisabled()
            .tapTarget { _ in
                onEditingChanged(true)
                action?()
                onEditingChanged(false)
            }
            .disabled(action == nil)
    }
}

extension Stepper where Label == Text {
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(onIncrement: onIncrement, onDecrement: onDecrement, onEditingChanged: onEditingChanged) {
            Text(title)
        }
    }

    public init(
        _ title: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    public init<Number: Strideable>(
        _ title: LocalizedStringKey, value: Binding<Number>, in bounds: ClosedRange<Number>? = nil,
        step: Number.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    @_disfavoredOverload
    public init<Number: Strideable>(
        _ title: some StringProtocol, value: Binding<Number>, in bounds: ClosedRange<Number>? = nil,
        step: Number.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }
}
