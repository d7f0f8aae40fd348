import Foundation

/// The room that a view would like between itself and its neighbours.
public struct ViewSpacing: Sendable {
    /// From the least demanding.
    private enum Wish: Comparable {
        case nothing
        /// Between two lines of text, this is enough.
        case leading(CGFloat)
        case standard
    }

    static let standardGap: CGFloat = 8

    public static let zero = ViewSpacing(top: .nothing, leading: .nothing, bottom: .nothing, trailing: .nothing)

    private var top = Wish.standard
    private var leading = Wish.standard
    private var bottom = Wish.standard
    private var trailing = Wish.standard

    public init() {}

    init(textWithLeading gap: CGFloat) { (top, bottom) = (.leading(gap), .leading(gap)) }

    private init(top: Wish, leading: Wish, bottom: Wish, trailing: Wish) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        if edges.contains(.top) { top = max(top, other.top) }
        if edges.contains(.leading) { leading = max(leading, other.leading) }
        if edges.contains(.bottom) { bottom = max(bottom, other.bottom) }
        if edges.contains(.trailing) { trailing = max(trailing, other.trailing) }
    }

    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result = self
        result.formUnion(other, edges: edges)
        return result
    }

    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        switch axis == .horizontal ? (trailing, next.leading) : (bottom, next.top) {
        case (.nothing, _), (_, .nothing): 0
        case (.leading(let first), .leading(let second)): max(first, second)
        default: Self.standardGap
        }
    }

    /// Text in a frame or in padding is no longer a line next to other lines.
    func apart(at edges: Edge.Set) -> ViewSpacing {
        func plain(_ wish: Wish) -> Wish { wish == .nothing ? .nothing : .standard }
        return union(
            ViewSpacing(top: plain(top), leading: plain(leading), bottom: plain(bottom), trailing: plain(trailing)),
            edges: edges)
    }

    /// A spacer at the end of a stack removes the gap on its inner side, and not the one outside the stack.
    var withoutBareEdges: ViewSpacing {
        func filled(_ wish: Wish) -> Wish { wish == .nothing ? .standard : wish }
        return ViewSpacing(
            top: filled(top), leading: filled(leading), bottom: filled(bottom), trailing: filled(trailing))
    }
}
