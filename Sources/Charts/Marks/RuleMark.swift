import Foundation

/// A horizontal or vertical line. Without a start and an end it crosses the plot.
public struct RuleMark: ChartContent, SingleMark {
    let geometry: MarkGeometry

    public init<Y: Plottable>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .rule(along: .horizontal), x: .points(xStart, xEnd), y: .value(y.base))
    }

    public init<X: Plottable, Y: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
        geometry = MarkGeometry(
            kind: .rule(along: .horizontal), x: .interval(xStart.base, xEnd.base), y: .value(y.base))
    }

    public init<X: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: CGFloat? = nil) {
        geometry = MarkGeometry(kind: .rule(along: .horizontal), x: .interval(xStart.base, xEnd.base), y: .points(y, y))
    }

    public init<X: Plottable>(x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        geometry = MarkGeometry(kind: .rule(along: .vertical), x: .value(x.base), y: .points(yStart, yEnd))
    }

    public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .rule(along: .vertical), x: .value(x.base), y: .interval(yStart.base, yEnd.base))
    }

    public init<Y: Plottable>(x: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .rule(along: .vertical), x: .points(x, x), y: .interval(yStart.base, yEnd.base))
    }
}
