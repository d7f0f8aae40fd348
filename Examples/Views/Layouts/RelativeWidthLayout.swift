import Caustic

/// A row that divides its width among its subviews in proportion to their `share`.
struct RelativeWidthLayout: Layout {
    var spacing: CGFloat = 8

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let width = proposal.replacingUnspecifiedDimensions().width
        let heights = zip(subviews, widths(of: subviews, in: width)).map {
            $0.sizeThatFits(ProposedViewSize(width: $1, height: proposal.height)).height
        }
        return CGSize(width: width, height: heights.max() ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        var x = bounds.minX
        for (subview, width) in zip(subviews, widths(of: subviews, in: bounds.width)) {
            subview.place(
                at: CGPoint(x: x, y: bounds.midY), anchor: .leading,
                proposal: ProposedViewSize(width: width, height: bounds.height))
            x += width + spacing
        }
    }

    private func widths(of subviews: Subviews, in total: CGFloat) -> [CGFloat] {
        let shares = subviews.map { $0[Share.self] }
        let unit = (total - spacing * CGFloat(subviews.count - 1)) / shares.reduce(0, +)
        return shares.map { $0 * unit }
    }
}

private enum Share: LayoutValueKey {
    static let defaultValue: CGFloat = 1
}

extension View {
    func share(_ share: CGFloat) -> some View { layoutValue(key: Share.self, value: share) }
}
