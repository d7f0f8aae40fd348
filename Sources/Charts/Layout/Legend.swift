import CausticDrawing
import CausticViews
import Foundation

extension View {
    public func chartLegend(_ visibility: Visibility) -> some View {
        chartSettings { $0.legendVisibility = visibility }
    }

    public func chartLegend(
        position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil
    ) -> some View {
        chartSettings { $0.legend = Accessory(position: position, alignment: alignment, spacing: spacing) }
    }

    public func chartLegend<Content: View>(
        position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) -> some View {
        let view = AnyView(VStack(alignment: .leading, content: content))
        return chartSettings {
            $0.legend = Accessory(position: position, alignment: alignment, spacing: spacing, content: view)
        }
    }
}

/// Says which value each style, symbol and line style stands for.
struct Legend: View {
    private static let fewestEntries = 3

    private let looks: Looks

    private let values: [Datum]
    private let isColumn: Bool

    /// It has no content if the legend is hidden or empty.
    static func accessory(for looks: Looks, settings: ChartSettings) -> Accessory {
        guard settings.legendVisibility != .hidden else { return Accessory() }
        var accessory = settings.legend
        let values = DistinctValues(
            looks.style.categories.values + looks.symbol.categories.values + looks.lineStyle.categories.values
                + looks.symbolSize.categories.values)
        if accessory.content == nil, values.count > 0 || looks.style.extent != nil {
            let isColumn = accessory.position == .leading || accessory.position == .trailing
            accessory.content = AnyView(Legend(looks: looks, values: values.values, isColumn: isColumn))
        }
        return accessory
    }

    /// A stack offers it half of the chart, and it names as many values as fit there.
    @ViewBuilder var body: some View {
        if values.count <= Self.fewestEntries {
            entries(atMost: values.count)
        } else {
            ViewThatFits(in: .vertical) {
                ForEach([ChartLimits.legendEntries, 16, 10, 6, Self.fewestEntries], id: \.self) { entries(atMost: $0) }
            }
        }
    }

    private func entries(atMost limit: Int) -> some View {
        let layout = isColumn ? AnyLayout(VStackLayout(alignment: .leading, spacing: 4)) : AnyLayout(FlowLayout())
        return layout {
            ForEach(values.prefix(limit), id: \.self) { value in
                HStack(spacing: 4) {
                    swatch(for: value)
                    ValueFormat.plain.text(for: value)
                }
            }
            if values.count > limit {
                Text(verbatim: "+\(values.count - limit)")
            }
            if let extent = looks.style.extent, extent.isFinite { ramp(over: extent) }
        }
        .font(.caption2).foregroundStyle(Color.secondary).lineLimit(1)
    }

    @ViewBuilder private func swatch(for value: Datum) -> some View {
        let style =
            looks.style.categories.index(of: value).flatMap { _ in looks.style.look(for: value) }
            ?? AnyShapeStyle(.tint)
        let size =
            looks.symbolSize.categories.index(of: value).flatMap { _ in looks.symbolSize.look(for: value) }
            ?? Looks.standardSymbolSize
        if case .shape(let shape)? = looks.symbol.look(for: value) {
            shape.path(in: shape.frame(matching: CGRect(size: size))).fill(style).frame(
                width: size.width, height: size.height)
        } else if let line = looks.lineStyle.look(for: value) {
            Segment(start: .zero, end: CGPoint(x: 18, y: 0)).path.stroke(style, style: line).frame(width: 18, height: 0)
        } else {
            Circle().fill(style).frame(width: size.width, height: size.height)
        }
    }

    /// The styles of numbers or dates, from the least to the greatest.
    private func ramp(over extent: Band) -> some View {
        let steps = 32
        return HStack(spacing: 4) {
            ValueFormat.plain.text(for: looks.style.datum(at: extent.lower))
            HStack(spacing: 0) {
                ForEach(0..<steps) { step in
                    let value = looks.style.datum(at: extent.lower + extent.length * Double(step) / Double(steps - 1))
                    Rectangle().fill(looks.style.look(for: value) ?? AnyShapeStyle(.clear)).frame(width: 3, height: 8)
                }
            }
            .clipShape(Capsule())
            ValueFormat.plain.text(for: looks.style.datum(at: extent.upper))
        }
    }
}

/// Rows that wrap, as words do.
private struct FlowLayout: Layout {
    private static let gap = CGSize(width: 10, height: 4)

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        frames(of: subviews, within: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, frame) in zip(subviews, frames(of: subviews, within: proposal.width)) {
            subview.place(
                at: bounds.origin + frame.origin, proposal: ProposedViewSize(width: proposal.width, height: nil))
        }
    }

    private func frames(of subviews: Subviews, within width: CGFloat?) -> [CGRect] {
        var next = CGPoint.zero
        var bottom: CGFloat = 0
        return subviews.map { subview in
            let size = subview.sizeThatFits(ProposedViewSize(width: width, height: nil))
            if next.x > 0, next.x + size.width > width ?? .infinity {
                next = CGPoint(x: 0, y: bottom + Self.gap.height)
            }
            let frame = CGRect(origin: next, size: size)
            next.x = frame.maxX + Self.gap.width
            bottom = max(bottom, frame.maxY)
            return frame
        }
    }
}
