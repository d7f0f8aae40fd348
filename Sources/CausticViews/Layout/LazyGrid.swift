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

/// Views that fill the columns row by row. Nothing scrolls, so all of them are made.
public struct LazyVGrid<Content: View>: View, SingleView {
    private let grid: LayoutView

    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        grid = LayoutView(layout: LaneLayout(items: columns, guide: alignment.guide, gap: spacing), content: content())
    }

    func node(in context: Context) -> Node { grid.node(in: context) }
}

/// Views that fill the rows column by column. Nothing scrolls, so all of them are made.
public struct LazyHGrid<Content: View>: View, SingleView {
    private let grid: LayoutView

    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        grid = LayoutView(layout: LaneLayout(items: rows, guide: alignment.guide, gap: spacing), content: content())
    }

    func node(in context: Context) -> Node { grid.node(in: context) }
}
