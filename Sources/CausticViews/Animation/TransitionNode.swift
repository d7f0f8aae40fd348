import CausticDrawing
import Foundation

/// A view inside its transition. A pass shows where the transition starts, and the next, at the same time, sets it going.
final class TransitionNode: Node {
    private enum Step {
        case posing, starting, running, resting
    }

    private(set) var isLeaving = false
    /// That of the view that is leaving.
    private(set) var leaverPath: [AnyHashable] = []
    private var step = Step.resting
    private var animation: Animation?
    private var activity = Activity()
    private var view: Child
    private var shownPhase: TransitionPhase?
    private var lastPlacement: Placement?
    private var content: Node?
    private let proxies = Proxies()

    override var core: Node { view.node.core }
    override var isLayoutStale: Bool { super.isLayoutStale || view.node.isLayoutStale }

    private var phase: TransitionPhase {
        if step == .posing { return isLeaving ? .identity : .willAppear }
        return isLeaving ? .didDisappear : .identity
    }

    private var hasEnded: Bool { step == .running && tree.time >= activity.end - ViewTree.tolerance }

    private init(_ view: Child, in context: Context) {
        self.view = view
        super.init(in: context)
        context.element.add(self, as: .unlisted, in: context.tree)
    }

    /// Nil for a view with no transition of its own.
    static func resting(_ view: Child, in context: Context) -> TransitionNode? {
        view.traits.hasTransition ? TransitionNode(view, in: context) : nil
    }

    /// One that is still on its way out turns round where it is.
    static func inserting(_ view: Child, turning leaver: TransitionNode?, in context: Context) -> TransitionNode? {
        let tree = context.tree
        let animation = view.node.core.animation(in: tree, ofFirstPlaceThat: tree.isOlderThanPass)
        guard view.moves(with: animation) else {
            leaver?.isLeaving = false
            return resting(view, in: context)
        }
        let node = leaver ?? TransitionNode(view, in: context)
        node.start(leaving: false, with: animation, isPosed: leaver != nil)
        return node
    }

    /// Nil if it goes at once.
    static func removing(_ view: Child, from known: TransitionNode?, in context: Context) -> TransitionNode? {
        let tree = context.tree
        let animation = view.node.core.animation(in: tree) { $0.visitedRound == tree.round }
        guard let placement = (known ?? view.node).placement, view.moves(with: animation) else { return nil }
        let node = known ?? TransitionNode(view, in: context)
        node.lastPlacement = placement
        node.leaverPath = view.node.core.path
        node.start(leaving: true, with: animation, isPosed: known != nil)
        return node
    }

    /// False if the node is no longer needed. The context is the container's.
    func update(around new: Child, in context: Context) -> Bool {
        if hasEnded { step = .resting }
        guard step != .resting || !isLeaving && new.traits.hasTransition else { return false }
        visit(in: context.tree)
        let old = exchange(&view, with: new)
        let isViewFresh = new.node !== old.node || new.node.updatedRound == context.tree.round || content == nil
        var inner = context
        inner.isFresh = phase != shownPhase || !new.traits.isIdentical(to: old.traits)
        guard isViewFresh || !inner.canSkip(self) else { return true }

        invalidate(in: context)
        inner = inner.entering(self)
        updateContent(in: inner, isViewFresh: isViewFresh)
        if step == .posing { tree.requestPass() }
        if step != .resting { tree.noteFlight(of: self, in: .update) }
        step = step == .posing ? .starting : step == .resting ? .resting : .running
        return true
    }

    func placeWhereItWas() { lastPlacement.map(place) }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { content?.size(for: proposal) ?? .zero }
    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        content?.guide(guide, for: proposal)
    }
    override func forEachShownNode(_ body: (Node) -> Void) { content.map(body) }

    override func layOut(at placement: Placement) {
        guard let content else { return }
        proxies.passOnMarks(upTo: self)
        // One that is leaving may change its size, though no container lays it out.
        let slot = content.slot(
            aligned: .center, in: ViewDimensions(size: placement.frame.size), for: placement.proposal)
        if isLeaving { place(content, in: slot, of: placement) } else { content.place(at: placement) }
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        if !(isLeaving && hasEnded) { content?.emit(into: &list) }
    }

    private func start(leaving: Bool, with animation: Animation?, isPosed: Bool) {
        isLeaving = leaving
        self.animation = animation
        step = isPosed ? .starting : .posing
        needsUpdate = true
    }

    private func updateContent(in context: Context, isViewFresh: Bool) {
        var inner = context
        inner.isFresh = isViewFresh
        let placeholder = ContentPlaceholder(for: NodePlaceholder(node: view.node, proxies: proxies), in: inner)
        inner.isFresh = context.isFresh
        if step == .starting { activity.listen(inPass: tree.pass) }
        proxies.imposesTransaction = step == .starting
        inner.environment.activity = activity
        let body = (view.traits.values.transition ?? .opacity).apply(placeholder, phase)
            .changingTransaction({ [animation] in $0.animation = animation }, if: { [step] _ in step == .starting })
        let joined = inner.node(joining: body, by: ZStackLayout(), along: context.stackAxis, isStale: true)
        content = joined
        shownPhase = phase
        spacing = joined.spacing
        explicitGuides = joined.explicitGuides
        isSpacer = view.node.isSpacer
        readsSpaces = joined.readsSpaces
    }
}

extension Child {
    fileprivate func moves(with animation: Animation?) -> Bool {
        animation != nil || traits.values.transition?.hasOwnAnimation == true
    }
}

extension Element {
    /// A view comes or goes with the animation of what is around it, where it is written or else where it is shown.
    fileprivate func animation(in tree: ViewTree, ofFirstPlaceThat stays: (Element) -> Bool) -> Animation? {
        for element in lineage {
            if stays(element) { return element.transaction(in: tree).animation }
            if let written = (element as? SubviewPlace)?.origin?.animation(in: tree, ofFirstPlaceThat: stays) {
                return written
            }
        }
        return nil
    }
}
