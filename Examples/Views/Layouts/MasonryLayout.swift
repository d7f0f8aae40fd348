import Caustic

/// Puts each subview at the foot of the column that is shortest so far.
struct MasonryLayout: Layout {
    var columns = 3
    var spacing: CGFloat = 8

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let width = proposal.replacingUnspecifiedDimensions().width
        return CGSize(width: width, height: frames(of: subviews, in: width).map(\.maxY).max() ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, frame) in zip(subviews, frames(of: subviews, in: bounds.width)) {
            subview.place(
                at: frame.offsetBy(dx: bounds.minX, dy: bounds.minY).origin, proposal: ProposedViewSize(frame.size))
        }
    }

    private func frames(of subviews: Subviews, in total: CGFloat) -> [CGRect] {
        var feet = [CGFloat](repeating: 0, count: max(1, columns))
        let width = (total + spacing) / CGFloat(feet.count) - spacing
        return subviews.map { subview in
            let column = feet.indices.min { feet[$0] < feet[$1] } ?? 0
            let height = subview.sizeThatFits(ProposedViewSize(width: width, height: nil)).height
            defer { feet[column] += height + spacing }
            return CGRect(x: CGFloat(column) * (width + spacing), y: feet[column], width: width, height: height)
        }
    }
}
