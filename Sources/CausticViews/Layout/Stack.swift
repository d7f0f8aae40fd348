import Foundation

/// What a stack last offered its subviews, which placing them then needs again.
public struct _StackCache: Sendable {
    /// Its subviews are only compared.
    fileprivate struct Offers: @unchecked Sendable {
        let subviews: LayoutSubviews
        let proposal: ProposedViewSize
        let gap: CGFloat?
        let axis: Axis
        let lengths: [CGFloat]
    }

    fileprivate var last: Offers?
}

/// Views one after another, with a guide of each on one line.
struct Stack {
    let guide: Guide
    let gap: CGFloat?

    private var axis: Axis { guide.axis.other }

    func spacing(of subviews: LayoutSubviews) -> ViewSpacing {
        let children = subviews.children
        guard let first = children.first, let last = children.last else { return .zero }
        let isRow = axis == .horizontal
        var spacing = ViewSpacing.zero
        for child in children { spacing.formUnion(child.node.spacing, edges: isRow ? .vertical : .horizontal) }
        spacing.formUnion(first.node.spacing, edges: isRow ? .leading : .top)
        spacing.formUnion(last.node.spacing, edges: isRow ? .trailing : .bottom)
        return spacing.withoutBareEdges
    }

    func size(of subviews: LayoutSubviews, for proposal: ProposedViewSize, cache: inout _StackCache) -> CGSize {
        let children = subviews.children
        let offers = offers(for: subviews, from: proposal, cache: &cache)
        var length: CGFloat = 0
        var extent = AlignedExtent()
        for index in children.indices {
            let view = children[index].node.dimensions(for: offers[index])
            length += view.size[axis]
            extent.include(view, around: guide)
        }
        return CGSize(gaps(between: children) + length, along: axis, across: extent.length)
    }

    func place(_ subviews: LayoutSubviews, in bounds: CGRect, for proposal: ProposedViewSize, cache: inout _StackCache)
    {
        // A stack at its ideal thickness offers that thickness, which is how views come to be equally tall or wide.
        let proposal = ProposedViewSize(
            proposal[axis], along: axis, across: proposal[axis.other] ?? bounds.size[axis.other])
        let children = subviews.children
        let offers = offers(for: subviews, from: proposal, cache: &cache)
        var extent = AlignedExtent()
        for index in children.indices {
            extent.include(children[index].node.dimensions(for: offers[index]), around: guide)
        }
        let line = bounds.origin[axis.other] + extent.before
        var position = bounds.origin[axis]
        for index in children.indices {
            let view = children[index].node.dimensions(for: offers[index])
            position += gap(before: index, of: children)
            let origin = CGPoint(position, along: axis, across: line - view[guide: guide])
            subviews[index].assign(
                Slot(frame: CGRect(origin: origin, size: view.size), proposal: offers[index].sanitized))
            position += view.size[axis]
        }
    }

    private func gap(before index: Int, of children: [Child]) -> CGFloat {
        guard index > 0 else { return 0 }
        return gap?.finite ?? children[index - 1].node.spacing.distance(to: children[index].node.spacing, along: axis)
    }

    private func gaps(between children: [Child]) -> CGFloat {
        children.indices.reduce(0) { $0 + gap(before: $1, of: children) }
    }

    private func offers(for subviews: LayoutSubviews, from proposal: ProposedViewSize, cache: inout _StackCache)
        -> StackOffers
    {
        let children = subviews.children
        let available = proposal[axis].map { $0 - gaps(between: children) }
        var offers = StackOffers(axis: axis, across: proposal[axis.other], common: available?.nonNegative)
        guard let available, needsSharing(available, among: children.count) else { return offers }
        if let last = cache.last, last.proposal == proposal, last.gap == gap, last.axis == axis,
            last.subviews.isIdentical(to: subviews)
        {
            offers.lengths = last.lengths
            return offers
        }
        offers.lengths = shares(of: available, among: children.count) {
            children[$0].priority
        } answer: {
            children[$0].node.length(along: axis, for: ProposedViewSize($1, along: axis, across: proposal[axis.other]))
        }
        cache.last = .init(subviews: subviews, proposal: proposal, gap: gap, axis: axis, lengths: offers.lengths)
        return offers
    }
}

/// What a stack proposes to each of its subviews.
private struct StackOffers {
    let axis: Axis
    let across: CGFloat?
    /// The length for all of them, unless each has its own.
    let common: CGFloat?
    var lengths: [CGFloat] = []

    subscript(index: Int) -> ProposedViewSize {
        ProposedViewSize(lengths.isEmpty ? common : lengths[index], along: axis, across: across)
    }
}
