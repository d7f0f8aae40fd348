import CausticViews
import Foundation

/// Fills a screen with content, and with bars over and under it. The content can reach behind the bars by ignoring the
/// safe area.
struct BarredScreen<Report, Bars: View>: View {
    let content: AnyView
    /// They are made from what the content reports, and each is marked with `bar(at:)`.
    @ViewBuilder let bars: ([Report]) -> Bars

    var body: some View {
        BarLayout { VStack { content }.fillingProposal().endingSafeArea(at: .all).gathering(Report.self, then: bars) }
            .startingSafeArea()
            .background(Surface.plain)
    }
}

extension View {
    func bar(at edge: VerticalEdge) -> some View { layoutValue(key: BarEdge.self, value: edge) }
}

private enum BarEdge: LayoutValueKey {
    static var defaultValue: VerticalEdge? { nil }
}

private struct BarLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions(by: .phone)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        var rest = bounds
        for view in subviews {
            guard let edge = view[BarEdge.self] else { continue }
            let height = view.sizeThatFits(ProposedViewSize(width: bounds.width, height: nil)).height
            let parts = rest.divided(atDistance: height, from: edge == .top ? .minYEdge : .maxYEdge)
            view.place(at: parts.slice.origin, proposal: ProposedViewSize(parts.slice.size))
            rest = parts.remainder
        }
        for view in subviews where view[BarEdge.self] == nil {
            view.place(at: rest.origin, proposal: ProposedViewSize(rest.size))
        }
    }
}
