import CausticDrawing
import Foundation

/// A container whose children a `Layout` arranges.
final class LayoutNode<Arranger: Layout>: Node {
    /// Outlives the node, if the same view is rendered again.
    private final class CacheBox {
        var cache: Arranger.Cache

        init(_ cache: Arranger.Cache) { self.cache = cache }
    }

    private final class Arrangement {
        let slots: [Slot]
        var guides: [Guide: CGFloat?] = [:]

        init(slots: [Slot]) { self.slots = slots }
    }

    private let layout: Arranger
    private let family: Children
    private let subviews: LayoutSubviews
    private let box: CacheBox
    private var arrangements = ProposalCache<Arrangement>()

    private var children: [Node] { family.nodes }

    init(_ layout: Arranger, children family: Children, context: Context) {
        let children = family.nodes
        (self.layout, self.family) = (layout, family)
        subviews = LayoutSubviews(
            children.map(LayoutSubview.init)[...], layoutDirection: context.environment.layoutDirection)
        let isBuiltIn = Arranger.self is any BuiltInLayout.Type
        if !isBuiltIn, let kept: CacheBox = context.rendering.memo.take(context.identity) {
            layout.updateCache(&kept.cache, subviews: subviews)
            box = kept
        } else {
            box = CacheBox(layout.makeCache(subviews: subviews))
        }
        super.init(context)
        if !isBuiltIn { rendering.memo.keep(box, for: context.identity) }
        spacing = layout.spacing(subviews: subviews, cache: &box.cache)
        explicitGuides = children.reduce(isBuiltIn ? [] : [.baselines, .others]) { $0.union($1.explicitGuides) }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &box.cache)
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        let bounds = CGRect(size: size(for: proposal))
        guard bounds.isFinite else { return nil }
        if let own = ownPlace(of: guide, in: bounds, proposal: proposal) { return own }
        guard children.contains(where: { $0.explicitGuides.contains(guide.kind) }) else { return nil }

        let arrangement = arrangement(for: proposal)
        if let known = arrangement.guides[guide] { return known }
        let places = zip(children, arrangement.slots).compactMap { child, slot in
            child.guide(guide, for: slot.proposal).map { $0 + slot.frame.origin[guide.axis] }
        }
        let merged = guide.merging(places)
        arrangement.guides[guide] = .some(merged)
        return merged
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        guard placement.frame.isFinite else { return }
        let slots = arrangement(for: placement.proposal).slots
        family.render(into: &list) { index, list in
            render(children[index], in: slots[index], of: placement, into: &list)
        }
    }

    private func arrangement(for proposal: ProposedViewSize) -> Arrangement {
        if let known = arrangements[proposal] { return known }
        let size = size(for: proposal)
        for child in children { child.assignedSlot = nil }
        if !rendering.hasFailed {
            layout.placeSubviews(in: CGRect(size: size), proposal: proposal, subviews: subviews, cache: &box.cache)
        }
        let arrangement = Arrangement(
            slots: children.map {
                $0.assignedSlot ?? $0.slot(aligned: .center, in: ViewDimensions(size: size), for: proposal)
            })
        arrangements.insert(arrangement, for: proposal)
        return arrangement
    }

    private func ownPlace(of guide: Guide, in bounds: CGRect, proposal: ProposedViewSize) -> CGFloat? {
        switch guide.axis {
        case .horizontal:
            layout.explicitAlignment(
                of: HorizontalAlignment(rule: guide.rule), in: bounds, proposal: proposal, subviews: subviews,
                cache: &box.cache)
        case .vertical:
            layout.explicitAlignment(
                of: VerticalAlignment(rule: guide.rule), in: bounds, proposal: proposal, subviews: subviews,
                cache: &box.cache)
        }
    }
}
