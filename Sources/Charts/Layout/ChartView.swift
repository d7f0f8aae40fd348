import CausticViews
import Foundation

/// A chart's plot, with its axes, their titles and the legend around it.
struct ChartView: View {
    static let spaceName = "Charts.chart"

    let model: ChartModel

    var body: some View {
        let settings = model.settings
        let yEdge = model.axes.y?.items.first?.edge ?? .trailing
        plotWithAxes
            .attaching(title(of: .horizontal), defaultPosition: .bottom, alignment: .leading, spacing: 4)
            .attaching(
                title(of: .vertical), defaultPosition: .top, alignment: yEdge == .leading ? .leading : .trailing,
                spacing: 4
            )
            .attaching(
                Legend.accessory(for: model.looks, settings: settings), defaultPosition: .bottom,
                alignment: .topLeading, spacing: 8
            )
            .coordinateSpace(name: Self.spaceName)
    }

    private var plotWithAxes: some View {
        let items = ((model.axes.x?.items ?? []) + (model.axes.y?.items ?? [])).filter { !$0.part.isGridLine }
        return AxesLayout(scales: PerAxis { model.axes[$0]?.scale }) {
            ZStack {
                let content = ChartPlotContent(model: model)
                if let style = model.settings.plotStyle { style(content) } else { content }
            }
            ForEach(items) { AxisItemView(item: $0) }
        }
    }

    /// One that is beside the plot is turned to run along it.
    private func title(of axis: Axis) -> Accessory {
        var title = model.settings.axes[axis].title
        guard let content = title.content?.font(.caption2).foregroundStyle(Color.secondary) else { return title }
        guard title.position == .leading || title.position == .trailing else {
            title.content = AnyView(content)
            return title
        }
        title.content = AnyView(content.quarterTurned(clockwise: title.position == .trailing))
        title.alignment = title.alignment ?? .center
        return title
    }
}

extension View {
    /// The alignment and the spacing are for an accessory that has none of its own.
    fileprivate func attaching(
        _ accessory: Accessory, defaultPosition: AnnotationPosition, alignment: Alignment, spacing: CGFloat
    ) -> some View {
        let position = accessory.position.or(defaultPosition)
        let spacing = accessory.spacing ?? spacing
        let corner: Alignment? =
            position.vertical == 0 || position.horizontal == 0 ? nil : position.horizontal < 0 ? .leading : .trailing
        let alignment = accessory.alignment ?? corner ?? alignment
        let layout =
            if position.vertical != 0 {
                AnyLayout(VStackLayout(alignment: alignment.horizontal, spacing: spacing))
            } else if position.horizontal != 0 {
                AnyLayout(HStackLayout(alignment: alignment.vertical, spacing: spacing))
            } else {
                AnyLayout(ZStackLayout(alignment: alignment))
            }
        let comesFirst = position.vertical < 0 || position.vertical == 0 && position.horizontal < 0
        let content = accessory.content
        return layout {
            if comesFirst { content }
            self
            if !comesFirst { content }
        }
    }
}
