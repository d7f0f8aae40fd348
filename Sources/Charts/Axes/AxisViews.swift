import CausticDrawing
import CausticViews
import Foundation

/// A tick or a label. The chart's layout gives it its place.
struct AxisItemView: View {
    let item: AxisItem

    var body: some View {
        switch item.part.kind {
        case .gridLine: EmptyView()
        case .tick:
            TickShape(axis: item.axis, lineWidth: item.stroke.lineWidth).stroke(item.lineStyle, style: item.stroke)
                .layoutValue(key: AxisItemKey.self, value: item)
        case .label(let label):
            turned(content(of: label), to: label.orientation).font(item.part.font ?? .caption2)
                .foregroundStyle(item.part.style ?? AnyShapeStyle(Color.secondary))
                .layoutValue(key: AxisItemKey.self, value: item)
        }
    }

    @ViewBuilder private func content(of label: AxisLabel) -> some View {
        switch label.content {
        case .view(let view): VStack(spacing: 0) { view }
        // Names often differ only at their ends.
        case .value: item.format.text(for: item.id.datum).lineLimit(1).truncationMode(.middle)
        case .formatted(let text): text(item.id.datum).lineLimit(1)
        }
    }

    @ViewBuilder private func turned(_ label: some View, to orientation: AxisValueLabelOrientation) -> some View {
        switch orientation {
        case .automatic, .horizontal: label
        case .vertical: label.quarterTurned(clockwise: true)
        case .verticalReversed: label.quarterTurned(clockwise: false)
        }
    }
}

enum AxisItemKey: LayoutValueKey {
    static var defaultValue: AxisItem? { nil }
}

/// Its frame has no thickness. Like a grid line, it starts at the edge of a pixel.
private struct TickShape: Shape {
    let axis: Axis
    let lineWidth: CGFloat

    func path(in rect: CGRect) -> Path {
        let shift = axis == .horizontal ? CGPoint(x: lineWidth / 2, y: 0) : CGPoint(x: 0, y: lineWidth / 2)
        return Path { $0.addLines([rect.origin + shift, CGPoint(x: rect.maxX, y: rect.maxY) + shift]) }
    }
}

/// The lines across a plot.
struct GridLines: View {
    let axis: ChartAxis
    let plot: PlotSpace

    var body: some View {
        ForEach(axis.items.filter { $0.part.isGridLine && !isCrowded($0) }) { item in
            let length = plot.size.length(along: item.axis)
            let position = plot.snapped(axis.scale.position(of: item.coordinate, in: length))
            // One at the far edge stays inside the plot.
            let middle = min(position + item.stroke.lineWidth / 2, length - item.stroke.lineWidth / 2)
            let offset = CGPoint(item.part.offset)
            let start = item.axis == .horizontal ? CGPoint(x: middle, y: 0) : CGPoint(x: 0, y: middle)
            let end =
                item.axis == .horizontal
                ? CGPoint(x: middle, y: plot.size.height) : CGPoint(x: plot.size.width, y: middle)
            OutlineView(
                outline: Segment(start: start + offset, end: end + offset), style: item.lineStyle, stroke: item.stroke,
                plot: plot.size)
        }
    }

    /// Lines between many categories would run together.
    private func isCrowded(_ item: AxisItem) -> Bool {
        item.id.datum.isCategory
            && axis.scale.positions(of: item.interval, in: plot.size.length(along: item.axis)).length < 8
    }
}

extension View {
    /// Turns the view, and the room that it takes too.
    func quarterTurned(clockwise: Bool) -> some View {
        TransposedLayout { VStack(spacing: 0) { self }.rotationEffect(.degrees(clockwise ? 90 : -90)) }
    }
}

private struct TransposedLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let size = subviews.first?.sizeThatFits(transposed(proposal)) ?? .zero
        return CGSize(width: size.height, height: size.width)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews.first?.place(at: bounds.center, anchor: .center, proposal: transposed(proposal))
    }

    private func transposed(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: proposal.height, height: proposal.width)
    }
}
