import CausticDrawing
import CausticImage
import Foundation

/// Colours along a line. As a style it runs from top to bottom.
public struct Gradient: Hashable, ShapeStyle {
    public struct Stop: Hashable, Sendable {
        public var color: Color
        public var location: CGFloat

        public init(color: Color, location: CGFloat) {
            self.color = color
            self.location = location
        }
    }

    /// Where colours are mixed.
    public struct ColorSpace: Hashable, Sendable {
        /// sRGB.
        public static let device = ColorSpace(space: .sRGB)
        /// Oklab, in which equal steps look equal.
        public static let perceptual = ColorSpace(space: .oklab)

        let space: MixingSpace
    }

    /// Painters mix in sRGB, so in another space each span is cut into this many.
    private static let stepsBetweenStops = 64

    public var stops: [Stop]
    var space = MixingSpace.sRGB

    public init(stops: [Stop]) { self.stops = stops }

    public init(colors: [Color]) {
        stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(1, colors.count - 1))) }
    }

    public func resolve(in environment: EnvironmentValues) -> LinearGradient {
        LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)
    }

    public func colorSpace(_ space: ColorSpace) -> AnyGradient {
        var gradient = self
        gradient.space = space.space
        return gradient
    }

    func resolvedStops(in environment: EnvironmentValues) throws -> [GradientPaint.Stop] {
        let own = try stops.map { GradientPaint.Stop(location: $0.location, color: try $0.color.rgba(in: environment)) }
        guard space != .sRGB else { return own }
        let sorted = own.sorted { $0.location < $1.location }
        let steps = zip(sorted, sorted.dropFirst()).flatMap { start, end in
            (0..<Self.stepsBetweenStops).map { step in
                let share = Double(step) / Double(Self.stepsBetweenStops)
                return GradientPaint.Stop(
                    location: start.location.interpolated(towards: end.location, amount: share),
                    color: space.mix(start.color, with: end.color, by: share))
            }
        }
        return steps + sorted.suffix(1)
    }

    fileprivate func style(_ kind: GradientGeometry.Kind, _ numbers: [Double], in context: Context) throws
        -> ResolvedStyle
    {
        let geometry = GradientGeometry(kind: kind, numbers: numbers)
        return ResolvedStyle(.gradient(geometry, stops: try resolvedStops(in: context.environment)))
    }
}

public typealias AnyGradient = Gradient

extension Color {
    /// The colour, a little lighter at the top.
    public var gradient: AnyGradient { Gradient(colors: [lightened, self]) }
}

public struct LinearGradient: View, ShapeStyle, FillingStyle {
    private let gradient: Gradient
    private let start, end: UnitPoint

    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        (self.gradient, start, end) = (gradient, startPoint, endPoint)
    }

    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
    }

    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
    }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        try gradient.style(.linear, [start.x, start.y, end.x, end.y], in: context)
    }
}

public struct RadialGradient: View, ShapeStyle, FillingStyle {
    private let gradient: Gradient
    private let center: UnitPoint
    private let start, end: CGFloat

    public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        (self.gradient, self.center, start, end) = (gradient, center, startRadius, endRadius)
    }

    public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        try gradient.style(.radial, [center.x, center.y, start, end], in: context)
    }
}

/// A radial gradient that is stretched with its frame.
public struct EllipticalGradient: View, ShapeStyle, FillingStyle {
    private let gradient: Gradient
    private let center: UnitPoint
    private let start, end: CGFloat

    public init(
        gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) {
        (self.gradient, self.center, start, end) = (gradient, center, startRadiusFraction, endRadiusFraction)
    }

    public init(
        colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
    ) {
        (gradient, self.center, start, end) = (Gradient(colors: colors), center, startRadiusFraction, endRadiusFraction)
    }

    public init(
        stops: [Gradient.Stop], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) {
        (gradient, self.center, start, end) = (Gradient(stops: stops), center, startRadiusFraction, endRadiusFraction)
    }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        try gradient.style(.elliptical, [center.x, center.y, start, end], in: context)
    }
}

/// Angles run clockwise from the right. Equal ones mean a whole turn.
public struct AngularGradient: View, ShapeStyle, FillingStyle {
    private let gradient: Gradient
    private let center: UnitPoint
    private let start, end: Angle

    public init(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle = .zero) {
        (self.gradient, self.center, start) = (gradient, center, startAngle)
        end = startAngle == endAngle ? startAngle + .degrees(360) : endAngle
    }

    public init(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle)
    }

    public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
    }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        try gradient.style(.angular, [center.x, center.y, start.radians, end.radians], in: context)
    }
}
