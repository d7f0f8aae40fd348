import Foundation

extension View {
    /// The default is 16 points.
    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        padding(EdgeInsets { edges.contains(Edge.Set($0)) ? length?.finite ?? 16 : 0 })
    }

    public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

    /// An inset that is not finite is 0.
    public func padding(_ insets: EdgeInsets) -> some View {
        laidOut(by: Padding(insets: EdgeInsets { insets[$0].finite ?? 0 }))
    }
}

private struct Padding: UnaryLayout {
    let insets: EdgeInsets

    private var total: CGSize { CGSize(width: insets.leading + insets.trailing, height: insets.top + insets.bottom) }

    func size(of child: Node, for proposal: ProposedViewSize) -> CGSize {
        let own = child.size(for: inner(proposal))
        return CGSize(width: own.width + total.width, height: own.height + total.height)
    }

    func slot(of child: Node, in size: CGSize, for proposal: ProposedViewSize) -> Slot {
        child.slot(at: CGPoint(x: insets.leading, y: insets.top), for: inner(proposal))
    }

    func spacing(around inner: ViewSpacing) -> ViewSpacing {
        inner.apart(at: insets.top == 0 ? [] : .top).apart(at: insets.bottom == 0 ? [] : .bottom)
    }

    private func inner(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: proposal.width.map { $0 - total.width }, height: proposal.height.map { $0 - total.height })
    }
}
