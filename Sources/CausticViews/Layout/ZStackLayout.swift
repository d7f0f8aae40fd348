import CausticDrawing
import Foundation

/// Views over one another. Those of the highest priority decide its size.
public struct ZStackLayout: Layout, BuiltInLayout, Sendable {
    public var alignment: Alignment

    public init(alignment: Alignment = .center) {
        self.alignment = alignment
    }

    public func makeCache(subviews: Subviews) -> _StackCache { _StackCache() }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache) -> CGSize {
        let (horizontal, vertical) = extents(of: subviews, for: proposal)
        return CGSize(width: horizontal.length, height: vertical.length)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout _StackCache
    ) {
        let proposal = ProposedViewSize(bounds.size)
        let (horizontal, vertical) = extents(of: subviews, for: proposal)
        // Offered the stack's own size, the subviews may take less than they did, and are then aligned within it.
        let slack = CGSize(width: bounds.size.width - horizontal.length, height: bounds.size.height - vertical.length)
        let shift =
            slack == .zero ? .zero : ViewDimensions(size: slack)[alignment] - ViewDimensions(size: .zero)[alignment]
        let meeting = bounds.origin + CGPoint(x: horizontal.before, y: vertical.before) + shift
        for subview in subviews {
            subview.place(at: meeting - subview.dimensions(in: proposal)[alignment], proposal: proposal)
        }
    }

    private func extents(of subviews: Subviews, for proposal: ProposedViewSize) -> (AlignedExtent, AlignedExtent) {
        let highest = subviews.lazy.map(\.priority).max()
        let views = subviews.compactMap { $0.priority == highest ? $0.dimensions(in: proposal) : nil }
        return (
            AlignedExtent(of: views, around: alignment.horizontal.guide),
            AlignedExtent(of: views, around: alignment.vertical.guide)
        )
    }
}
