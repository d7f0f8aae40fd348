import CausticDrawing
import Foundation

/// A node with no children to lay out.
final class LeafNode: Node {
    typealias Drawing = (_ node: LeafNode, Placement, inout DisplayList) throws -> Void

    /// From the top, for a leaf that lines up with text.
    var baseline: CGFloat? {
        didSet { explicitGuides = .baselines }
    }

    private let sizing: (ProposedViewSize) -> CGSize
    private let drawing: Drawing

    /// By default it takes whatever it is offered.
    init(
        _ context: Context, sizing: @escaping (ProposedViewSize) -> CGSize = { $0.replacingUnspecifiedDimensions() },
        drawing: @escaping Drawing
    ) {
        self.sizing = sizing
        self.drawing = drawing
        super.init(context)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { sizing(proposal) }
    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? { baseline }

    /// Users' code that draws is never given an infinite frame.
    override func draw(at placement: Placement, into list: inout DisplayList) {
        if placement.frame.snapped(scale: environment.displayScale).isFinite {
            context.attempt { try drawing(self, placement, &list) }
        }
    }
}
