import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// A label of an axis, on its way through the layout.
struct PlacedLabel {
    /// A narrower label of a category could not be read.
    private static let narrowestTruncation: CGFloat = 40
    private static let standardSpacing: CGFloat = 4

    let subview: Int
    let item: AxisItem
    let label: AxisLabel
    /// Its point that is next to the value.
    let anchor: UnitPoint
    private(set) var proposal = ProposedViewSize.unspecified
    var frame: CGRect
    var isHidden = false

    /// From the value's point to the label's corner. The spacing moves it away from its anchor.
    private var displacement: CGPoint {
        let horizontal = label.horizontalSpacing ?? (item.isInBand ? 0 : Self.standardSpacing)
        let vertical = label.verticalSpacing ?? (item.isInside ? 2 : Self.standardSpacing)
        return CGPoint(
            x: horizontal * (1 - 2 * anchor.x) - frame.width * anchor.x,
            y: vertical * (1 - 2 * anchor.y) - frame.height * anchor.y)
    }

    /// How far it reaches out from its edge of the plot.
    var reach: CGFloat {
        let box = CGRect(origin: displacement + CGPoint(item.part.offset), size: frame.size)
        return switch item.edge {
        case .top: -box.minY
        case .bottom: box.maxY
        case .leading: -box.minX
        case .trailing: box.maxX
        }
    }

    init(_ label: AxisLabel, of item: AxisItem, subview: Int, size: CGSize) {
        self.subview = subview
        self.item = item
        self.label = label
        anchor = label.anchor ?? item.standardAnchor
        frame = CGRect(size: size)
    }

    /// For a label of the x axis. Nil if it keeps its ideal width.
    func widthLimit(on scale: PositionScale?, in plotWidth: CGFloat) -> CGFloat? {
        guard let room = scale?.positions(of: item.interval, in: plotWidth).length, room.isFinite else { return nil }
        let limit = CGFloat(room).nonNegative - Self.standardSpacing
        return switch label.collisions.method {
        case .truncate: limit.nonNegative
        case .automatic: item.id.datum.isCategory && limit >= Self.narrowestTruncation ? limit : nil
        case .greedy, .disabled: nil
        }
    }

    func limited(toWidth width: CGFloat?, in subviews: LayoutSubviews) -> Self {
        guard let width, frame.width > width else { return self }
        var narrow = self
        narrow.proposal = ProposedViewSize(width: width, height: nil)
        narrow.frame.size = subviews[subview].sizeThatFits(narrow.proposal)
        return narrow
    }

    /// A centred label that would stick out of the chart is moved in, and any other is hidden. So is an inset one that would leave the plot.
    mutating func place(beside plot: CGRect, on scales: PerAxis<PositionScale?>, within chart: CGRect) {
        frame.origin = item.point(on: plot, scales: scales) + displacement
        guard label.collisions.method != .disabled else { return }
        if item.axis == .vertical {
            isHidden = item.isInside && frame.midY > plot.maxY
        } else if anchor.x == 0.5 {
            frame.origin.x = max(min(frame.minX, chart.maxX - frame.width), chart.minX)
        } else {
            isHidden = frame.minX < chart.minX - 0.5 || frame.maxX > chart.maxX + 0.5
        }
    }

    /// What it takes of its axis, with half of the gap that it needs.
    fileprivate var extent: Band {
        let gap = label.collisions.minimumSpacing ?? (item.axis == .horizontal ? Self.standardSpacing - 0.01 : -2)
        let sides = item.axis == .horizontal ? Band(frame.minX, frame.maxX) : Band(frame.minY, frame.maxY)
        return Band(sides.lower - gap / 2, sides.upper + gap / 2)
    }
}

extension AxisItem {
    fileprivate var standardAnchor: UnitPoint {
        let pointsInwards = isInside == (edge == .top || edge == .leading)
        let across: CGFloat = pointsInwards ? 0 : 1
        if axis == .horizontal { return UnitPoint(x: isCentered || preset == .aligned ? 0.5 : 0, y: across) }
        return UnitPoint(x: across, y: isCentered || !isInside ? 0.5 : 0)
    }
}

extension [PlacedLabel] {
    /// The labels that are made by the same line of code.
    private var runs: [[Int]] {
        var keys = DistinctValues<[Int]>()
        var runs: [[Int]] = []
        for (index, label) in enumerated() where !label.isHidden && label.frame.isFinite {
            let item = label.item
            let run = keys.insert([item.axis == .horizontal ? 0 : 1, item.id.group, item.id.part])
            if run == runs.count { runs.append([]) }
            runs[run].append(index)
        }
        return runs
    }

    /// Lines up the labels of a y axis that ask for it.
    mutating func alignColumns() {
        for run in runs where self[run[0]].item.axis == .vertical {
            let column = run.reduce(CGRect.null) { $0.union(self[$1].frame) }
            for index in run {
                guard let alignment = self[index].label.alignment else { continue }
                self[index].frame.origin.x = column.minX + (column.width - self[index].frame.width) * alignment.anchor.x
            }
        }
    }

    mutating func hideCollisions() {
        for run in runs {
            let first = self[run[0]]
            switch first.label.collisions.method {
            case .disabled, .truncate: break
            case .automatic where first.item.isEvenlySpaced && run.allSatisfy({ self[$0].anchor == first.anchor }):
                thinEvenly(run)
            case .automatic, .greedy: thinGreedily(run)
            }
        }
    }

    private mutating func thinEvenly(_ run: [Int]) {
        let extents = run.map { self[$0].extent }
        func fits(every step: Int) -> Bool {
            stride(from: step, to: run.count, by: step).allSatisfy { !extents[$0].overlaps(extents[$0 - step]) }
        }
        let step = (1...run.count).first(where: fits) ?? 1
        for (ordinal, index) in run.enumerated() { self[index].isHidden = !ordinal.isMultiple(of: step) }
    }

    private mutating func thinGreedily(_ run: [Int]) {
        var taken: [Band] = []
        for index in run.sorted(by: { self[$0].label.collisions.priority > self[$1].label.collisions.priority }) {
            let extent = self[index].extent
            self[index].isHidden = taken.contains { $0.overlaps(extent) }
            if !self[index].isHidden { taken.append(extent) }
        }
    }
}

extension Band {
    fileprivate func overlaps(_ other: Band) -> Bool { lower < other.upper && other.lower < upper }
}

extension Alignment {
    var anchor: UnitPoint {
        UnitPoint(
            x: horizontal == .leading ? 0 : horizontal == .trailing ? 1 : 0.5,
            y: vertical == .top ? 0 : vertical == .bottom ? 1 : 0.5)
    }
}
