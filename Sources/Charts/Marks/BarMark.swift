import Foundation

/// A bar. Sides that are given in points count from the plot's top leading corner, and nil is the plot's edge.
public struct BarMark: ChartContent, SingleMark {
    let geometry: MarkGeometry

    /// It grows from zero along y, or along x if only that is a number.
    public init<X: Plottable, Y: Plottable>(
        x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(
            kind: .bar, x: .value(x.base, size: width), y: .value(y.base, size: height), stacking: stacking)
    }

    public init<X: Plottable>(
        x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(
            kind: .bar, x: .value(x.base, size: width), y: .points(yStart, yEnd), stacking: stacking)
    }

    public init<Y: Plottable>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>, height: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(
            kind: .bar, x: .points(xStart, xEnd), y: .value(y.base, size: height), stacking: stacking)
    }

    public init<X: Plottable, Y: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(kind: .bar, x: .interval(xStart.base, xEnd.base), y: .value(y.base, size: height))
    }

    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil
    ) {
        geometry = MarkGeometry(kind: .bar, x: .interval(xStart.base, xEnd.base), y: .points(yStart, yEnd))
    }

    public init<X: Plottable, Y: Plottable>(
        x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(kind: .bar, x: .value(x.base, size: width), y: .interval(yStart.base, yEnd.base))
    }

    public init<Y: Plottable>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(kind: .bar, x: .points(xStart, xEnd), y: .interval(yStart.base, yEnd.base))
    }
}
