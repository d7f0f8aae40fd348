import Foundation

/// A slice of a pie or a donut. Slices follow each other clockwise from the top.
public struct SectorMark: ChartContent, SingleMark {
    let angle: PlotValue
    let innerRadius: MarkDimension
    let outerRadius: MarkDimension
    let angularInset: CGFloat?

    var geometry: MarkGeometry { MarkGeometry(kind: .sector(self)) }

    /// An inner radius is relative to the outer one. `angularInset` is in points, on each straight side.
    public init<Value: Plottable>(
        angle: PlottableValue<Value>, innerRadius: MarkDimension = .automatic, outerRadius: MarkDimension = .automatic,
        angularInset: CGFloat? = nil
    ) {
        self.angle = angle.base
        self.innerRadius = innerRadius
        self.outerRadius = outerRadius
        self.angularInset = angularInset
    }
}
