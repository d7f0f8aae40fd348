import Foundation

/// Rows whose cells line up in columns. A view that is not in a `GridRow` spans them all.
public struct Grid<Content: View>: View, SingleView {
    private let grid: LayoutView

    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        let layout = GridLayout(
            alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
        grid = LayoutView(layout: layout, content: content())
    }

    func node(in context: Context) -> Node { grid.node(in: context) }
}

/// Outside a grid, it is a `Group`.
public struct GridRow<Content: View>: View, PrimitiveView {
    private let alignment: VerticalAlignment?
    private let content: Content

    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    package func expand(into children: inout [Child], in context: Context) {
        let row = GridCell.Row(alignment: alignment)
        context.expand(content.withTraits { $0[GridCell.self].row = row }, into: &children)
    }
}

/// What a view tells the grid that it is in.
struct GridCell: LayoutValueKey {
    final class Row {
        let alignment: VerticalAlignment?

        init(alignment: VerticalAlignment?) { self.alignment = alignment }
    }

    static var defaultValue: GridCell { GridCell() }

    var row: Row?
    var columns = 1
    var anchor: UnitPoint?
    var columnAlignment: HorizontalAlignment?
    var unsizedAxes: Axis.Set = []
}

extension View {
    public func gridCellColumns(_ count: Int) -> some View {
        withTraits { $0[GridCell.self].columns = count.clamped(to: 1...1000) }
    }

    public func gridCellAnchor(_ anchor: UnitPoint) -> some View { withTraits { $0[GridCell.self].anchor = anchor } }

    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        withTraits { $0[GridCell.self].columnAlignment = guide }
    }

    /// Along these axes the cell takes the size that the other cells give its column or row.
    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
        withTraits { $0[GridCell.self].unsizedAxes = axes }
    }
}
