import Foundation

/// A symbol. Without an x or a y it is in the middle of the plot.
public struct PointMark: ChartContent, SingleMark {
    let geometry: MarkGeometry

    public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, y: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .point, x: .value(x.base), y: .value(y.base))
    }

    public init<X: Plottable>(x: PlottableValue<X>, y: CGFloat? = nil) {
        geometry = MarkGeometry(kind: .point, x: .value(x.base), y: .points(y, y))
    }

    public init<Y: Plottable>(x: CGFloat? = nil, y: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .point, x: .points(x, x), y: .value(y.base))
    }
}
