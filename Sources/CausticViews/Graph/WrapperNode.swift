import CausticDrawing
import Foundation

/// A node around one other. Unless a subclass says otherwise, it changes nothing.
class WrapperNode: Node {
    let child: Node

    init(_ child: Node, _ context: Context) {
        self.child = child
        super.init(context)
        (traits, spacing, explicitGuides) = (child.traits, child.spacing, child.explicitGuides)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(for: proposal) }
    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        child.guide(guide, for: proposal)
    }
    override func draw(at placement: Placement, into list: inout DisplayList) {
        child.render(at: placement, into: &list)
    }

    final func childList(at placement: Placement) -> DisplayList {
        DisplayList { child.render(at: placement, into: &$0) }
    }
}

/// A wrapper that leaves layout alone, and has its own way to draw.
final class DrawingNode: WrapperNode {
    typealias Drawing = (_ node: DrawingNode, Placement, inout DisplayList) throws -> Void

    private let drawing: Drawing

    init(_ child: Node, _ context: Context, drawing: @escaping Drawing) {
        self.drawing = drawing
        super.init(child, context)
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        context.attempt { try drawing(self, placement, &list) }
    }
}

extension View {
    func drawn(by drawing: @escaping DrawingNode.Drawing) -> some View {
        wrapped { DrawingNode($0, $1, drawing: drawing) }
    }
}
