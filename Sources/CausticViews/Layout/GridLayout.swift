import CausticDrawing
import Foundation

/// Columns share the width as the views of a stack do, and then rows share the height.
public struct GridLayout: Layout, BuiltInLayout, Sendable {
    public struct Cache {
        fileprivate var rows: [[Cell]] = []
        /// The cells that lie in each column alone.
        fileprivate var columns: [[Cell]] = []
        /// Placing the cells needs what measuring them has just found.
        fileprivate var last: (layout: GridLayout, proposal: ProposedViewSize, columns: Tracks, rows: Tracks)?
    }

    fileprivate final class Cell {
        let view: LayoutSubview
        let settings: GridCell
        var span: Range<Int>

        init(view: LayoutSubview, settings: GridCell, span: Range<Int>) {
            self.view = view
            self.settings = settings
            self.span = span
        }

        func sizes(_ axis: Axis) -> Bool { !settings.unsizedAxes.contains(axis: axis) }
    }

    public var alignment: Alignment
    public var horizontalSpacing, verticalSpacing: CGFloat?

    private var columnGap: CGFloat { horizontalSpacing?.finite ?? ViewSpacing.standardGap }

    public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing
        self.verticalSpacing = verticalSpacing
    }

    public func makeCache(subviews: Subviews) -> Cache {
        var rows: [[Cell]] = []
        for view in subviews {
            let settings = view[GridCell.self]
            if settings.row == nil || settings.row !== rows.last?.last?.settings.row { rows.append([]) }
            let start = rows.last?.last?.span.upperBound ?? 0
            rows[rows.count - 1].append(Cell(view: view, settings: settings, span: start..<start + settings.columns))
        }
        var columns = [[Cell]](repeating: [], count: rows.compactMap(\.last?.span.upperBound).max() ?? 0)
        for index in rows.indices where rows[index][0].settings.row == nil { rows[index][0].span = columns.indices }
        for cell in rows.joined() where cell.span.count == 1 { columns[cell.span.lowerBound].append(cell) }
        return Cache(rows: rows, columns: columns)
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        let (columns, rows) = tracks(of: &cache, for: proposal)
        return CGSize(width: columns.total, height: rows.total)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        let (columns, rows) = tracks(of: &cache, for: proposal)
        let columnAlignments = cache.columns.map {
            $0.lazy.compactMap(\.settings.columnAlignment).first ?? alignment.horizontal
        }

        for (index, row) in cache.rows.enumerated() {
            let height = rows.lengths[index]
            let views = row.map {
                $0.view.dimensions(in: ProposedViewSize(width: columns.length(of: $0.span), height: height))
            }
            let vertical = verticalAlignment(of: row)
            let line =
                vertical.guide.kind == .baselines
                ? AlignedExtent(of: views, around: vertical.guide).before
                : ViewDimensions(size: CGSize(width: 0, height: height))[vertical]
            for (cell, view) in zip(row, views) {
                let box = CGRect(
                    origin: bounds.origin + CGPoint(x: columns.starts[cell.span.lowerBound], y: rows.starts[index]),
                    size: CGSize(width: columns.length(of: cell.span), height: height))
                let horizontal = cell.span.count == 1 ? columnAlignments[cell.span.lowerBound] : alignment.horizontal
                let aligned = CGPoint(
                    x: ViewDimensions(size: box.size)[horizontal] - view[horizontal], y: line - view[vertical])
                cell.view.place(
                    at: cell.settings.anchor?.in(box) ?? box.origin + aligned,
                    anchor: cell.settings.anchor ?? .topLeading,
                    proposal: ProposedViewSize(box.size))
            }
        }
    }

    private func tracks(of grid: inout Cache, for proposal: ProposedViewSize) -> (columns: Tracks, rows: Tracks) {
        if let last = grid.last, last.proposal == proposal, last.layout.alignment == alignment,
            last.layout.horizontalSpacing == horizontalSpacing, last.layout.verticalSpacing == verticalSpacing
        {
            return (last.columns, last.rows)
        }
        let columns = columns(of: grid, sharing: proposal.width)
        let rows = rows(of: grid, in: columns, sharing: proposal.height)
        grid.last = (self, proposal, columns, rows)
        return (columns, rows)
    }

    private func verticalAlignment(of row: [Cell]) -> VerticalAlignment {
        row[0].settings.row?.alignment ?? alignment.vertical
    }

    private func columns(of grid: Cache, sharing available: CGFloat?) -> Tracks {
        func width(of cell: Cell, for offer: CGFloat?) -> CGFloat {
            guard cell.sizes(.horizontal) else { return 0 }
            return cell.view.node.length(along: .horizontal, for: ProposedViewSize(width: offer, height: nil))
        }
        let gaps = grid.columns.indices.map { $0 == 0 ? 0 : columnGap }
        var widths = Tracks(grid.columns, gaps: gaps, sharing: available) { cells, offer in
            cells.reduce(0) { max($0, width(of: $1, for: offer)) }
        }
        .lengths
        // A cell that spans columns may widen them into what they have left over.
        var spare = available.map { $0 - widths.reduce(0, +) - gaps.reduce(0, +) }
        for cell in grid.rows.joined() where cell.span.count > 1 {
            let spanned = widths[cell.span].reduce(columnGap * CGFloat(cell.span.count - 1), +)
            let excess = (width(of: cell, for: spare.map { spanned + $0.nonNegative }) - spanned).nonNegative
            for column in cell.span { widths[column] += excess / CGFloat(cell.span.count) }
            spare = spare.map { $0 - excess }
        }
        return Tracks(lengths: widths, gaps: gaps)
    }

    private func rows(of grid: Cache, in columns: Tracks, sharing available: CGFloat?) -> Tracks {
        let spacings = grid.rows.map { $0.reduce(ViewSpacing.zero) { $0.union($1.view.spacing) } }
        let gaps = spacings.indices.map {
            $0 == 0 ? 0 : verticalSpacing?.finite ?? spacings[$0 - 1].distance(to: spacings[$0], along: .vertical)
        }
        return Tracks(grid.rows, gaps: gaps, sharing: available) { row, offer in
            let guide = verticalAlignment(of: row).guide
            var extent = AlignedExtent()
            for cell in row where cell.sizes(.vertical) {
                let proposal = ProposedViewSize(width: columns.length(of: cell.span), height: offer)
                extent.include(cell.view.dimensions(in: proposal), around: guide)
            }
            return extent.length
        }
    }
}

