import CausticDrawing
import Foundation

/// The first of its views whose ideal size fits the proposal, or else the last.
public struct ViewThatFits<Content: View>: View, SingleView {
    private let axes: Axis.Set
    private let content: Content

    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    func node(in context: Context) -> Node {
        ChoiceNode(context, among: context.children(of: content).nodes, axes: axes)
    }
}

private final class ChoiceNode: Node {
    private let candidates: [Node]
    private let axes: [Axis]

    init(_ context: Context, among candidates: [Node], axes: Axis.Set) {
        self.candidates = candidates
        self.axes = Axis.allCases.filter(axes.contains(axis:))
        super.init(context)
        spacing = candidates.reduce(.zero) { $0.union($1.spacing) }
        explicitGuides = candidates.reduce([]) { $0.union($1.explicitGuides) }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        choice(for: proposal)?.size(for: proposal) ?? .zero
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        choice(for: proposal)?.guide(guide, for: proposal)
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        choice(for: placement.proposal)?.render(at: placement, into: &list)
    }

    private func choice(for proposal: ProposedViewSize) -> Node? {
        let open = ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
        // A size that comes back as a proposal may have lost its last digits on the way.
        return candidates.first { candidate in
            axes.allSatisfy { candidate.size(for: open)[$0] <= (proposal[$0] ?? .infinity) + 1e-6 }
        }
            ?? candidates.last
    }
}
