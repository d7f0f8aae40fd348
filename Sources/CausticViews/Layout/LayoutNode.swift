import CausticDrawing
import Foundation

/// A node with any number of others inside it.
class ContainerNode: Node {
    final var children = Children()
    private var stackAxis: Axis?

    final func updateChildren(with content: some View, along axis: Axis?, in context: Context) {
        var inner = context
        inner.stackAxis = axis
        if exchange(&stackAxis, with: axis) != axis { inner.isEnvironmentFresh = true }
        children.update(with: content, in: inner)
        explicitGuides = []
        readsSpaces = children.hasLeavers
        for child in children.present {
            explicitGuides.formUnion(child.node.explicitGuides)
            readsSpaces = readsSpaces || child.node.readsSpaces
        }
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        if placement.frame.isFinite { children.emit(into: &list) }
    }

    override func forEachShownNode(_ body: (Node) -> Void) {
        for child in children.present { body(child.node) }
    }

    override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
        for child in children.present.sorted(by: { $0.traits.zIndex < $1.traits.zIndex }) where rendering.mayDescend() {
            child.node.addTargets(to: &map, in: surroundings)
        }
    }
}

/// A container whose children a `Layout` arranges. It stays the same node when the layout's type changes.
final class LayoutNode: ContainerNode {
    private final class Arrangement {
        let slots: [Slot]
        var guides: [Guide: CGFloat] = [:]
        /// Those that no child sets.
        var missingGuides: Set<Guide> = []

        init(slots: [Slot]) { self.slots = slots }
    }

    private var engine: (any LayoutEngine)?
    /// The one child that stands for the container, if it is there only in case there are several.
    private var only: Node?
    private var sizes = ProposalCache<CGSize>()
    private var arrangements = ProposalCache<Arrangement>()

    /// After the children have been updated.
    func arrange<Arranger: Layout>(by layout: Arranger, onlyIfSeveral: Bool = false) {
        sizes = ProposalCache()
        arrangements = ProposalCache()
        only = onlyIfSeveral ? children.only : nil
        if let only {
            spacing = only.spacing
            return
        }
        // A layout may count on subviews that a failure has left out.
        guard !rendering.hasFailed else { return }
        let subviews = LayoutSubviews(children.present, layoutDirection: environment.layoutDirection)
        let engine =
            (engine as? TypedLayoutEngine<Arranger>)?.updated(to: layout, subviews: subviews)
            ?? TypedLayoutEngine(layout, subviews: subviews)
        self.engine = engine
        spacing = engine.spacing()
        if !Arranger._isBuiltIn { explicitGuides = [.baselines, .others] }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        if let only { return only.size(for: proposal) }
        if let known = sizes[proposal] { return known }
        let size = engine?.size(for: proposal) ?? .zero
        sizes.insert(size, for: proposal)
        return size
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        if let only { return only.guide(guide, for: proposal) }
        let bounds = CGRect(size: size(for: proposal))
        guard bounds.isFinite else { return nil }
        if let own = engine?.place(of: guide, in: bounds, proposal: proposal) { return own }
        guard children.present.contains(where: { $0.node.explicitGuides.contains(guide.kind) }) else { return nil }

        let arrangement = arrangement(for: proposal)
        if let known = arrangement.guides[guide] { return known }
        guard !arrangement.missingGuides.contains(guide) else { return nil }
        let places = zip(children.present, arrangement.slots).compactMap { child, slot in
            child.node.guide(guide, for: slot.proposal).map { $0 + slot.frame.origin[guide.axis] }
        }
        let merged = guide.merging(places)
        arrangement.guides[guide] = merged
        if merged == nil { arrangement.missingGuides.insert(guide) }
        return merged
    }

    override func layOut(at placement: Placement) {
        if let only { return only.place(at: placement) }
        guard placement.frame.isFinite else { return }
        for (child, slot) in zip(children.present, arrangement(for: placement.proposal).slots) {
            place(child.node, in: slot, of: placement)
        }
        children.placeLeavers()
    }

    private func arrangement(for proposal: ProposedViewSize) -> Arrangement {
        if let known = arrangements[proposal] { return known }
        let size = size(for: proposal)
        let assigned = rendering.hasFailed ? [] : engine?.slots(in: CGRect(size: size), proposal: proposal) ?? []
        let slots = zip(children.present, assigned).map { child, slot in
            slot ?? child.node.slot(aligned: .center, in: ViewDimensions(size: size), for: proposal)
        }
        let arrangement = Arrangement(slots: slots)
        arrangements.insert(arrangement, for: proposal)
        return arrangement
    }
}

extension Context {
    /// Where one view is needed and there may be several, a layout joins them.
    func node<Arranger: Layout>(
        joining content: some View, by layout: Arranger, along axis: Axis? = Arranger.layoutProperties.stackOrientation,
        isStale: Bool = false
    ) -> Node {
        node(isStale: isStale) {
            LayoutNode(in: self)
        } update: { node, context in
            node.updateChildren(with: content, along: axis, in: context)
            node.arrange(by: layout, onlyIfSeveral: true)
        }
    }
}
