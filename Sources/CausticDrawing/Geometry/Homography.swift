import Foundation

/// A perspective transform of the plane. Each member is a row that is multiplied by (x, y, 1).
package struct Homography: Equatable, Sendable {
    /// What is nearer to the eye than this share of its distance from the plane is not drawn.
    static let nearestDepth = 0.01

    package let x, y, w: SIMD3<Double>

    package init(x: SIMD3<Double>, y: SIMD3<Double>, w: SIMD3<Double>) {
        (self.x, self.y, self.w) = (x, y, w)
    }

    package init(_ t: CGAffineTransform) {
        self.init(x: [t.a, t.c, t.tx], y: [t.b, t.d, t.ty], w: [0, 0, 1])
    }

    /// Nil if there is any perspective.
    package var affine: CGAffineTransform? {
        guard abs(w.x) + abs(w.y) < 1e-12 else { return nil }
        let (x, y) = (x / w.z, y / w.z)
        return CGAffineTransform(a: x.x, b: y.x, c: x.y, d: y.y, tx: x.z, ty: y.z)
    }

    /// This transform, and then the other.
    package func concatenating(_ other: Homography) -> Homography {
        func row(_ factors: SIMD3<Double>) -> SIMD3<Double> { factors.x * x + factors.y * y + factors.z * w }
        return Homography(x: row(other.x), y: row(other.y), w: row(other.w))
    }

    /// Nil if the plane is seen edge on.
    package var inverse: Homography? {
        func cross(_ p: SIMD3<Double>, _ q: SIMD3<Double>) -> SIMD3<Double> {
            [p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x]
        }
        let determinant = (x * cross(y, w)).sum()
        guard determinant.isFinite, abs(determinant) > 1e-9 else { return nil }
        let columns = [cross(y, w), cross(w, x), cross(x, y)].map { $0 / determinant }
        return Homography(x: SIMD3(columns.map(\.x)), y: SIMD3(columns.map(\.y)), w: SIMD3(columns.map(\.z)))
    }

    /// The smallest rectangle around the part of `rect` that is in front of the eye.
    func bounds(of rect: CGRect) -> CGRect {
        guard !rect.isNull else { return .null }
        let corners = rect.corners.map { corner in
            let point = SIMD3<Double>(corner.x, corner.y, 1)
            return SIMD3((x * point).sum(), (y * point).sum(), (w * point).sum())
        }
        let near = Self.nearestDepth
        let crossings = zip(corners, corners[1...] + [corners[0]]).filter { ($0.z < near) != ($1.z < near) }
            .map { start, end in start + (end - start) * ((near - start.z) / (end.z - start.z)) }
        return CGRect(
            around: (corners.filter { $0.z >= near } + crossings).map { CGPoint(x: $0.x / $0.z, y: $0.y / $0.z) })
    }
}
