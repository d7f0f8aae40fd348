/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Sendable {
    public enum Size: Sendable {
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

/// A group with a header and a footer, which in a lazy grid have lines of their own.
public struct Section<Parent: View, Content: View, Footer: View>: View {
    private let header: Parent
    private let content: Content
    private let footer: Footer

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent = { EmptyView() },
        @ViewBuilder footer: () -> Footer = { EmptyView() }
    ) {
        (self.header, self.content, self.footer) = (header(), content(), footer())
    }

    public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(content: content) { header }
    }

    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: Text(title), content: content)
    }

    public var body: some View {
        header.layoutValue(key: SpansAllLanes.self, value: true)
        content
        footer.layoutValue(key: SpansAllLanes.self, value: true)
    }
}

enum SpansAllLanes: LayoutValueKey {
    static let defaultValue = false
}
