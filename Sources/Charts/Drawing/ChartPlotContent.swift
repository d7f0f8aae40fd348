import CausticDrawing
import CausticViews
import Foundation

/// A chart's grid lines, marks and annotations.
public struct ChartPlotContent: View {
    let model: ChartModel
    @Environment(\.displayScale) private var displayScale

    init(model: ChartModel) { self.model = model }

    public var body: some View {
        GeometryReader { geometry in
            let plot = PlotSpace(model, size: geometry.size, displayScale: displayScale) {
                geometry.bounds(of: .named(ChartView.spaceName))
            }
            Color.clear.anchorPreference(key: ChartProxyKey.self, value: .bounds) {
                ChartProxy(plotAreaFrame: $0, plotSize: plot.size, model: model)
            }
            if let axis = model.axes.y { GridLines(axis: axis, plot: plot) }
            if let axis = model.axes.x { GridLines(axis: axis, plot: plot) }
            let content = Drawing(of: model.marks, in: plot).view
            if let window = scrolledWindow(in: plot.size) { content.clipShape(Path(window)) } else { content }
        }
    }

    /// Marks that have been scrolled away are cut off, but only along the axis that scrolls.
    private func scrolledWindow(in size: CGSize) -> CGRect? {
        let margins = PerAxis<CGFloat> { model.axes[$0]?.isScrolled == true ? 0 : 1000 }
        return margins.x > 0 && margins.y > 0 ? nil : CGRect(size: size).insetBy(dx: -margins.x, dy: -margins.y)
    }
}
