import Foundation

/// The room that a view would like between itself and its neighbours.
public struct ViewSpacing: Sendable {
    static let standardGap: CGFloat = 8

    public static let zero = ViewSpacing(spaced: [], standard: [])

    /// The edges that want any room.
    private var spaced = Edge.Set.all
    /// Those of them that want the standard gap whatever is next to them. The others are edges of text, and beside other
    /// text its leading is enough.
    private var standard = Edge.Set.all
    private var topLeading: CGFloat = 0
    private var bottomLeading: CGFloat = 0

    public init() {}

    init(textWithLeading gap: CGFloat) {
        standard = .horizontal
        topLeading = gap
        bottomLeading = gap
    }

    private init(spaced: Edge.Set, standard: Edge.Set) {
        self.spaced = spaced
        self.standard = standard
    }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        spaced.formUnion(other.spaced.intersection(edges))
        standard.formUnion(other.standard.intersection(edges))
        if edges.contains(.top) { topLeading = max(topLeading, other.topLeading) }
        if edges.contains(.bottom) { bottomLeading = max(bottomLeading, other.bottomLeading) }
    }

    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result = self
        result.formUnion(other, edges: edges)
        return result
    }

    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        let own: Edge.Set = axis == .horizontal ? .trailing : .bottom
        let facing: Edge.Set = axis == .horizontal ? .leading : .top
        guard spaced.contains(own), next.spaced.contains(facing) else { return 0 }
        return standard.contains(own) || next.standard.contains(facing)
            ? Self.standardGap : max(bottomLeading, next.topLeading)
    }

    /// Text in a frame or in padding is no longer a line next to other lines.
    func apart(at edges: Edge.Set) -> ViewSpacing {
        var result = self
        result.standard.formUnion(spaced.intersection(edges))
        return result
    }

    /// A spacer at the end of a stack removes the gap on its inner side, and not the one outside the stack.
    var withoutBareEdges: ViewSpacing {
        var result = self
        result.standard.formUnion(Edge.Set.all.subtracting(spaced))
        result.spaced = .all
        return result
    }
}
