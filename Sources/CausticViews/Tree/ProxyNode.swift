import CausticDrawing
import Foundation

/// Stands for a node that has been made already, so that a transition or a visual effect can put modifiers around it.
struct NodePlaceholder: SingleView, SelfComparing {
    let node: Node
    /// If there is one, the node keeps the size that it has for this, whatever it is offered.
    var proposal: ProposedViewSize?
    let proxies: Proxies

    func node(in context: Context) -> Node {
        context.node {
            ProxyNode(for: node, in: context)
        } update: { proxy, _ in
            proxy.standIn(for: node, proposal: proposal)
            proxy.group = proxies
            proxies.add(proxy)
        }
    }

    func isSame(as other: Self) -> Bool { false }
}

/// The nodes that stand for one other.
final class Proxies {
    /// Whether the node moves to its next place with their transaction, and not with its own.
    var imposesTransaction = false
    private var nodes: [ProxyNode] = []

    fileprivate func add(_ proxy: ProxyNode) {
        nodes.removeAll { $0.isRemoved || $0 === proxy }
        nodes.append(proxy)
    }

    /// They are not above the real node among the elements, so its marks have to be passed on.
    func passOnMarks(upTo owner: Element) {
        for proxy in nodes where proxy.child.isLayoutStale { proxy.setNeedsLayout(upTo: owner) }
    }
}

/// Several may stand for one node, each in a place of its own, so it takes what the node draws as soon as it has placed it.
private final class ProxyNode: Node {
    private(set) var child: Node
    weak var group: Proxies?
    private var fixedProposal: ProposedViewSize?
    private var items = DrawnItems()

    override var isLayoutStale: Bool { super.isLayoutStale || child.isLayoutStale }

    init(for child: Node, in context: Context) {
        self.child = child
        super.init(in: context)
    }

    func standIn(for child: Node, proposal: ProposedViewSize?) {
        self.child = child
        fixedProposal = proposal
        spacing = child.spacing
        explicitGuides = child.explicitGuides
        readsSpaces = child.readsSpaces
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(for: fixedProposal ?? proposal) }
    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        child.guide(guide, for: fixedProposal ?? proposal)
    }
    override func forEachShownNode(_ body: (Node) -> Void) { body(child) }

    override func layOut(at placement: Placement) {
        let slot = Slot(frame: placement.frame, proposal: fixedProposal ?? placement.proposal)
        let outer = tree.imposedTransaction
        if group?.imposesTransaction == true, slot.frame != child.placement?.frame {
            let imposed = transaction(in: tree)
            tree.imposedTransaction = imposed
            let end = tree.time + (imposed.animation?.duration ?? 0)
            environment.activity?.noteAnimation(endingAt: end, inPass: tree.pass)
        }
        child.place(at: Placement(slot, spaces: placement.spaces))
        tree.imposedTransaction = outer
        items = DrawnItems(of: DisplayList(child.emit))
    }

    override func draw(at placement: Placement, into list: inout DisplayList) { items.append(to: &list) }
}
