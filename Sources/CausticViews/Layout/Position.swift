import CausticDrawing
import Foundation

extension View {
    /// Takes all that is proposed, and centres the view on a point in it.
    public func position(_ position: CGPoint) -> some View { laidOut(by: Position(center: position)) }
    public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }
}

private struct Position: UnaryLayout {
    let center: CGPoint

    func size(of child: Node, for proposal: ProposedViewSize) -> CGSize {
        if let width = proposal.width, let height = proposal.height { return CGSize(width: width, height: height) }
        return proposal.replacingUnspecifiedDimensions(by: child.size(for: proposal))
    }

    func slot(of child: Node, in size: CGSize, for _: ProposedViewSize) -> Slot {
        let proposal = ProposedViewSize(size)
        return child.slot(at: center - CGPoint(child.size(for: proposal)) * 0.5, for: proposal)
    }
}
