import CausticDrawing
import CausticViews
import Foundation

public struct DatePickerComponents: OptionSet, Sendable {
    public static let hourAndMinute = Self(rawValue: 1)
    public static let date = Self(rawValue: 2)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// Shows a date, in the environment's locale, calendar and time zone.
public struct DatePicker<Label: View>: View {
    public typealias Components = DatePickerComponents

    @Environment(\.controls.datePicker) private var kind
    private let selection: Binding<Date>
    private let range: ClosedRange<Date>
    private let components: DatePickerComponents
    private let label: Label

    public init(
        selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...Date.distantFuture,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
    ) {
        let start = (range as? ClosedRange<Date>)?.lowerBound ?? (range as? PartialRangeFrom<Date>)?.lowerBound
        let end = (range as? ClosedRange<Date>)?.upperBound ?? (range as? PartialRangeThrough<Date>)?.upperBound
        self.selection = selection
        self.range =
            min(start ?? .distantPast, end ?? .distantFuture)...(end ?? max(start ?? .distantPast, .distantFuture))
        components = displayedComponents
        self.label = label()
    }

    public var body: some View {
        switch kind {
        case .compact:
            LabeledRow(label: AnyView(label)) { pills(for: components) }.compactInRow()
        case .graphical:
            VStack(spacing: 8) {
                if components.contains(.date) { MonthGrid(selection: selection, chosen: date, range: range) }
                if components.contains(.hourAndMinute) {
                    LabeledRow(label: AnyView(Text("Time"))) { pills(for: .hourAndMinute) }.padding(.horizontal, 8)
                }
            }
        case .wheel:
            LabeledRow(label: AnyView(label)) { DateWheels(date: date, components: components).frame(width: 320) }
        }
    }

    private var date: Date { min(max(selection.wrappedValue, range.lowerBound), range.upperBound) }

    private func pills(for components: DatePickerComponents) -> some View {
        HStack(spacing: 4) {
            Group {
                if components.contains(.date) {
                    Text(date, format: Date.FormatStyle(date: .abbreviated, time: .omitted))
                }
                if components.contains(.hourAndMinute) {
                    Text(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
                }
            }
            .fixedSize().padding(.horizontal, 11).frame(minHeight: 34)
            .background(Color.tertiaryFill, in: .rect(cornerRadius: 8))
        }
        .font(.body)
        .dimmedWhenDisabled()
    }
}

extension DatePicker where Label == Text {
    public init(
        _ title: LocalizedStringKey, selection: Binding<Date>,
        in range: some RangeExpression<Date> = Date.distantPast...Date.distantFuture,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>,
        in range: some RangeExpression<Date> = Date.distantPast...Date.distantFuture,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
    }
}

/// One of the library's own styles.
public protocol DatePickerStyle {}

enum DatePickerKind {
    case compact, graphical, wheel
}

private protocol BuiltInDatePickerStyle: DatePickerStyle {
    var kind: DatePickerKind { get }
}

public struct CompactDatePickerStyle: DatePickerStyle, BuiltInDatePickerStyle {
    fileprivate let kind = DatePickerKind.compact

    public init() {}
}

public struct GraphicalDatePickerStyle: DatePickerStyle, BuiltInDatePickerStyle {
    fileprivate let kind = DatePickerKind.graphical

    public init() {}
}

public struct WheelDatePickerStyle: DatePickerStyle, BuiltInDatePickerStyle {
    fileprivate let kind = DatePickerKind.wheel

    public init() {}
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
    public static var automatic: Self { Self() }
    public static var compact: Self { Self() }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
    public static var graphical: Self { Self() }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
    public static var wheel: Self { Self() }
}

extension View {
    public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
        setting(\.controls.datePicker, to: (style as? any BuiltInDatePickerStyle)?.kind, for: "a DatePickerStyle")
    }
}
