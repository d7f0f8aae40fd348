import Foundation

/// A line through a view, by which it is aligned with others.
struct Guide: Hashable, Sendable {
    enum Rule: Hashable {
        case fraction(CGFloat)
        case firstBaseline, lastBaseline
        indirect case custom(Definition)
    }

    struct Definition: Hashable, Sendable {
        let id: ObjectIdentifier
        let defaultValue: @Sendable (ViewDimensions) -> CGFloat

        static func == (left: Self, right: Self) -> Bool { left.id == right.id }
        func hash(into hasher: inout Hasher) { hasher.combine(id) }

        /// A definition that asks for itself gets 0.
        fileprivate func value(in dimensions: ViewDimensions) -> CGFloat {
            guard !dimensions.definitionsUnderWay.contains(id) else { return 0 }
            var dimensions = dimensions
            dimensions.definitionsUnderWay.append(id)
            return defaultValue(dimensions).finite ?? 0
        }
    }

    /// All text sets baselines, and few views set anything else.
    struct Kinds: OptionSet {
        static let baselines = Kinds(rawValue: 1)
        static let others = Kinds(rawValue: 2)

        let rawValue: UInt8
    }

    /// The axis that its place is measured along.
    let axis: Axis
    let rule: Rule

    var kind: Kinds {
        switch rule {
        case .firstBaseline, .lastBaseline: .baselines
        case .fraction, .custom: .others
        }
    }

    func defaultValue(in dimensions: ViewDimensions) -> CGFloat {
        switch rule {
        case .fraction(let fraction): fraction == 0 ? 0 : dimensions.size[axis] * fraction
        case .firstBaseline, .lastBaseline: dimensions.height
        case .custom(let definition): definition.value(in: dimensions)
        }
    }

    /// A container's guide, from those that its children set.
    func merging(_ places: [CGFloat]) -> CGFloat? {
        switch rule {
        case .firstBaseline: places.min()
        case .lastBaseline: places.max()
        case .fraction, .custom: places.isEmpty ? nil : places.reduce(0, +) / CGFloat(places.count)
        }
    }
}

/// How far views reach on each side of a guide that they share.
struct AlignedExtent {
    private(set) var before = -CGFloat.infinity
    private var after = -CGFloat.infinity

    var length: CGFloat { (before + after).nonNegative }

    init() {}

    init(of views: some Sequence<ViewDimensions>, around guide: Guide) {
        for view in views { include(view, around: guide) }
    }

    mutating func include(_ view: ViewDimensions, around guide: Guide) {
        let length = view.size[guide.axis]
        let place = view[guide: guide]
        before = max(before, place)
        after = length.isFinite ? max(after, length - place) : .infinity
    }
}

private struct ExplicitGuide: NodeModifier {
    final class Wrapper: WrapperNode {
        var explicit: ExplicitGuide?
        var places = ProposalCache<CGFloat>()

        override func locate(_ wanted: Guide, for proposal: ProposedViewSize) -> CGFloat? {
            guard let explicit, wanted == explicit.guide else { return child.guide(wanted, for: proposal) }
            if let known = places[proposal] { return known }
            let found = explicit.place(child.dimensions(for: proposal))
            places.insert(found, for: proposal)
            return found
        }
    }

    let guide: Guide
    let place: (ViewDimensions) -> CGFloat

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }

    func update(_ node: Wrapper, in context: Context) {
        node.explicit = self
        node.places = ProposalCache()
        node.explicitGuides.insert(guide.kind)
    }
}

extension View {
    public func alignmentGuide(_ alignment: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrapped(by: ExplicitGuide(guide: alignment.guide, place: computeValue))
    }

    public func alignmentGuide(_ alignment: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrapped(by: ExplicitGuide(guide: alignment.guide, place: computeValue))
    }
}
