/// One point of an area. The points of a series are joined in their order, and one that is not finite leaves a gap.
public struct AreaMark: ChartContent, SingleMark {
    let geometry: MarkGeometry

    public init<X: Plottable, Y: Plottable>(
        x: PlottableValue<X>, y: PlottableValue<Y>, stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(kind: .area, x: .value(x.base), y: .value(y.base), stacking: stacking)
    }

    public init<X: Plottable, Y: Plottable, S: Plottable>(
        x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>, stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(
            kind: .area, x: .value(x.base), y: .value(y.base), stacking: stacking, series: series.base.datum)
    }

    public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .area, x: .value(x.base), y: .interval(yStart.base, yEnd.base))
    }

    public init<X: Plottable, Y: Plottable, S: Plottable>(
        x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, series: PlottableValue<S>
    ) {
        geometry = MarkGeometry(
            kind: .area, x: .value(x.base), y: .interval(yStart.base, yEnd.base), series: series.base.datum)
    }

    public init<X: Plottable, Y: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .area, x: .interval(xStart.base, xEnd.base), y: .value(y.base))
    }

    public init<X: Plottable, Y: Plottable, S: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>
    ) {
        geometry = MarkGeometry(
            kind: .area, x: .interval(xStart.base, xEnd.base), y: .value(y.base), series: series.base.datum)
    }
}
