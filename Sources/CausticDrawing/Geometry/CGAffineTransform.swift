import Foundation

/// Maps (x, y) to (ax + cy + tx, bx + dy + ty), as Core Graphics' does.
public struct CGAffineTransform: Hashable, Sendable {
    public static let identity = CGAffineTransform(a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0)

    public var a, b, c, d, tx, ty: CGFloat

    public var isIdentity: Bool { a == 1 && b == 0 && c == 0 && d == 1 && tx == 0 && ty == 0 }

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    public init(translationX x: CGFloat, y: CGFloat) { self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }
    public init(scaleX x: CGFloat, y: CGFloat) { self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }

    public init(rotationAngle angle: CGFloat) {
        self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }

    /// This transform, and then the other.
    public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
        CGAffineTransform(
            a: a * other.a + b * other.c, b: a * other.b + b * other.d,
            c: c * other.a + d * other.c, d: c * other.b + d * other.d,
            tx: tx * other.a + ty * other.c + other.tx, ty: tx * other.b + ty * other.d + other.ty)
    }

    public func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(translationX: x, y: y).concatenating(self) }
    public func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(scaleX: x, y: y).concatenating(self) }
    public func rotated(by angle: CGFloat) -> Self { Self(rotationAngle: angle).concatenating(self) }

    /// The transform itself if it has no inverse.
    public func inverted() -> CGAffineTransform {
        let scale = determinant
        guard scale != 0 else { return self }
        return CGAffineTransform(
            a: d / scale, b: -b / scale, c: -c / scale, d: a / scale,
            tx: (c * ty - d * tx) / scale, ty: (b * tx - a * ty) / scale)
    }
}

extension CGAffineTransform {
    package init(translation offset: CGPoint) { self.init(translationX: offset.x, y: offset.y) }
    package init(scale: CGFloat) { self.init(scaleX: scale, y: scale) }

    /// Stretches one rectangle over another.
    package init(from source: CGRect, to target: CGRect) {
        self = Self(translation: target.origin)
            .scaledBy(x: target.size.width / source.size.width, y: target.size.height / source.size.height)
            .translatedBy(x: -source.origin.x, y: -source.origin.y)
    }

    /// The same transform with its origin moved to a point.
    package func about(_ anchor: CGPoint) -> Self {
        translatedBy(x: -anchor.x, y: -anchor.y).concatenating(Self(translation: anchor))
    }

    package var withoutTranslation: Self { Self(a: a, b: b, c: c, d: d, tx: 0, ty: 0) }
    var determinant: CGFloat { a * d - b * c }
    /// Whether it leaves anything to draw: it is finite, and does not flatten the plane.
    package var isDrawable: Bool { determinant.isNormal && (tx + ty).isFinite }
    package var largestScale: CGFloat { max(hypot(a, b), hypot(c, d)) }
    package var keepsAxes: Bool { abs(b) + abs(c) < 1e-9 }

    /// Whether circles stay circles.
    package var isSimilarity: Bool {
        min(abs(a - d) + abs(b + c), abs(a + d) + abs(b - c)) < 1e-3 * largestScale
    }
}

extension CGPoint {
    public func applying(_ t: CGAffineTransform) -> CGPoint {
        CGPoint(x: t.a * x + t.c * y + t.tx, y: t.b * x + t.d * y + t.ty)
    }
}

extension CGSize {
    public func applying(_ t: CGAffineTransform) -> CGSize {
        CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height)
    }
}

extension CGRect {
    /// The smallest rectangle around the transformed corners.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
        guard isFinite else { return .null }
        let far = origin + CGPoint(size)
        var box = BoundingBox()
        box.include(origin.applying(transform))
        box.include(far.applying(transform))
        if transform.b != 0 || transform.c != 0 {
            box.include(CGPoint(x: origin.x, y: far.y).applying(transform))
            box.include(CGPoint(x: far.x, y: origin.y).applying(transform))
        }
        return box.rect
    }
}
