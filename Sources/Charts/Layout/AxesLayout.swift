import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// Gives the first subview, the plot, all the room that the ticks and the labels leave.
struct AxesLayout: Layout {
    private struct Arrangement {
        var size: CGSize
        var plot: CGRect
        var plotProposal: ProposedViewSize
        var labels: [PlacedLabel]
        var ticks: [PlacedTick]
    }

    /// For a side that nothing proposes.
    private static let idealPlotSize = CGSize(width: 300, height: 160)
    /// Of the chart's width, for each label of the y axis.
    private static let widestLabelShare: CGFloat = 0.4

    let scales: PerAxis<PositionScale?>

    func makeCache(subviews: Subviews) -> AxisSubviews { AxisSubviews(subviews) }
    func spacing(subviews: Subviews, cache: inout AxisSubviews) -> ViewSpacing { ViewSpacing() }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout AxisSubviews) -> CGSize {
        arrange(subviews, cache, in: proposal).size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout AxisSubviews) {
        let arrangement = arrange(subviews, cache, in: proposal)
        let plot = arrangement.plot.offsetBy(dx: bounds.minX, dy: bounds.minY)
        let nowhere = CGPoint(x: CGFloat.nan, y: .nan)
        subviews.first?.place(at: plot.origin, proposal: arrangement.plotProposal)

        var labels = arrangement.labels
        for index in labels.indices { labels[index].place(beside: plot, on: scales, within: bounds) }
        labels.alignColumns()
        labels.hideCollisions()
        for label in labels {
            subviews[label.subview].place(at: label.isHidden ? nowhere : label.frame.origin, proposal: label.proposal)
        }
        for tick in arrangement.ticks {
            let frame = tick.frame(beside: plot, on: scales)
            subviews[tick.subview].place(
                at: tick.length > 0 ? frame.origin : nowhere, proposal: ProposedViewSize(frame.size))
        }
    }

    private func arrange(_ subviews: Subviews, _ items: AxisSubviews, in proposal: ProposedViewSize) -> Arrangement {
        let arrangement = arrange(subviews, exactly: items, in: proposal)
        guard items.labels.y.contains(where: \.item.isInBand),
            scales.y?.hasRoomForLabels(in: arrangement.plot.height) == false
        else { return arrangement }
        var moved = items
        moved.labels.y = items.labels.y.map {
            $0.item.isInBand
                ? PlacedLabel($0.label, of: $0.item.movedOutOfBand, subview: $0.subview, size: $0.frame.size) : $0
        }
        return arrange(subviews, exactly: moved, in: proposal)
    }

    /// The y axis settles the plot's width, that settles the labels of the x axis, and they settle its height.
    private func arrange(_ subviews: Subviews, exactly items: AxisSubviews, in proposal: ProposedViewSize)
        -> Arrangement
    {
        var insets = EdgeInsets()
        let widest = proposal.width.map { $0 * Self.widestLabelShare }
        let yLabels = items.labels.y.map {
            $0.limited(toWidth: $0.item.isInside ? proposal.width : widest, in: subviews)
        }
        let yTicks = items.ticks.y.measured(against: yLabels)
        insets.makeRoom(for: yLabels, and: yTicks)

        let width =
            proposal.width.map { ($0 - insets.leading - insets.trailing).nonNegative } ?? Self.idealPlotSize.width
        let xLabels = items.labels.x.map { $0.limited(toWidth: $0.widthLimit(on: scales.x, in: width), in: subviews) }
        let xTicks = items.ticks.x.measured(against: xLabels)
        insets.makeRoom(for: xLabels, and: xTicks)

        let height = proposal.height.map { ($0 - insets.top - insets.bottom).nonNegative } ?? Self.idealPlotSize.height
        let plotProposal = ProposedViewSize(width: width, height: height)
        let plot = subviews.first?.sizeThatFits(plotProposal) ?? .zero
        return Arrangement(
            size: CGSize(
                width: plot.width + insets.leading + insets.trailing, height: plot.height + insets.top + insets.bottom),
            plot: CGRect(origin: CGPoint(x: insets.leading, y: insets.top), size: plot), plotProposal: plotProposal,
            labels: xLabels + yLabels, ticks: xTicks + yTicks)
    }
}

/// The ticks and the labels among a layout's subviews, with the labels at their ideal sizes.
struct AxisSubviews {
    var labels = PerAxis<[PlacedLabel]>(x: [], y: [])
    var ticks = PerAxis<[PlacedTick]>(x: [], y: [])

    init(_ subviews: LayoutSubviews) {
        for (index, subview) in subviews.enumerated() {
            guard let item = subview[AxisItemKey.self] else { continue }
            switch item.part.kind {
            case .gridLine: break
            case .tick(let length): ticks[item.axis].append(PlacedTick(subview: index, item: item, rule: length.rule))
            case .label(let label):
                let size = subview.sizeThatFits(.unspecified)
                if size != .zero { labels[item.axis].append(PlacedLabel(label, of: item, subview: index, size: size)) }
            }
        }
    }
}

extension AxisItem {
    /// Where its value meets its edge of the plot.
    func point(on plot: CGRect, scales: PerAxis<PositionScale?>) -> CGPoint {
        let position = scales[axis]?.position(of: coordinate, in: plot.size.length(along: axis)) ?? .nan
        let point =
            switch edge {
            case .top: CGPoint(x: position, y: 0)
            case .bottom: CGPoint(x: position, y: plot.height)
            case .leading: CGPoint(x: 0, y: position)
            case .trailing: CGPoint(x: plot.width, y: position)
            }
        return plot.origin + point + CGPoint(part.offset)
    }
}

extension EdgeInsets {
    fileprivate mutating func makeRoom(for labels: [PlacedLabel], and ticks: [PlacedTick]) {
        for tick in ticks { extend(tick.item.edge, to: tick.length) }
        for label in labels {
            extend(label.item.edge, to: label.reach)
            // The first and the last label of a y axis stick out of the plot.
            guard label.item.axis == .vertical, !label.item.isCentered, !label.item.isInside else { continue }
            extend(.top, to: label.frame.height * label.anchor.y)
            extend(.bottom, to: label.frame.height * (1 - label.anchor.y))
        }
    }

    /// In whole points, so that the plot starts at a pixel.
    private mutating func extend(_ edge: Edge, to length: CGFloat) {
        guard length.isFinite else { return }
        switch edge {
        case .top: top = max(top, length.rounded(.up))
        case .bottom: bottom = max(bottom, length.rounded(.up))
        case .leading: leading = max(leading, length.rounded(.up))
        case .trailing: trailing = max(trailing, length.rounded(.up))
        }
    }
}
