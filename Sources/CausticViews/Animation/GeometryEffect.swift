import CausticDrawing
import Foundation

/// A modifier that transforms a view by its size, and leaves the layout alone.
public protocol GeometryEffect: Animatable, ViewModifier {
    /// In coordinates that start at the view's top leading corner.
    func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
    public func body(content: Content) -> some View { content.projected(by: effectValue) }

    /// Layout never sees an effect, so this changes nothing.
    public func ignoredByLayout() -> Self { self }
}

extension View {
    public func projectionEffect(_ transform: ProjectionTransform) -> some View { projected { _ in transform } }

    package func projected(by transform: @escaping (CGSize) -> ProjectionTransform) -> some View {
        groupEffect { frame, environment in
            let own = transform(frame.size)
            guard !own.isIdentity else { return nil }
            let fromView = CGAffineTransform(
                into: frame, isMirrored: environment.layoutDirection == .rightToLeft)
            let whole = Homography(fromView.inverted()).concatenating(own.homography).concatenating(
                Homography(fromView))
            return whole.affine.map(GroupEffect.transform) ?? .perspective(whole)
        }
    }
}

/// A transform with perspective. A point is the row (x, y, 1), and is multiplied by it.
public struct ProjectionTransform: Equatable, Sendable {
    public var m11: CGFloat = 1, m12: CGFloat = 0, m13: CGFloat = 0
    public var m21: CGFloat = 0, m22: CGFloat = 1, m23: CGFloat = 0
    public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 1

    public var isIdentity: Bool { self == Self() }
    public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

    fileprivate var homography: Homography { Homography(x: [m11, m21, m31], y: [m12, m22, m32], w: [m13, m23, m33]) }

    public init() {}
    public init(_ transform: CGAffineTransform) { self.init(Homography(transform)) }

    private init(_ homography: Homography) {
        (m11, m21, m31) = (homography.x.x, homography.x.y, homography.x.z)
        (m12, m22, m32) = (homography.y.x, homography.y.y, homography.y.z)
        (m13, m23, m33) = (homography.w.x, homography.w.y, homography.w.z)
    }

    /// This transform, and then the other.
    public func concatenating(_ other: Self) -> Self { Self(homography.concatenating(other.homography)) }
    /// Itself, if it cannot be undone.
    public func inverted() -> Self { homography.inverse.map(Self.init) ?? self }
}
