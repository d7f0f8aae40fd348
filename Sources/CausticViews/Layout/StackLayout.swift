import Foundation

public struct HStackLayout: Layout, BuiltInLayout, Sendable {
    public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .horizontal) }

    public var alignment: VerticalAlignment
    public var spacing: CGFloat?

    private var stack: Stack { Stack(guide: alignment.guide, gap: spacing) }

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    public func makeCache(subviews: Subviews) -> _StackCache { _StackCache() }
    public func spacing(subviews: Subviews, cache: inout _StackCache) -> ViewSpacing { stack.spacing(of: subviews) }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache) -> CGSize {
        stack.size(of: subviews, for: proposal, cache: &cache)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache
    ) {
        stack.place(subviews, in: bounds, for: proposal, cache: &cache)
    }
}

public struct VStackLayout: Layout, BuiltInLayout, Sendable {
    public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .vertical) }

    public var alignment: HorizontalAlignment
    public var spacing: CGFloat?

    private var stack: Stack { Stack(guide: alignment.guide, gap: spacing) }

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    public func makeCache(subviews: Subviews) -> _StackCache { _StackCache() }
    public func spacing(subviews: Subviews, cache: inout _StackCache) -> ViewSpacing { stack.spacing(of: subviews) }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache) -> CGSize {
        stack.size(of: subviews, for: proposal, cache: &cache)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache
    ) {
        stack.place(subviews, in: bounds, for: proposal, cache: &cache)
    }
}
