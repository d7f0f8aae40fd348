/// One point of a line. The points of a series are joined in their order, and one that is not finite leaves a gap.
public struct LineMark: ChartContent, SingleMark {
    let geometry: MarkGeometry

    public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, y: PlottableValue<Y>) {
        geometry = MarkGeometry(kind: .line, x: .value(x.base), y: .value(y.base))
    }

    public init<X: Plottable, Y: Plottable, S: Plottable>(
        x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>
    ) {
        geometry = MarkGeometry(kind: .line, x: .value(x.base), y: .value(y.base), series: series.base.datum)
    }
}
