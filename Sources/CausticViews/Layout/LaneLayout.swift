import CausticDrawing
import Foundation

/// The lazy grids' layout. Lanes are the columns of a vertical grid, and lines are its rows.
struct LaneLayout: BuiltInLayout {
    private struct Lane {
        let start, width: CGFloat
        let alignment: Alignment
    }

    private struct Line {
        var cells: [(view: LayoutSubview, lane: Lane)] = []
        var length: CGFloat = 0
    }

    let items: [GridItem]
    /// Where the lanes lie if they do not fill the grid.
    let guide: Guide
    let gap: CGFloat?

    private var across: Axis { guide.axis }
    private var lineGap: CGFloat { gap?.finite ?? ViewSpacing.standardGap }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let (lines, width) = lines(of: subviews, sharing: proposal[across]?.finite)
        return CGSize(
            max(width, proposal[across] ?? 0), along: across,
            across: lines.reduce(0) { $0 + $1.length } + lineGap * CGFloat(max(0, lines.count - 1)))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let (lines, width) = lines(of: subviews, sharing: proposal[across]?.finite)
        let indent =
            ViewDimensions(size: bounds.size)[guide: guide]
            - ViewDimensions(size: CGSize(width: width, height: width))[guide: guide]
        var position: CGFloat = 0
        for line in lines {
            for (view, lane) in line.cells {
                let cell = ViewDimensions(size: CGSize(lane.width, along: across, across: line.length))
                let proposal = ProposedViewSize(cell.size)
                let corner = bounds.origin + CGPoint(indent + lane.start, along: across, across: position)
                view.place(
                    at: corner + cell[lane.alignment] - view.dimensions(in: proposal)[lane.alignment],
                    proposal: proposal)
            }
            position += line.length + lineGap
        }
    }

    private func lines(of subviews: Subviews, sharing available: CGFloat?) -> (lines: [Line], width: CGFloat) {
        let (lanes, width) = lanes(sharing: available, forAtMost: subviews.count)
        var lines: [Line] = []
        var isLineFull = true
        for view in subviews {
            let spans = view.traits.values.section.map { $0.part != .content } ?? false
            if isLineFull || spans { lines.append(Line()) }
            let last = lines.count - 1
            let lane =
                spans ? Lane(start: 0, width: width, alignment: defaultAlignment) : lanes[lines[last].cells.count]
            lines[last].cells.append((view, lane))
            lines[last].length = max(
                lines[last].length,
                view.sizeThatFits(ProposedViewSize(lane.width, along: across, across: nil))[across.other])
            isLineFull = spans || lines[last].cells.count == lanes.count
        }
        return (lines, width)
    }

    private var defaultAlignment: Alignment {
        across == .horizontal
            ? Alignment(horizontal: HorizontalAlignment(rule: guide.rule), vertical: .center)
            : Alignment(horizontal: .center, vertical: VerticalAlignment(rule: guide.rule))
    }

    /// Fixed items come off first. Each of the others in turn is offered an equal share of what is left.
    private func lanes(sharing available: CGFloat?, forAtMost views: Int) -> (lanes: [Lane], width: CGFloat) {
        let items = items.isEmpty ? [GridItem()] : items
        let gaps = items.dropLast().reduce(0) { $0 + $1.gap }
        var remaining = items.reduce((available ?? 0) - gaps) { $0 - ($1.isFixed ? $1.bounds.lowerBound : 0) }
        var sharers = items.count { !$0.isFixed }
        var (lanes, start): ([Lane], CGFloat) = ([], 0)

        for item in items {
            let offer = item.isFixed ? 0 : remaining.nonNegative / CGFloat(sharers)
            var count: CGFloat = 1
            if case .adaptive = item.size {
                count = max(1, ((offer + item.gap) / max(1, item.bounds.lowerBound + item.gap) + 1e-9).rounded(.down))
            }
            let width = ((offer - item.gap * (count - 1)) / count).clamped(to: item.bounds)
            for index in 0..<Int(min(count, CGFloat(max(0, views - lanes.count)))) {
                lanes.append(
                    Lane(
                        start: start + CGFloat(index) * (width + item.gap), width: width,
                        alignment: item.alignment ?? defaultAlignment))
            }
            let taken = count * (width + item.gap) - item.gap
            start += taken + item.gap
            if !item.isFixed { (remaining, sharers) = (remaining - taken, sharers - 1) }
        }
        return (lanes, start - items[items.count - 1].gap)
    }
}

extension GridItem {
    fileprivate var gap: CGFloat { spacing?.finite ?? ViewSpacing.standardGap }
    fileprivate var isFixed: Bool { if case .fixed = size { true } else { false } }

    fileprivate var bounds: ClosedRange<CGFloat> {
        let (minimum, maximum) =
            switch size {
            case .fixed(let width): (width, 0 as CGFloat)
            case .flexible(let minimum, let maximum), .adaptive(let minimum, let maximum): (minimum, maximum)
            }
        let least = minimum.finite?.nonNegative ?? 0
        return least...max(least, maximum.nonNegative)
    }
}
