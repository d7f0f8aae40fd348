import CausticDrawing
import Foundation

/// A modifier that sizes and places one view.
protocol UnaryLayout {
    func size(of child: Node, for proposal: ProposedViewSize) -> CGSize
    /// `size` is what the method above gave.
    func slot(of child: Node, in size: CGSize, for proposal: ProposedViewSize) -> Slot
    func spacing(around inner: ViewSpacing) -> ViewSpacing
}

extension UnaryLayout {
    func spacing(around inner: ViewSpacing) -> ViewSpacing { inner }
}

/// A modifier that only changes the proposal.
protocol ProposalFilter: UnaryLayout {
    func proposal(for child: Node, from proposal: ProposedViewSize) -> ProposedViewSize
}

extension ProposalFilter {
    func size(of child: Node, for outer: ProposedViewSize) -> CGSize {
        child.size(for: proposal(for: child, from: outer))
    }

    func slot(of child: Node, in size: CGSize, for outer: ProposedViewSize) -> Slot {
        child.slot(at: .zero, for: proposal(for: child, from: outer))
    }
}

private final class UnaryNode: WrapperNode {
    private let layout: any UnaryLayout
    private var slots = ProposalCache<Slot>()

    init(_ child: Node, _ context: Context, layout: any UnaryLayout) {
        self.layout = layout
        super.init(child, context)
        spacing = layout.spacing(around: child.spacing)
        traits.isSpacer = false
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { layout.size(of: child, for: proposal) }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        let slot = slot(for: proposal)
        return child.guide(guide, for: slot.proposal).map { $0 + slot.frame.origin[guide.axis] }
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        render(child, in: slot(for: placement.proposal), of: placement, into: &list)
    }

    /// Finding a slot asks the child for guides, and so does finding a guide, which would double at each level.
    private func slot(for proposal: ProposedViewSize) -> Slot {
        if let known = slots[proposal] { return known }
        let slot = layout.slot(of: child, in: size(for: proposal), for: proposal)
        if !explicitGuides.isEmpty { slots.insert(slot, for: proposal) }
        return slot
    }
}

extension View {
    func laidOut(by layout: some UnaryLayout) -> some View {
        wrapped { UnaryNode($0, $1, layout: layout) }
    }
}
