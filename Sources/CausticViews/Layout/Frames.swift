import Foundation

extension View {
    /// A side that is nil, NaN or infinite is the view's own, and a negative one is 0.
    public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
        laidOut(
            by: FixedFrame(width: width?.finite?.nonNegative, height: height?.finite?.nonNegative, alignment: alignment)
        )
    }

    @_disfavoredOverload
    public func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View {
        laidOut(
            by: FlexibleFrame(
                width: FlexibleSide(minimum: minWidth, ideal: idealWidth, maximum: maxWidth),
                height: FlexibleSide(minimum: minHeight, ideal: idealHeight, maximum: maxHeight), alignment: alignment))
    }
}

private struct FixedFrame: UnaryLayout {
    let width, height: CGFloat?
    let alignment: Alignment

    func size(of child: Node, for proposal: ProposedViewSize) -> CGSize {
        if let width, let height { return CGSize(width: width, height: height) }
        let own = child.size(for: inner(proposal))
        return CGSize(width: width ?? own.width, height: height ?? own.height)
    }

    func slot(of child: Node, in size: CGSize, for proposal: ProposedViewSize) -> Slot {
        child.slot(aligned: alignment, in: ViewDimensions(size: size), for: inner(proposal))
    }

    func spacing(around inner: ViewSpacing) -> ViewSpacing { inner.apart(at: height == nil ? [] : .vertical) }

    private func inner(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: width ?? proposal.width, height: height ?? proposal.height)
    }
}

private struct FlexibleFrame: UnaryLayout {
    let width, height: FlexibleSide
    let alignment: Alignment

    func size(of child: Node, for proposal: ProposedViewSize) -> CGSize {
        let own = child.size(for: inner(proposal))
        return CGSize(
            width: width.length(for: proposal.width, child: own.width),
            height: height.length(for: proposal.height, child: own.height))
    }

    /// Where nothing was proposed and the bounds overruled the child, it is offered what they gave.
    func slot(of child: Node, in size: CGSize, for proposal: ProposedViewSize) -> Slot {
        var inner = inner(proposal)
        let own = child.size(for: inner)
        if inner.width == nil, own.width != size.width { inner.width = size.width }
        if inner.height == nil, own.height != size.height { inner.height = size.height }
        return child.slot(aligned: alignment, in: ViewDimensions(size: size), for: inner)
    }

    func spacing(around inner: ViewSpacing) -> ViewSpacing { inner.apart(at: height.isFree ? [] : .vertical) }

    private func inner(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: width.offer(for: proposal.width), height: height.offer(for: proposal.height))
    }
}

private struct FlexibleSide {
    private let minimum, ideal, maximum: CGFloat?

    var isFree: Bool { minimum == nil && ideal == nil && maximum == nil }

    /// Of bounds that contradict each other, the minimum wins.
    init(minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?) {
        let minimum = minimum?.finite?.nonNegative
        self.minimum = minimum
        self.ideal = ideal?.finite
        self.maximum = maximum.flatMap { $0.isNaN ? nil : max($0, minimum ?? 0) }
    }

    func offer(for proposal: CGFloat?) -> CGFloat? { (proposal ?? ideal).map(clamped) }

    func length(for proposal: CGFloat?, child: CGFloat) -> CGFloat {
        guard let offer = offer(for: proposal) else { return clamped(child) }
        guard proposal != nil else { return offer }
        return switch (minimum, maximum) {
        case (.some, .some): offer
        case (let minimum?, nil): max(minimum, min(child, offer))
        case (nil, let maximum?): min(maximum, max(child, offer))
        case (nil, nil): child
        }
    }

    private func clamped(_ length: CGFloat) -> CGFloat { length.clamped(to: (minimum ?? 0)...(maximum ?? .infinity)) }
}
