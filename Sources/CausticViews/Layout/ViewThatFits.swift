import CausticDrawing
import Foundation

/// The first of its views whose ideal size fits the proposal, or else the last. The others do not appear.
public struct ViewThatFits<Content: View>: View, SingleView {
    private let axes: Axis.Set
    private let content: Content

    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    func node(in context: Context) -> Node {
        context.node {
            ChoiceNode(in: context)
        } update: { node, context in
            var inner = context
            inner.isCandidate = true
            node.updateChildren(with: content, along: nil, in: inner)
            node.axes = Axis.allCases.filter(axes.contains(axis:))
            node.spacing = node.children.present.reduce(.zero) { $0.union($1.node.spacing) }
        }
    }
}

private final class ChoiceNode: ContainerNode {
    var axes: [Axis] = []
    private var shown: Node?
    private var choices = ProposalCache<Node>()

    override func invalidate(in context: Context) {
        super.invalidate(in: context)
        choices = ProposalCache()
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        choice(for: proposal)?.size(for: proposal) ?? .zero
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        choice(for: proposal)?.guide(guide, for: proposal)
    }

    override func layOut(at placement: Placement) {
        let chosen = choice(for: placement.proposal)
        chosen?.place(at: placement)
        if chosen?.core !== shown?.core { shown?.withdraw() }
        shown = chosen
    }

    override func draw(at placement: Placement, into list: inout DisplayList) { shown?.emit(into: &list) }
    override func forEachShownNode(_ body: (Node) -> Void) { shown.map(body) }

    private func choice(for proposal: ProposedViewSize) -> Node? {
        if let known = choices[proposal] { return known }
        let open = ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
        // A size that comes back as a proposal may have lost its last digits on the way.
        let fitting = children.present.first { candidate in
            axes.allSatisfy { candidate.node.size(for: open)[$0] <= (proposal[$0] ?? .infinity) + 1e-6 }
        }
        guard let chosen = (fitting ?? children.present.last)?.node else { return nil }
        choices.insert(chosen, for: proposal)
        return chosen
    }
}
