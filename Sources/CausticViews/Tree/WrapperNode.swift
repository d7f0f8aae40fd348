import CausticDrawing
import Foundation

/// A node around one other. Unless a subclass says otherwise, it changes nothing.
class WrapperNode: Node {
    let child: Node

    override var core: Node { child.core }
    /// The child is not under it among the elements, so the child's marks do not reach it.
    override var isLayoutStale: Bool { super.isLayoutStale || child.isLayoutStale }

    init(around child: Node, in context: Context) {
        self.child = child
        super.init(in: context)
    }

    override func invalidate(in context: Context) {
        super.invalidate(in: context)
        spacing = child.spacing
        explicitGuides = child.explicitGuides
        isSpacer = child.isSpacer
        readsSpaces = child.readsSpaces
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(for: proposal) }
    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        child.guide(guide, for: proposal)
    }
    override func layOut(at placement: Placement) { child.place(at: placement) }
    override func draw(at placement: Placement, into list: inout DisplayList) throws { child.emit(into: &list) }
    override func forEachShownNode(_ body: (Node) -> Void) { body(child) }
}

/// A wrapper that makes views of its own once it has been placed.
class LateWrapperNode: WrapperNode {
    var late = LateContent()

    override func didRemove() { late.end() }

    override func withdraw() {
        super.withdraw()
        late.removeViews()
    }
}

/// A modifier that puts a node around each of a view's nodes.
protocol NodeModifier {
    associatedtype Wrapper: WrapperNode

    func makeNode(around child: Node, in context: Context) -> Wrapper
    /// The context is the node's own.
    func update(_ node: Wrapper, in context: Context) throws
}

extension Context {
    func wrap(_ child: Node, with modifier: some NodeModifier) throws -> Node {
        try node(.wrapper(ObjectIdentifier(child)), isStale: child.updatedRound == tree.round) {
            modifier.makeNode(around: child, in: self)
        } update: {
            try modifier.update($0, in: $1)
        }
    }
}
