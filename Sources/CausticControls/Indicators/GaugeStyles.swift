import CausticDrawing
import CausticViews
import Foundation

/// A thick bar that fills.
public struct LinearCapacityGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack {
            configuration.label
            configuration.betweenBounds(
                Track(fraction: configuration.value, height: 16, fill: AnyShapeStyle(GaugeFill(color: nil))))
            configuration.currentValueLabel
        }
    }
}

/// A thin bar that fills.
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            configuration.label
            configuration.betweenBounds(
                Track(fraction: configuration.value, height: 6, fill: AnyShapeStyle(GaugeFill())))
            configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
        }
    }
}

/// A bar with a dot on it.
public struct AccessoryLinearGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        let bar = GeometryReader { proxy in
            let center = CGPoint(x: 4 + (proxy.size.width - 8) * configuration.value, y: 4)
            Capsule().marked(at: center, diameter: 8, fill: GaugeFill())
        }
        configuration.betweenBounds(bar.frame(idealWidth: 160).frame(height: 8)).fontWeight(.semibold)
    }
}

/// An open ring with a dot on it.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
    /// The share of a whole turn that the ring covers.
    private static let sweep = 2.0 / 3

    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        let turn = 2 * Double.pi * (0.75 + Self.sweep * (configuration.value - 0.5))
        let radius = (Ring.diameter - Ring.width) / 2
        let dot = CGPoint(x: Ring.diameter / 2 + radius * cos(turn), y: Ring.diameter / 2 + radius * sin(turn))
        let start = 0.75 - Self.sweep / 2
        Ring(start: start, sweep: Self.sweep).marked(
            at: dot, diameter: Ring.width, fill: GaugeFill(turns: start...start + Self.sweep)
        )
        .environment(\.layoutDirection, .leftToRight)
        .ringed(around: configuration.currentValueLabel)
        .overlay(alignment: .bottom) {
            HStack(spacing: 4) {
                configuration.minimumValueLabel ?? configuration.label
                configuration.maximumValueLabel
            }
            .font(.system(size: 11, weight: .medium)).lineLimit(1).minimumScaleFactor(0.6).frame(maxWidth: 40)
        }
    }
}

/// A ring that fills.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        ZStack {
            Ring(start: 0.75, sweep: 1).opacity(0.3)
            Ring(start: 0.75, sweep: configuration.value)
        }
        .foregroundStyle(GaugeFill(turns: 0.75...1.75))
        .ringed(around: configuration.currentValueLabel ?? configuration.label)
    }
}

/// A thick arc. Its angles are in turns, clockwise from three o'clock.
private struct Ring: Shape {
    static let diameter: CGFloat = 58
    static let width: CGFloat = 6

    let start: Double
    var sweep: Double

    var animatableData: Double {
        get { sweep }
        set { sweep = newValue }
    }

    func path(in rect: CGRect) -> Path {
        var arc = Path()
        arc.addRelativeArc(
            center: CGPoint(x: rect.midX, y: rect.midY), radius: (rect.width - Self.width) / 2,
            startAngle: .degrees(360 * start), delta: .degrees(360 * sweep))
        return arc.strokedPath(StrokeStyle(lineWidth: Self.width, lineCap: .round))
    }
}

/// The tint or a colour. A tint that is a `Gradient` runs along the gauge.
private struct GaugeFill: ShapeStyle {
    /// Nil is the accent colour.
    var color: Color? = .primary
    /// For a ring, its angles in turns.
    var turns: ClosedRange<Double>?

    func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
        guard let gradient = environment.tintGradient else {
            return AnyShapeStyle(TintOr(color ?? environment.accentColor))
        }
        guard let turns else {
            return AnyShapeStyle(.linearGradient(gradient, startPoint: .leading, endPoint: .trailing))
        }
        return AnyShapeStyle(
            AngularGradient(
                gradient: gradient, center: .center, startAngle: .degrees(360 * turns.lowerBound),
                endAngle: .degrees(360 * turns.upperBound)))
    }
}

extension Shape {
    /// With a dot, and a gap around that.
    fileprivate func marked(at center: CGPoint, diameter: CGFloat, fill: GaugeFill) -> some View {
        Rectangle().fill(fill).mask {
            ZStack {
                self
                Circle().frame(width: 2 * diameter, height: 2 * diameter).position(center).blendMode(.destinationOut)
                Circle().frame(width: diameter, height: diameter).position(center)
            }
            .foregroundStyle(.black)
        }
    }
}

extension View {
    fileprivate func ringed(around label: AnyView?) -> some View {
        frame(width: Ring.diameter, height: Ring.diameter).overlay {
            label.font(.system(size: 22, weight: .semibold)).lineLimit(1).minimumScaleFactor(0.4)
                .padding(10)
        }
    }
}

extension GaugeStyleConfiguration {
    fileprivate func betweenBounds(_ bar: some View) -> some View {
        HStack {
            minimumValueLabel
            bar
            maximumValueLabel
        }
    }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    public static var automatic: Self { Self() }
    public static var linearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
    public static var accessoryLinearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
    public static var accessoryLinear: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    public static var accessoryCircular: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    public static var accessoryCircularCapacity: Self { Self() }
}
