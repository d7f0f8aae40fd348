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
