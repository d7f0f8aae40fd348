import CausticDrawing
import Foundation

// None of these changes the layout.
extension View {
    /// Towards the trailing edge and down.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        transformed(about: .zero, by: [x, y]) { CGAffineTransform(translationX: $0[0], y: $0[1]) }
    }

    public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        transformed(about: anchor, by: [angle.radians]) { CGAffineTransform(rotationAngle: $0[0]) }
    }

    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        transformed(about: anchor, by: [x, y]) { CGAffineTransform(scaleX: $0[0], y: $0[1]) }
    }

    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    /// About the view's top leading corner.
    public func transformEffect(_ transform: CGAffineTransform) -> some View {
        transformed(about: .zero, by: []) { _ in transform }
    }

    /// The eye is as far from the view as its longer side is long, divided by `perspective`.
    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some View {
        let numbers: [Double] = [angle.radians, axis.x, axis.y, axis.z, anchorZ, perspective, anchor.x, anchor.y]
        return groupEffect(animating: NumberVector(numbers)) { vector, frame, environment in
            let shown = vector.numbers
            let anchor = UnitPoint(x: shown[6], y: shown[7])
            let turn = Homography(
                rotatingBy: .radians(shown[0]), about: SIMD3(shown[1...3]), depth: shown[4],
                eyeDistance: max(frame.width, frame.height) / shown[5])
            guard let turn else { return nil }
            let toAnchor = anchoring(at: anchor, in: frame, environment)
            let whole = Homography(toAnchor).concatenating(turn).concatenating(Homography(toAnchor.inverted()))
            return whole.affine.map(GroupEffect.transform) ?? .perspective(whole)
        }
    }

    public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
        groupEffect { frame, environment in
            guard enabled, environment.layoutDirection == .rightToLeft else { return nil }
            return .transform(CGAffineTransform(scaleX: -1, y: 1).about(frame.center))
        }
    }

    private func transformed(
        about anchor: UnitPoint, by numbers: [Double], _ make: @escaping ([Double]) -> CGAffineTransform
    ) -> some View {
        groupEffect(animating: NumberVector(numbers + [anchor.x, anchor.y])) { shown, frame, environment in
            let transform = make(shown.numbers)
            let anchor = UnitPoint(x: shown[numbers.count], y: shown[numbers.count + 1])
            guard !transform.isIdentity else { return nil }
            let toAnchor = anchoring(at: anchor, in: frame, environment)
            return .transform(toAnchor.concatenating(transform).concatenating(toAnchor.inverted()))
        }
    }
}

/// To coordinates that start at the anchor, and whose x runs towards the trailing edge.
private func anchoring(at anchor: UnitPoint, in frame: CGRect, _ environment: EnvironmentValues) -> CGAffineTransform {
    let toAnchor = CGAffineTransform(translation: anchor.in(frame) * -1)
    guard environment.layoutDirection == .rightToLeft else { return toAnchor }
    return CGAffineTransform(scaleX: -1, y: 1).about(frame.center).concatenating(toAnchor)
}

extension Homography {
    /// Turns the plane about an axis that passes `depth` in front of the origin. Nil if the axis has no direction.
    fileprivate init?(rotatingBy angle: Angle, about axis: SIMD3<Double>, depth: Double, eyeDistance: Double) {
        guard let rotation = Rotation(by: angle.radians, about: axis), eyeDistance != 0 else { return nil }
        let turned = rotation.applied
        let (x, y, origin) = (turned([1, 0, 0]), turned([0, 1, 0]), turned([0, 0, -depth]) + [0, 0, depth])
        self.init(
            x: [x.x, y.x, origin.x], y: [x.y, y.y, origin.y], w: [0, 0, 1] - SIMD3(x.z, y.z, origin.z) / eyeDistance)
    }
}
