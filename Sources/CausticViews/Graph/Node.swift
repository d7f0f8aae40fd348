import CausticDrawing
import Foundation

/// What layout sees of a view: something that answers a proposal with a size, and draws itself in a frame.
///
/// Subclasses override `measure`, `locate` and `draw`. Everyone else calls `size`, `guide` and `render`, which keep
/// to the limits and remember answers. A plain node is empty.
package class Node {
    let context: Context
    var traits = Traits()
    var spacing = ViewSpacing()
    /// The guides that the node may set. Nobody looks for the others.
    var explicitGuides: Guide.Kinds = []
    /// Where its parent's layout has just put it.
    var assignedSlot: Slot?
    private(set) var lastPlacement: Placement?
    private var sizes = ProposalCache<CGSize>()

    final var rendering: Rendering { context.rendering }
    final var environment: EnvironmentValues { context.environment }

    init(_ context: Context) {
        self.context = context
    }

    func measure(_ proposal: ProposedViewSize) -> CGSize { .zero }
    /// The place of a guide that is set, from the node's top leading corner.
    func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? { nil }
    func draw(at placement: Placement, into list: inout DisplayList) {}

    /// Never negative or NaN, though it may be infinite.
    final func size(for proposal: ProposedViewSize) -> CGSize {
        let proposal = proposal.sanitized
        if let known = sizes[proposal] { return known }
        guard rendering.admitMeasurement() else { return .zero }
        let measured = measure(proposal)
        let size = CGSize(width: measured.width.nonNegative, height: measured.height.nonNegative)
        sizes.insert(size, for: proposal)
        return size
    }

    final func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        guard explicitGuides.contains(guide.kind), rendering.admitMeasurement() else { return nil }
        return locate(guide, for: proposal.sanitized).flatMap { $0.isFinite ? $0 : nil }
    }

    final func render(at placement: Placement, into list: inout DisplayList) {
        lastPlacement = placement
        if rendering.mayDescend() { draw(at: placement, into: &list) }
    }

    final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: size(for: proposal), owner: (self, proposal))
    }

    final func slot(at origin: CGPoint, for proposal: ProposedViewSize) -> Slot {
        Slot(frame: CGRect(origin: origin, size: size(for: proposal)), proposal: proposal.sanitized)
    }

    /// The slot in which the node's guides meet its parent's.
    final func slot(aligned alignment: Alignment, in parent: ViewDimensions, for proposal: ProposedViewSize) -> Slot {
        slot(at: parent[alignment] - dimensions(for: proposal)[alignment], for: proposal)
    }

    /// Layout is worked out from left to right, and mirrored here.
    final func render(_ child: Node, in slot: Slot, of placement: Placement, into list: inout DisplayList) {
        var slot = slot
        if environment.layoutDirection == .rightToLeft {
            slot.frame.origin.x = placement.frame.size.width - slot.frame.size.width - slot.frame.origin.x
        }
        slot.frame.origin = slot.frame.origin + placement.frame.origin
        child.render(at: Placement(slot, spaces: placement.spaces), into: &list)
    }

    /// The frame that is drawn in. Layout goes straight to its end, and whatever draws finds its own way there.
    final func shownFrame(of placement: Placement) -> CGRect {
        context.animated(frame: placement.frame.snapped(scale: environment.displayScale))
    }
}

/// A child's frame within its parent, and the proposal that it answered with that size.
struct Slot {
    var frame: CGRect
    let proposal: ProposedViewSize
}

/// Where a node is drawn, in the coordinates of the display list that it adds to.
struct Placement {
    let frame: CGRect
    let proposal: ProposedViewSize
    var spaces: CoordinateSpaces

    init(_ slot: Slot, spaces: CoordinateSpaces) {
        (frame, proposal, self.spaces) = (slot.frame, slot.proposal, spaces)
    }
}

/// What a view tells its container. Modifiers pass it on.
struct Traits {
    var priority: Double?
    /// Without a priority of its own, a spacer comes last.
    var isSpacer = false
    var zIndex = 0.0
    var tag: AnyHashable?
    var transition: AnyTransition?
    private var layoutValues: [ObjectIdentifier: Any] = [:]

    subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
        get { layoutValues[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { layoutValues.updateValue(newValue as Any, forKey: ObjectIdentifier(key)) }
    }
}
