import CausticDrawing
import CausticViews
import Foundation

/// Grid lines, ticks and labels for some values of an axis.
public struct AxisMarks<Content: AxisMark>: AxisContent {
    public let _marks: [_AxisMarks]

    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, @AxisMarkBuilder content: @escaping (AxisValue) -> Content
    ) {
        _marks = [_AxisMarks(preset: preset, position: position, values: values) { content($0)._parts }]
    }

    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, @AxisMarkBuilder content: @escaping () -> Content
    ) {
        self.init(preset: preset, position: position, values: values, content: { _ in return content() })
    }

    public init<Value: Plottable>(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [Value],
        @AxisMarkBuilder content: @escaping (AxisValue) -> Content
    ) {
        self.init(preset: preset, position: position, values: AxisMarkValues(values), content: content)
    }

    public init<Value: Plottable>(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [Value],
        @AxisMarkBuilder content: @escaping () -> Content
    ) {
        self.init(preset: preset, position: position, values: AxisMarkValues(values), content: content)
    }
}

// These have the standard grid line, tick and label.
extension AxisMarks where Content == Never {
    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, stroke: StrokeStyle? = nil
    ) {
        self.init(label: AxisValueLabel(), preset: preset, position: position, values: values, stroke: stroke)
    }

    public init<Value: Plottable>(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [Value],
        stroke: StrokeStyle? = nil
    ) {
        self.init(preset: preset, position: position, values: AxisMarkValues(values), stroke: stroke)
    }

    public init<Format: FormatStyle & Sendable>(
        format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, stroke: StrokeStyle? = nil
    ) where Format.FormatInput: Plottable & Sendable, Format.FormatOutput == String {
        self.init(
            label: AxisValueLabel(format: format), preset: preset, position: position, values: values, stroke: stroke)
    }

    public init<Value: Plottable, Format: FormatStyle & Sendable>(
        format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [Value],
        stroke: StrokeStyle? = nil
    ) where Format.FormatInput: Plottable & Sendable, Format.FormatOutput == String {
        self.init(format: format, preset: preset, position: position, values: AxisMarkValues(values), stroke: stroke)
    }

    package init(
        label: AxisValueLabel<Never>, preset: AxisMarkPreset, position: AxisMarkPosition, values: AxisMarkValues,
        stroke: StrokeStyle?
    ) {
        let tick = _AxisPart(kind: .tick(.onlyBesideLabel), stroke: stroke)
        let parts = AxisGridLine(stroke: stroke)._parts + [tick] + label._parts
        _marks = [_AxisMarks(preset: preset, position: position, values: values) { _ in parts }]
    }
}
