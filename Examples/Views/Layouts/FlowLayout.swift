import Caustic

/// Fills rows as words fill lines. It only finds the breaks, and leaves each row to a stack.
struct FlowLayout: Layout {
    var spacing: CGFloat = 8

    private var stack: HStackLayout { HStackLayout(spacing: spacing) }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let sizes = rows(of: subviews, width: proposal.width).map(size)
        return CGSize(
            width: sizes.map(\.width).max() ?? 0,
            height: sizes.reduce(spacing * CGFloat(max(0, sizes.count - 1))) { $0 + $1.height })
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        var origin = bounds.origin
        for row in rows(of: subviews, width: proposal.width) {
            let frame = CGRect(origin: origin, size: size(of: row))
            var cache = stack.makeCache(subviews: row)
            stack.placeSubviews(in: frame, proposal: .unspecified, subviews: row, cache: &cache)
            origin.y = frame.maxY + spacing
        }
    }

    private func size(of row: Subviews) -> CGSize {
        var cache = stack.makeCache(subviews: row)
        return stack.sizeThatFits(proposal: .unspecified, subviews: row, cache: &cache)
    }

    private func rows(of subviews: Subviews, width: CGFloat?) -> [Subviews] {
        var (starts, x): ([Int], CGFloat) = ([], 0)
        for (index, subview) in subviews.enumerated() {
            let needed = subview.sizeThatFits(.unspecified).width
            if starts.isEmpty || x + needed > width ?? .infinity {
                starts.append(index)
                x = 0
            }
            x += needed + spacing
        }
        return zip(starts, starts.dropFirst() + [subviews.count]).map { subviews[$0..<$1] }
    }
}
