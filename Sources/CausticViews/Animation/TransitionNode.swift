import CausticDrawing

/// One view's way in or out. A pass shows where it starts, and the next, at the same time, sets it going.
final class Passage {
    fileprivate enum Step {
        case posing, starting, running, over
    }

    let isLeaving: Bool
    fileprivate let transition: AnyTransition
    fileprivate let animation: Animation?
    fileprivate var step = Step.posing
    /// Where one that is leaving was last drawn.
    fileprivate var placement: Placement?

    var isOver: Bool { step == .over }

    fileprivate var phase: TransitionPhase {
        step == .posing ? isLeaving ? .identity : .willAppear : isLeaving ? .didDisappear : .identity
    }

    /// Nil if it comes at once. One that is still on its way out turns round where it is.
    convenience init?(inserting node: Node, after leaver: Node?, animation: Animation?) {
        self.init(of: node, isLeaving: false, animation: animation)
        guard let leaver else { return }
        node.context.identity.adopt(.transition, from: leaver.context.identity)
        step = .starting
    }

    /// One that is still coming in turns round where it is.
    convenience init?(removing node: Node, after insertion: Passage?, animation: Animation?) {
        guard let placement = insertion?.placement ?? node.lastPlacement else { return nil }
        self.init(of: node, isLeaving: true, animation: animation)
        (self.placement, step) = (placement, insertion == nil ? .posing : .starting)
    }

    private init?(of node: Node, isLeaving: Bool, animation: Animation?) {
        guard animation != nil || node.traits.transition?.hasOwnAnimation == true else { return nil }
        (self.isLeaving, transition, self.animation) = (isLeaving, node.traits.transition ?? .opacity, animation)
    }
}

final class TransitionNode: WrapperNode {
    private let passage: Passage

    init(_ child: Node, on passage: Passage, in container: Context) {
        self.passage = passage
        super.init(child, container.at(.transition, from: child.context.identity))
    }

    func renderWhereItWas(into list: inout DisplayList) {
        guard let placement = passage.placement else { return }
        // A view that is leaving has no more say in what is around it.
        let preferences = rendering.preferences
        render(at: placement, into: &list)
        rendering.preferences = preferences
        context.stage.keepAfterRemoval(child.context.identity)
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        guard placement.frame.isFinite, !passage.isOver else {
            return passage.isLeaving ? () : super.draw(at: placement, into: &list)
        }
        var (context, drawn) = (context, DisplayList())
        context.activity = Activity()
        if passage.step == .starting { context.transaction.animation = passage.animation }
        let view = passage.transition.apply(NodePlaceholder(child: child, proposal: placement.proposal), passage.phase)
        render(around: view, in: context, at: placement, into: &drawn)

        passage.placement = placement
        passage.step = passage.step == .posing ? .starting : context.activity?.isInFlight == true ? .running : .over
        if passage.step == .starting { context.stage.requestPass() }
        if !passage.isOver || !passage.isLeaving { list.append(contentsOf: drawn) }
    }
}
