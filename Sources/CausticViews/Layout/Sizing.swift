import Foundation

public enum ContentMode: CaseIterable, Sendable {
    case fit, fill
}

extension View {
    /// Gives the view its ideal size, whatever is proposed.
    public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
        laidOut(by: FixedSize(horizontal: horizontal, vertical: vertical))
    }

    public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

    /// Without a positive, finite ratio of width to height, that of the view's ideal size is used.
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        laidOut(by: AspectRatio(ratio: aspectRatio, mode: contentMode))
    }

    public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
        self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
    }

    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

}

private struct FixedSize: ProposalFilter {
    let horizontal, vertical: Bool

    func proposal(for child: Node, from proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
    }
}

private struct AspectRatio: ProposalFilter {
    static let asksTwice = true

    let ratio: CGFloat?
    let mode: ContentMode

    func proposal(for child: Node, from proposal: ProposedViewSize) -> ProposedViewSize {
        func usable(_ ratio: CGFloat?) -> CGFloat? { ratio.flatMap { $0.isNormal && $0 > 0 ? $0 : nil } }
        func idealRatio() -> CGFloat {
            let ideal = child.size(for: .unspecified)
            return ideal.width / ideal.height
        }
        guard proposal != .unspecified, let ratio = usable(ratio) ?? usable(idealRatio()) else { return proposal }
        let byWidth = proposal.width.map { ProposedViewSize(width: $0, height: $0 / ratio) }
        let byHeight = proposal.height.map { ProposedViewSize(width: $0 * ratio, height: $0) }
        guard let width = proposal.width, let other = byHeight?.width else { return byWidth ?? byHeight ?? proposal }
        return ((width <= other) == (mode == .fit) ? byWidth : byHeight) ?? proposal
    }
}
