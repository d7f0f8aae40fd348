import CausticDrawing
import Foundation

extension View {
    /// Moves the view as one. Without it, each view inside finds its own way to its new frame, so one that has just appeared,
    /// or that has another animation, does not keep its place among the others.
    public func geometryGroup() -> some View { wrapped(by: GeometryGroup()) }
}

private struct GeometryGroup: NodeModifier {
    func makeNode(around child: Node, in context: Context) -> GeometryGroupNode {
        GeometryGroupNode(around: child, in: context)
    }

    func update(_ node: GeometryGroupNode, in context: Context) {}
}

/// Lays its child out in coordinates of its own, which never move, and draws it wherever its frame has got to.
private final class GeometryGroupNode: WrapperNode {
    private var frame = Animated<CGRect>()
    private var toParent = CGAffineTransform.identity
    private var items = DrawnItems()

    override func layOut(at placement: Placement) {
        frame.follow(placement, of: self)
        guard let shown = frame.value, let target = frame.target, shown.isFinite else {
            toParent = .identity
            return child.place(at: placement)
        }
        toParent = CGAffineTransform(translation: shown.origin)

        // A side that takes what it is offered is offered its length on the way. Any other changes by itself.
        var proposal = placement.proposal
        if proposal.width == placement.frame.width, shown.width != target.width { proposal.width = shown.width }
        if proposal.height == placement.frame.height, shown.height != target.height { proposal.height = shown.height }

        let spaces = placement.spaces.changed {
            if child.readsSpaces { $0.toGlobal = toParent.concatenating($0.toGlobal) }
            $0.safeArea = $0.safeArea?.applying(CGAffineTransform(translation: target.origin * -1))
            $0.containerFrame = $0.containerFrame?.offsetBy(dx: -target.minX, dy: -target.minY)
        }
        child.place(at: Placement(child.slot(at: .zero, for: proposal), spaces: spaces))
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        guard needsDrawing else { return items.append(to: &list) }
        let count = list.items.count
        list.add(DisplayList(child.emit), under: .transform(toParent))
        items = DrawnItems(of: list, after: count)
    }
}
