import CausticDrawing
import Foundation

/// A point or a rectangle of one view, which any `GeometryProxy` can give in its own coordinates.
public struct Anchor<Value> {
    /// Which part of a view to take.
    public struct Source {
        /// From the view's size and a transform of its coordinates.
        fileprivate let value: @Sendable (CGSize, CGAffineTransform) -> Value

        func anchor(in space: LocalSpace) -> Anchor { Anchor(source: self, space: space) }
    }

    private let source: Source
    private let space: LocalSpace

    func value(through fromGlobal: CGAffineTransform) -> Value {
        source.value(space.size, space.toGlobal.concatenating(fromGlobal))
    }
}

extension Anchor: Sendable where Value: Sendable {}
extension Anchor.Source: Sendable where Value: Sendable {}

extension Anchor: Equatable where Value: Equatable {
    public static func == (left: Anchor, right: Anchor) -> Bool {
        left.value(through: .identity) == right.value(through: .identity)
    }
}

extension Anchor<CGRect>.Source {
    public static var bounds: Self { Self { CGRect(size: $0).applying($1) } }

    public static func rect(_ rect: CGRect) -> Self { Self { rect.applying($1) } }
}

extension Anchor<CGPoint>.Source {
    public static var topLeading: Self { unitPoint(.topLeading) }
    public static var top: Self { unitPoint(.top) }
    public static var topTrailing: Self { unitPoint(.topTrailing) }
    public static var leading: Self { unitPoint(.leading) }
    public static var center: Self { unitPoint(.center) }
    public static var trailing: Self { unitPoint(.trailing) }
    public static var bottomLeading: Self { unitPoint(.bottomLeading) }
    public static var bottom: Self { unitPoint(.bottom) }
    public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }

    public static func point(_ point: CGPoint) -> Self { Self { point.applying($1) } }
    public static func unitPoint(_ point: UnitPoint) -> Self { Self { point.in(CGRect(size: $0)).applying($1) } }
}
