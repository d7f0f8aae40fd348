import Foundation

public struct HStack<Content: View>: View, SingleView {
    private let stack: LayoutView

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        stack = LayoutView(layout: HStackLayout(alignment: alignment, spacing: spacing), content: content())
    }

    func node(in context: Context) -> Node { stack.node(in: context) }
}

public struct VStack<Content: View>: View, SingleView {
    private let stack: LayoutView

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        stack = LayoutView(layout: VStackLayout(alignment: alignment, spacing: spacing), content: content())
    }

    func node(in context: Context) -> Node { stack.node(in: context) }
}

public struct ZStack<Content: View>: View, SingleView {
    private let stack: LayoutView

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        stack = LayoutView(layout: ZStackLayout(alignment: alignment), content: content())
    }

    func node(in context: Context) -> Node { stack.node(in: context) }
}

/// A row whose views have their ideal widths. Nothing scrolls, so all of them are made.
public struct LazyHStack<Content: View>: View {
    private let stack: HStack<Content>
    private let alignment: Alignment

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        stack = HStack(alignment: alignment, spacing: spacing, content: content)
        self.alignment = Alignment(horizontal: .center, vertical: alignment)
    }

    public var body: some View {
        stack.fixedSize(horizontal: true, vertical: false).frame(maxHeight: .infinity, alignment: alignment)
    }
}

/// A column whose views have their ideal heights. Nothing scrolls, so all of them are made.
public struct LazyVStack<Content: View>: View {
    private let stack: VStack<Content>
    private let alignment: Alignment

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        stack = VStack(alignment: alignment, spacing: spacing, content: content)
        self.alignment = Alignment(horizontal: alignment, vertical: .center)
    }

    public var body: some View {
        stack.fixedSize(horizontal: false, vertical: true).frame(maxWidth: .infinity, alignment: alignment)
    }
}
