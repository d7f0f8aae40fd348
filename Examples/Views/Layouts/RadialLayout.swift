import Caustic

/// Spaces its subviews round the largest circle that keeps them inside it, clockwise from the top.
struct RadialLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let largest = subviews.map { $0.sizeThatFits(.unspecified) }.map { max($0.width, $0.height) }.max() ?? 0
        let radius = (min(bounds.width, bounds.height) - largest) / 2
        for (index, subview) in subviews.enumerated() {
            let angle = 2 * .pi * CGFloat(index) / CGFloat(subviews.count)
            let center = CGPoint(x: bounds.midX + radius * sin(angle), y: bounds.midY - radius * cos(angle))
            subview.place(at: center, anchor: .center, proposal: .unspecified)
        }
    }
}
