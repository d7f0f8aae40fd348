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

        fileprivate func resolved(in context: Context) throws -> (Double, RGBA) {
            (location, try color.rgba(in: context))
        }
    }

    public var stops: [Stop]

    public init(stops: [Stop]) { self.stops = stops }

    public init(colors: [Color]) {
        stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(1, colors.count - 1))) }
    }

    public func resolve(in environment: EnvironmentValues) -> LinearGradient {
        LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)
    }

    func paint(_ geometry: GradientPaint.Geometry, _ context: Context) throws -> Paint {
        let shown = try (context.canAnimate ? animated(in: context) : stops.map { try $0.resolved(in: context) })
        return Paint(.gradient(GradientPaint(geometry, stops: shown)))
    }

    /// The last stop stands in for those that the gradient had before, or did not have yet.
    private func animated(in context: Context) throws -> [(Double, RGBA)] {
        typealias Data = AnimatablePair<Double, ColorVector>
        var still = context
        still.canAnimate = false
        let (targets, motions) = (try stops.map { try $0.resolved(in: still) }, context.cell { Kept([Motion<Data>]()) })
        guard let last = targets.last else { return [] }
        let before = motions.value.last?.value
        return (0..<max(targets.count, motions.value.count)).compactMap { index in
            let stop = index < targets.count ? targets[index] : last
            let target = Data(stop.0, ColorVector(stop.1))
            if index == motions.value.count { motions.value.append(Motion(before ?? target)) }
            let shown = motions.value[index].follow(target, with: context.transaction.animation, in: context)
            return shown != target ? (shown.first, shown.second.color) : index < targets.count ? stop : nil
        }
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

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        try gradient.paint(
            .linear(start: context.animated(start, in: frame), end: context.animated(end, in: frame)), context)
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

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        try gradient.paint(
            .radial(
                center: context.animated(center, in: frame), startRadius: context.animated(Double(start)),
                endRadius: context.animated(Double(end)), stretch: CGSize(width: 1, height: 1)),
            context)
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

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        try gradient.paint(
            .radial(
                center: context.animated(center, in: frame), startRadius: context.animated(Double(start)),
                endRadius: context.animated(Double(end)), stretch: frame.size), context)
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

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        try gradient.paint(
            .angular(
                center: context.animated(center, in: frame), start: .radians(context.animated(start.radians)),
                end: .radians(context.animated(end.radians))), context)
    }
}

extension Context {
    fileprivate func animated(_ point: UnitPoint, in frame: CGRect) -> CGPoint {
        UnitPoint(x: animated(Double(point.x)), y: animated(Double(point.y))).in(frame)
    }
}
