import Foundation

/// A rectangle. Sides that are given in points count from the plot's top leading corner, and nil is the plot's edge.
public struct RectangleMark: ChartContent, SingleMark {
    let geometry: MarkGeometry

    public init<X: Plottable, Y: Plottable>(
        x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(kind: .rectangle, x: .value(x.base, size: width), y: .value(y.base, size: height))
    }

    public init<X: Plottable, Y: Plottable>(
        x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(kind: .rectangle, x: .value(x.base, size: width), y: .interval(yStart.base, yEnd.base))
    }

    public init<X: Plottable>(
        x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(kind: .rectangle, x: .value(x.base, size: width), y: .points(yStart, yEnd))
    }

    public init<X: Plottable, Y: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(kind: .rectangle, x: .interval(xStart.base, xEnd.base), y: .value(y.base, size: height))
    }

    public init<X: Plottable, Y: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(
            kind: .rectangle, x: .interval(xStart.base, xEnd.base), y: .interval(yStart.base, yEnd.base))
    }

    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil
    ) {
        geometry = MarkGeometry(kind: .rectangle, x: .interval(xStart.base, xEnd.base), y: .points(yStart, yEnd))
    }

    public init<Y: Plottable>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>, height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(kind: .rectangle, x: .points(xStart, xEnd), y: .value(y.base, size: height))
    }

    public init<Y: Plottable>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(kind: .rectangle, x: .points(xStart, xEnd), y: .interval(yStart.base, yEnd.base))
    }

    public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        geometry = MarkGeometry(kind: .rectangle, x: .points(xStart, xEnd), y: .points(yStart, yEnd))
    }
}
