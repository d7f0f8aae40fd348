import Foundation

/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Sendable {
    @nonexhaustive public enum Size: Sendable {
        case fixed(CGFloat)
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        /// As many as fit in the room of one flexible item.
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public var size: Size
    /// The gap after the item.
    public var spacing: CGFloat?
    public var alignment: Alignment?

    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }
}

/// Views that fill the columns row by row. In a scroll view, it makes only those that can be seen.
public struct LazyVGrid<Content: View>: View, SingleView {
    private let grid: LazyRows

    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        let layout = LaneLayout(items: columns, guide: alignment.guide, gap: spacing)
        grid = LazyRows(.vertical, content: content()) { LayoutView(layout: layout, content: $0) }
    }

    func node(in context: Context) -> Node { grid.node(in: context) }
}

/// Views that fill the rows column by column. In a scroll view, it makes only those that can be seen.
public struct LazyHGrid<Content: View>: View, SingleView {
    private let grid: LazyRows

    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        let layout = LaneLayout(items: rows, guide: alignment.guide, gap: spacing)
        grid = LazyRows(.horizontal, content: content()) { LayoutView(layout: layout, content: $0) }
    }

    func node(in context: Context) -> Node { grid.node(in: context) }
}
