import Caustic

/// A row that offers each subview the ideal size of the largest.
struct EqualWidthLayout: Layout {
    struct Cache {
        let cell: CGSize
        /// The one after each subview but the last.
        let gaps: [CGFloat]
    }

    func makeCache(subviews: Subviews) -> Cache {
        let sizes = subviews.map { $0.sizeThatFits(.unspecified) }
        return Cache(
            cell: CGSize(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).max() ?? 0),
            gaps: zip(subviews, subviews.dropFirst()).map { $0.spacing.distance(to: $1.spacing, along: .horizontal) })
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        CGSize(width: cache.gaps.reduce(cache.cell.width * CGFloat(subviews.count), +), height: cache.cell.height)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        var x = bounds.minX + cache.cell.width / 2
        for (subview, gap) in zip(subviews, cache.gaps + [0]) {
            subview.place(at: CGPoint(x: x, y: bounds.midY), anchor: .center, proposal: ProposedViewSize(cache.cell))
            x += cache.cell.width + gap
        }
    }
}
