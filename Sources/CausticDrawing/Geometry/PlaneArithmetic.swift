import Foundation

extension CGPoint {
    package init(_ size: CGSize) { self.init(x: size.width, y: size.height) }
    /// On the unit circle.
    init(angle: CGFloat) { self.init(x: cos(angle), y: sin(angle)) }

    package static func + (left: Self, right: Self) -> Self { Self(x: left.x + right.x, y: left.y + right.y) }
    package static func - (left: Self, right: Self) -> Self { Self(x: left.x - right.x, y: left.y - right.y) }
    package static func * (point: Self, factor: CGFloat) -> Self { Self(x: point.x * factor, y: point.y * factor) }

    package var isFinite: Bool { x.isFinite && y.isFinite }
    package var length: CGFloat { (x * x + y * y).squareRoot() }
    var normalized: CGPoint { self * (1 / length) }
    /// A quarter turn clockwise.
    var perpendicular: CGPoint { CGPoint(x: -y, y: x) }

    package func dot(_ other: CGPoint) -> CGFloat { x * other.x + y * other.y }
    func cross(_ other: CGPoint) -> CGFloat { x * other.y - y * other.x }
    func mixed(with other: CGPoint, by share: CGFloat) -> CGPoint { self * (1 - share) + other * share }
}

extension CGRect {
    /// Null if there are no points, or if any is not finite.
    package init(around points: some Sequence<CGPoint>) {
        var box = BoundingBox()
        for point in points { box.include(point) }
        self = box.rect
    }

    package init(size: CGSize) { self.init(origin: .zero, size: size) }

    package var center: CGPoint { CGPoint(x: midX, y: midY) }
    package var isFinite: Bool { origin.isFinite && CGPoint(size).isFinite }

    /// Clockwise from the top left.
    package var corners: [CGPoint] {
        let (left, top, right, bottom) = (minX, minY, maxX, maxY)
        return [
            CGPoint(x: left, y: top), CGPoint(x: right, y: top), CGPoint(x: right, y: bottom),
            CGPoint(x: left, y: bottom),
        ]
    }

    package func outset(by margin: CGFloat) -> CGRect { insetBy(dx: -margin, dy: -margin) }

    /// With each edge at the nearest whole pixel.
    package func snapped(scale: CGFloat) -> CGRect {
        // Halves go the same way on both sides of zero, and rounding errors do not decide them.
        func snap(_ value: CGFloat) -> CGFloat { (value * scale + 0.500_001).rounded(.down) / scale }
        let (left, top) = (snap(origin.x), snap(origin.y))
        return CGRect(
            x: left, y: top, width: snap(origin.x + size.width) - left, height: snap(origin.y + size.height) - top)
    }

    /// The whole pixels that the rectangle touches by more than a rounding error.
    package var coveredPixels: CGRect { isEmpty ? .null : insetBy(dx: 1e-6, dy: 1e-6).integral }
}
