import CausticDrawing
import Foundation

/// A modifier that sizes and places one view.
protocol UnaryLayout {
    /// Whether finding its size asks the child more than once, so that a chain of them has to remember answers.
    static var asksTwice: Bool { get }

    func size(of child: Node, for proposal: ProposedViewSize) -> CGSize
    /// `size` is what the method above gave.
    func slot(of child: Node, in size: CGSize, for proposal: ProposedViewSize) -> Slot
    func spacing(around inner: ViewSpacing) -> ViewSpacing
}

extension UnaryLayout {
    static var asksTwice: Bool { false }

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

private struct UnaryModifier<Layout: UnaryLayout>: NodeModifier {
    let layout: Layout

    func makeNode(around child: Node, in context: Context) -> UnaryNode<Layout> {
        UnaryNode(layout, around: child, in: context)
    }
    func update(_ node: UnaryNode<Layout>, in context: Context) { node.update(to: layout) }
}

private final class UnaryNode<Layout: UnaryLayout>: WrapperNode {
    private final class Answers {
        var sizes = ProposalCache<CGSize>()
        var slots = ProposalCache<Slot>()
    }

    private var layout: Layout
    /// Nil where nothing is worth remembering.
    private var answers: Answers?

    fileprivate init(_ layout: Layout, around child: Node, in context: Context) {
        self.layout = layout
        super.init(around: child, in: context)
    }

    fileprivate func update(to layout: Layout) {
        self.layout = layout
        spacing = layout.spacing(around: child.spacing)
        isSpacer = false
        answers = Layout.asksTwice ? Answers() : nil
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        if let known = answers?.sizes[proposal] { return known }
        let size = layout.size(of: child, for: proposal)
        answers?.sizes.insert(size, for: proposal)
        return size
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        // Finding a slot asks the child for guides, and so does finding a guide, which would double at each level.
        answers = answers ?? Answers()
        let slot = slot(for: proposal)
        return child.guide(guide, for: slot.proposal).map { $0 + slot.frame.origin[guide.axis] }
    }

    override func layOut(at placement: Placement) { place(child, in: slot(for: placement.proposal), of: placement) }

    private func slot(for proposal: ProposedViewSize) -> Slot {
        if let known = answers?.slots[proposal] { return known }
        let slot = layout.slot(of: child, in: size(for: proposal), for: proposal)
        answers?.slots.insert(slot, for: proposal)
        return slot
    }
}

extension View {
    @inline(__always) func laidOut(by layout: some UnaryLayout) -> some View {
        wrapped(by: UnaryModifier(layout: layout))
    }
}
