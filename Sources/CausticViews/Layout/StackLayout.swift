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
        stack.size(of: subviews, for: proposal)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache
    ) {
        stack.place(subviews, in: bounds, for: proposal)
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
        stack.size(of: subviews, for: proposal)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache
    ) {
        stack.place(subviews, in: bounds, for: proposal)
    }
}

/// Subviews remember their own sizes, so this is empty, and one serves for any subviews.
public struct _StackCache: Sendable {}

/// Views one after another, with a guide of each on one line.
private struct Stack {
    let guide: Guide
    let gap: CGFloat?

    private var axis: Axis { guide.axis.other }

    func spacing(of subviews: LayoutSubviews) -> ViewSpacing {
        guard let first = subviews.first, let last = subviews.last else { return .zero }
        let isRow = axis == .horizontal
        return subviews.reduce(ViewSpacing.zero) { $0.union($1.spacing, edges: isRow ? .vertical : .horizontal) }
            .union(first.spacing, edges: isRow ? .leading : .top).union(
                last.spacing, edges: isRow ? .trailing : .bottom
            )
            .withoutBareEdges
    }

    func size(of subviews: LayoutSubviews, for proposal: ProposedViewSize) -> CGSize {
        let gaps = gaps(between: subviews).reduce(0, +)
        let views = zip(subviews, proposals(for: subviews, from: proposal, less: gaps)).map { $0.dimensions(in: $1) }
        return CGSize(
            views.reduce(gaps) { $0 + $1.size[axis] }, along: axis,
            across: AlignedExtent(of: views, around: guide).length)
    }

    func place(_ subviews: LayoutSubviews, in bounds: CGRect, for proposal: ProposedViewSize) {
        // A stack at its ideal thickness offers that thickness, which is how views come to be equally tall or wide.
        let proposal = ProposedViewSize(
            proposal[axis], along: axis, across: proposal[axis.other] ?? bounds.size[axis.other])
        let gaps = gaps(between: subviews)
        let proposals = proposals(for: subviews, from: proposal, less: gaps.reduce(0, +))
        let views = zip(subviews, proposals).map { $0.dimensions(in: $1) }
        let line = bounds.origin[axis.other] + AlignedExtent(of: views, around: guide).before
        var position = bounds.origin[axis]
        for (index, view) in views.enumerated() {
            position += gaps[index]
            subviews[index].place(
                at: CGPoint(position, along: axis, across: line - view[guide: guide]), proposal: proposals[index])
            position += view.size[axis]
        }
    }

    /// The one before each subview.
    private func gaps(between subviews: LayoutSubviews) -> [CGFloat] {
        subviews.indices.map {
            $0 == 0 ? 0 : gap?.finite ?? subviews[$0 - 1].spacing.distance(to: subviews[$0].spacing, along: axis)
        }
    }

    private func proposals(for subviews: LayoutSubviews, from proposal: ProposedViewSize, less gaps: CGFloat)
        -> [ProposedViewSize]
    {
        func proposing(_ length: CGFloat?) -> ProposedViewSize {
            ProposedViewSize(length, along: axis, across: proposal[axis.other])
        }
        return offers(
            sharing: proposal[axis].map { $0 - gaps }, among: subviews.count, priority: { subviews[$0].priority },
            answer: { subviews[$0].sizeThatFits(proposing($1))[axis] }
        )
        .map(proposing)
    }
}
