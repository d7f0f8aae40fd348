import Foundation

/// A turn of space about an axis through the origin.
struct Rotation {
    private let axis: SIMD3<Double>
    private let radians: Double

    /// Nil if the axis has no direction.
    init?(by radians: Double, about axis: SIMD3<Double>) {
        let length = (axis * axis).sum().squareRoot()
        guard length.isNormal else { return nil }
        self.axis = axis / length
        self.radians = radians
    }

    /// By Rodrigues' formula.
    func applied(to point: SIMD3<Double>) -> SIMD3<Double> {
        let cosine = cos(radians)
        let cross = SIMD3(
            axis.y * point.z - axis.z * point.y, axis.z * point.x - axis.x * point.z,
            axis.x * point.y - axis.y * point.x)
        return point * cosine + cross * sin(radians) + axis * ((axis * point).sum() * (1 - cosine))
    }
}