/// A grid's columns, or its rows.
private struct Tracks {
    let lengths: [CGFloat]
    private(set) var starts: [CGFloat] = []
    private(set) var total: CGFloat = 0

    /// Each gap comes before its track.
    init(lengths: [CGFloat], gaps: [CGFloat]) {
        self.lengths = lengths
        for (length, gap) in zip(lengths, gaps) {
            starts.append(total + gap)
            total += gap + length
        }
    }

    init(
        _ tracks: [[GridLayout.Cell]], gaps: [CGFloat], sharing available: CGFloat?,
        length: ([GridLayout.Cell], CGFloat?) -> CGFloat
    ) {
        let shared = available.map { $0 - gaps.reduce(0, +) }
        var offers = Array(repeating: shared?.nonNegative, count: tracks.count)
        if let shared, needsSharing(shared, among: tracks.count) {
            offers = shares(of: shared, among: tracks.count) {
                tracks[$0].lazy.map(\.view.priority).max() ?? 0
            } answer: {
                length(tracks[$0], $1)
            }
        }
        self.init(lengths: zip(tracks, offers).map(length), gaps: gaps)
    }

    func length(of span: Range<Int>) -> CGFloat {
        let last = span.upperBound - 1
        guard span.count > 1 else { return lengths[last] }
        return starts[last].isFinite ? starts[last] - starts[span.lowerBound] + lengths[last] : .infinity
    }
}
