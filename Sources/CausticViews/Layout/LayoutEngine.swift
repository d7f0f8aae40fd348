import Foundation

/// A layout with its subviews and its cache, whatever their types.
protocol LayoutEngine: AnyObject {
    func spacing() -> ViewSpacing
    func size(for proposal: ProposedViewSize) -> CGSize
    /// Nil for each subview that the layout does not place.
    func slots(in bounds: CGRect, proposal: ProposedViewSize) -> [Slot?]
    func place(of guide: Guide, in bounds: CGRect, proposal: ProposedViewSize) -> CGFloat?
}

final class TypedLayoutEngine<Arranger: Layout>: LayoutEngine {
    private var layout: Arranger
    private var subviews: LayoutSubviews
    private var cache: Arranger.Cache

    init(_ layout: Arranger, subviews: LayoutSubviews) {
        self.layout = layout
        self.subviews = subviews
        cache = layout.makeCache(subviews: subviews)
    }

    func updated(to layout: Arranger, subviews: LayoutSubviews) -> Self {
        self.layout = layout
        self.subviews = subviews
        layout.updateCache(&cache, subviews: subviews)
        return self
    }

    func spacing() -> ViewSpacing { layout.spacing(subviews: subviews, cache: &cache) }

    func size(for proposal: ProposedViewSize) -> CGSize {
        layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    }

    func slots(in bounds: CGRect, proposal: ProposedViewSize) -> [Slot?] {
        subviews.collectingSlots {
            layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
        }
    }

    func place(of guide: Guide, in bounds: CGRect, proposal: ProposedViewSize) -> CGFloat? {
        switch guide.axis {
        case .horizontal:
            layout.explicitAlignment(
                of: HorizontalAlignment(rule: guide.rule), in: bounds, proposal: proposal, subviews: subviews,
                cache: &cache)
        case .vertical:
            layout.explicitAlignment(
                of: VerticalAlignment(rule: guide.rule), in: bounds, proposal: proposal, subviews: subviews,
                cache: &cache)
        }
    }
}
