import CausticDrawing
import Foundation

/// An element that takes part in the layout: it answers a proposal with a size, is placed, and emits what to draw.
///
/// Subclasses override `measure`, `locate`, `layOut` and `draw`. Everyone else calls `size`, `guide`, `place` and `emit`,
/// which keep to the limits and skip what has not changed. A plain node is empty.
package class Node: Element {
    final private(set) var scope: Scope
    final var spacing = ViewSpacing()
    final private(set) var site: Int?
    /// The guides that the node may set. Nobody looks for the others.
    final var explicitGuides: Guide.Kinds = []
    /// Without a priority of its own, a spacer comes last.
    final var isSpacer = false
    /// Whether it, or a node inside it, asks where it is in the picture.
    final var readsSpaces = false
    /// Whether it has been laid out since it last drew.
    final var needsDrawing = true
    /// Nil until it is placed.
    final private(set) var placement: Placement?
    private var lastSize: (proposal: ProposedViewSize, size: CGSize)?

    final var rendering: Rendering { scope.rendering }
    final var tree: ViewTree { scope.tree }
    final var environment: EnvironmentValues { scope.environment }

    /// The node under all the modifiers. It is what makes a view the same from one update to the next.
    var core: Node { self }
    /// Nothing marks a node that has been removed, so it is always laid out.
    var isLayoutStale: Bool { needsLayout || isRemoved }

    init(in context: Context) {
        scope = context.scope
        site = context.site
        scope.tree.nodeCount += 1
    }

    deinit { scope.tree.nodeCount -= 1 }

    /// Forgets what it has worked out, since it is about to be updated.
    func invalidate(in context: Context) {
        scope = context.scope
        site = context.site
        lastSize = nil
        needsLayout = true
    }

    func measure(_ proposal: ProposedViewSize) -> CGSize { .zero }
    /// One side of its size, which it may know without the other.
    func length(along axis: Axis, for proposal: ProposedViewSize) -> CGFloat { size(for: proposal)[axis] }
    /// The place of a guide that is set, from the node's top leading corner.
    func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? { nil }
    /// Places the nodes inside it, and moves its animated values on.
    func layOut(at placement: Placement) {}
    func draw(at placement: Placement, into list: inout DisplayList) throws {}
    /// Those inside it that are shown, in the order of their views.
    func forEachShownNode(_ body: (Node) -> Void) {}

    /// Appends what the views inside it have set for a preference.
    func collectPreferences(for key: ObjectIdentifier, into values: inout [Any]) {
        forEachShownNode { $0.collectPreferences(for: key, into: &values) }
    }

    /// Adds what can be tapped in it, from back to front.
    func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
        forEachShownNode { if rendering.mayDescend() { $0.addTargets(to: &map, in: surroundings) } }
    }

    /// It is no longer shown, though it is still measured.
    func withdraw() {
        forEachShownNode { $0.withdraw() }
        placement = nil
    }

    /// Never negative or NaN, though it may be infinite.
    final func size(for proposal: ProposedViewSize) -> CGSize {
        let proposal = proposal.sanitized
        if let lastSize, lastSize.proposal == proposal { return lastSize.size }
        guard rendering.admitMeasurement() else { return .zero }
        let measured = measure(proposal)
        let size = CGSize(width: measured.width.nonNegative, height: measured.height.nonNegative)
        lastSize = (proposal, size)
        return size
    }

    final func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        guard explicitGuides.contains(guide.kind), rendering.admitMeasurement() else { return nil }
        return locate(guide, for: proposal.sanitized).flatMap { $0.isFinite ? $0 : nil }
    }

    final func place(at new: Placement) {
        guard isLayoutStale || new != placement, rendering.mayDescend() else { return }
        placement = new
        needsLayout = false
        needsDrawing = true
        layOut(at: new)
    }

    final func emit(into list: inout DisplayList) {
        guard let placement, rendering.mayDescend() else { return }
        attempt { try draw(at: placement, into: &list) }
        needsDrawing = false
    }

    @discardableResult
    final func attempt<Value>(_ work: () throws -> Value) -> Value? { rendering.attempt(at: site, work) }
}

extension Node {
    final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: size(for: proposal), owner: explicitGuides.isEmpty ? nil : (self, proposal))
    }

    final func slot(at origin: CGPoint, for proposal: ProposedViewSize) -> Slot {
        Slot(frame: CGRect(origin: origin, size: size(for: proposal)), proposal: proposal.sanitized)
    }

    /// The slot in which the node's guides meet its parent's.
    final func slot(aligned alignment: Alignment, in parent: ViewDimensions, for proposal: ProposedViewSize) -> Slot {
        let own = dimensions(for: proposal)
        return Slot(
            frame: CGRect(origin: parent[alignment] - own[alignment], size: own.size), proposal: proposal.sanitized)
    }

    /// Layout is worked out from left to right, and mirrored here.
    final func place(_ child: Node, in slot: Slot, of placement: Placement) {
        var slot = slot
        if scope.environment.layoutDirection == .rightToLeft {
            slot.frame.origin.x = placement.frame.size.width - slot.frame.size.width - slot.frame.origin.x
        }
        slot.frame.origin = slot.frame.origin + placement.frame.origin
        child.place(at: Placement(slot, spaces: placement.spaces))
    }
}

/// A child's frame within its parent, and the proposal that it answered with that size.
struct Slot {
    var frame: CGRect
    let proposal: ProposedViewSize
}

/// Where a node is, in the coordinates of the display list that it adds to.
struct Placement: Equatable {
    let frame: CGRect
    let proposal: ProposedViewSize
    var spaces: CoordinateSpaces

    init(_ slot: Slot, spaces: CoordinateSpaces) {
        frame = slot.frame
        proposal = slot.proposal
        self.spaces = spaces
    }
}
