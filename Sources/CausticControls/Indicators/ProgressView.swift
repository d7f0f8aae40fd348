import CausticDrawing
import CausticViews
import Foundation

/// A bar for progress that is known, and otherwise a wheel that spins on the clock.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let configuration: ProgressViewStyleConfiguration

    public init<Number: BinaryFloatingPoint>(
        value: Number?, total: Number = 1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        configuration = ProgressViewStyleConfiguration(
            fractionCompleted: value.map { total > 0 ? $0.fraction(in: 0...total) : 0 },
            label: AnyView(unlessEmpty: label()),
            currentValueLabel: AnyView(unlessEmpty: currentValueLabel()))
    }

    public var body: some View {
        StyledView(configuration) { configuration in
            if configuration.fractionCompleted == nil {
                CircularProgressViewStyle().makeBody(configuration: configuration)
            } else {
                LinearProgressViewStyle().makeBody(configuration: configuration)
            }
        }
    }
}

extension ProgressView where Label == AnyView, CurrentValueLabel == AnyView {
    /// For a style that builds on the one outside it.
    public init(_ configuration: ProgressViewStyleConfiguration) { self.configuration = configuration }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    public init(@ViewBuilder label: () -> Label) { self.init(value: nil as Double?, label: label) }

    public init<Number: BinaryFloatingPoint>(value: Number?, total: Number = 1, @ViewBuilder label: () -> Label) {
        self.init(value: value, total: total, label: label, currentValueLabel: EmptyView.init)
    }
}

extension ProgressView where Label == EmptyView, CurrentValueLabel == EmptyView {
    public init() { self.init(label: EmptyView.init) }

    public init<Number: BinaryFloatingPoint>(value: Number?, total: Number = 1) {
        self.init(value: value, total: total, label: EmptyView.init)
    }
}

extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
    public init(_ title: LocalizedStringKey) { self.init { Text(title) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol) { self.init { Text(title) } }

    public init<Number: BinaryFloatingPoint>(_ title: LocalizedStringKey, value: Number?, total: Number = 1) {
        self.init(value: value, total: total) { Text(title) }
    }

    @_disfavoredOverload
    public init<Number: BinaryFloatingPoint>(_ title: some StringProtocol, value: Number?, total: Number = 1) {
        self.init(value: value, total: total) { Text(title) }
    }
}

public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ProgressViewStyleConfiguration {
    /// Nil where it is not known.
    public let fractionCompleted: Double?
    public let label, currentValueLabel: AnyView?
}

public struct DefaultProgressViewStyle: ProgressViewStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { ProgressView(configuration) }
}

public struct LinearProgressViewStyle: ProgressViewStyle {
    private let fill: AnyShapeStyle

    public init() { fill = AnyShapeStyle(.tint) }
    public init(tint: Color) { fill = AnyShapeStyle(tint) }

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            configuration.label
            Track(fraction: configuration.fractionCompleted ?? 0, height: 4, fill: fill)
            configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
        }
    }
}

public struct CircularProgressViewStyle: ProgressViewStyle {
    private let fill: AnyShapeStyle

    public init() { fill = AnyShapeStyle(TintOr(.secondary)) }
    public init(tint: Color) { fill = AnyShapeStyle(tint) }

    public func makeBody(configuration: Configuration) -> some View {
        VStack {
            Spinner().foregroundStyle(fill)
            configuration.label.foregroundStyle(ForegroundOr(Color.secondary))
        }
    }
}

private struct Spinner: View {
    private static let spokes = 8
    /// The time in which the darkest spoke moves on by one.
    private static let step = 0.1

    @Environment(\.controlSize) private var size

    var body: some View {
        let diameter: CGFloat = size < .regular ? 14 : size == .regular ? 20 : 37
        TimelineView(.periodic(from: Date(timeIntervalSinceReferenceDate: 0), by: Self.step)) { timeline in
            let steps = (timeline.date.timeIntervalSinceReferenceDate / Self.step).rounded()
            ZStack {
                ForEach(0..<Self.spokes) { age in
                    Capsule().frame(width: diameter * 0.13, height: diameter * 0.33)
                        .opacity(max(0.3, 1 - Double(age) * 0.17))
                        .offset(y: -diameter * 0.335)
                        .rotationEffect(.degrees((steps - Double(age)) * 360 / Double(Self.spokes)))
                }
            }
        }
        .frame(width: diameter, height: diameter)
        .environment(\.layoutDirection, .leftToRight)
    }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
    public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    public static var circular: Self { Self() }
}

extension View {
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        styled(by: style) { $0.makeBody(configuration: $1) }
    }
}
