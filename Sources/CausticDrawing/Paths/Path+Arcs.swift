import Foundation

extension Path {
    public init(ellipseIn rect: CGRect) { self.init(.ellipse(rect)) }

    /// Runs clockwise from the rightmost point.
    public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        guard rect.isFinite else { return }
        var circle = Path()
        circle.addRelativeArc(center: .zero, radius: 1, startAngle: .zero, delta: .degrees(360))
        circle.closeSubpath()
        let placement = transform.translatedBy(x: rect.midX, y: rect.midY)
        addPath(circle, transform: placement.scaledBy(x: rect.width / 2, y: rect.height / 2))
    }

    /// As in SwiftUI, `clockwise` is meant with y pointing up: `true` draws counterclockwise.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let (turn, direction) = (2 * Double.pi, clockwise ? -1.0 : 1.0)
        let difference = (endAngle - startAngle).radians * direction
        let sweep = abs(difference) > turn - 1e-9 ? turn : difference < 0 ? difference + turn : difference
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep * direction),
            transform: transform)
    }

    /// A line joins the current point to the arc's start.
    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
    ) {
        guard delta.radians.isFinite else { return }
        let placement = transform.translatedBy(x: center.x, y: center.y).scaledBy(x: radius, y: radius)
        // Further turns would only cover the circle again.
        let turn = 2 * Double.pi
        let sweep =
            abs(delta.radians) > 2 * turn ? fmod(delta.radians, turn) + copysign(turn, delta.radians) : delta.radians
        let count = Int((abs(sweep) / (turn / 4) - 1e-9).rounded(.up))
        let step = sweep / Double(max(count, 1))
        let handle = 4 / 3 * tan(step / 4)

        var start = CGPoint(angle: startAngle.radians)
        addLine(to: start.applying(placement))
        for index in 0..<count {
            let end = CGPoint(angle: startAngle.radians + step * Double(index + 1))
            addCurve(
                to: end.applying(placement), control1: (start + start.perpendicular * handle).applying(placement),
                control2: (end - end.perpendicular * handle).applying(placement))
            start = end
        }
    }

    /// Rounds the corner at `tangent1End`, between the lines from the current point and to `tangent2End`.
    public mutating func addArc(
        tangent1End corner: CGPoint, tangent2End next: CGPoint, radius: CGFloat,
        transform: CGAffineTransform = .identity
    ) {
        let previous = currentPoint?.applying(transform.inverted()) ?? corner
        let (incoming, outgoing) = ((corner - previous).normalized, (next - corner).normalized)
        guard abs(incoming.cross(outgoing)) > 1e-9, radius > 0 else { return addLine(to: corner.applying(transform)) }

        let turn = atan2(incoming.cross(outgoing), incoming.dot(outgoing))
        let start = corner - incoming * (radius * tan(abs(turn) / 2))
        let inward = incoming.perpendicular * (turn > 0 ? 1 : -1)
        addRelativeArc(
            center: start + inward * radius, radius: radius, startAngle: .radians(atan2(-inward.y, -inward.x)),
            delta: .radians(turn), transform: transform)
    }
}
