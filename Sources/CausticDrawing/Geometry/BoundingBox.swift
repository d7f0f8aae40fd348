import Foundation

/// The smallest rectangle around some points.
package struct BoundingBox: Sendable {
    private var low = CGPoint(x: CGFloat.infinity, y: .infinity)
    private var high = CGPoint(x: -CGFloat.infinity, y: -.infinity)
    private var isFinite = true

    /// Null if there are no points, or if any is not finite.
    package var rect: CGRect {
        isFinite && low.isFinite
            ? CGRect(origin: low, size: CGSize(width: high.x - low.x, height: high.y - low.y)) : .null
    }

    package init() {}

    package mutating func include(_ point: CGPoint) {
        isFinite = isFinite && point.isFinite
        low = CGPoint(x: min(low.x, point.x), y: min(low.y, point.y))
        high = CGPoint(x: max(high.x, point.x), y: max(high.y, point.y))
    }

    package mutating func include(_ rect: CGRect, at offset: CGPoint = .zero) {
        include(rect.origin + offset)
        include(rect.origin + CGPoint(rect.size) + offset)
    }
}
