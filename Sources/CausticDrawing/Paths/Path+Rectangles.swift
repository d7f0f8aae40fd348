import Foundation

@nonexhaustive public enum RoundedCornerStyle: Hashable, Sendable {
    /// A quarter of a circle.
    case circular
    /// A curve that leaves the straight side earlier and more gently.
    case continuous
}

public struct RectangleCornerRadii: Equatable, Sendable {
    public var topLeading, bottomLeading, bottomTrailing, topTrailing: CGFloat

    public init(
        topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
    ) {
        (self.topLeading, self.bottomLeading) = (topLeading, bottomLeading)
        (self.bottomTrailing, self.topTrailing) = (bottomTrailing, topTrailing)
    }
}

extension Path {
    public init(_ rect: CGRect) { self.init(.rectangle(rect)) }

    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        guard cornerSize.width == cornerSize.height, rect.suitsStandardShape else {
            self.init { $0.addRoundedRect(in: rect, cornerSize: cornerSize, style: style) }
            return
        }
        let radius = min(cornerSize.width.nonNegative, rect.size.width / 2, rect.size.height / 2)
        self.init(radius > 0 ? .roundedRectangle(rect, radius: radius, style) : .rectangle(rect))
    }

    public init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.init { $0.addRoundedRect(in: rect, cornerRadii: cornerRadii, style: style) }
    }

    /// Runs clockwise from the top left.
    public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        guard rect.isFinite else { return }
        addLines(rect.corners.map { $0.applying(transform) })
        closeSubpath()
    }

    public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    /// Runs clockwise from the middle of the right side.
    public mutating func addRoundedRect(
        in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        var radius = CGPoint(
            x: min(cornerSize.width.nonNegative, rect.width / 2), y: min(cornerSize.height.nonNegative, rect.height / 2)
        )
        if cornerSize.width == cornerSize.height { radius = CGPoint(x: 1, y: 1) * min(radius.x, radius.y) }
        guard radius.x > 0, radius.y > 0 else { return addRect(rect, transform: transform) }
        addRoundedRect(in: rect, radii: Array(repeating: radius, count: 4), style: style, transform: transform)
    }

    public mutating func addRoundedRect(
        in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        let radii = [
            cornerRadii.topLeading, cornerRadii.topTrailing, cornerRadii.bottomTrailing, cornerRadii.bottomLeading,
        ]
        .map { min($0.nonNegative, rect.width, rect.height) }
        // Two corners that would overlap share their side in proportion.
        let fitted = radii.indices.map { index in
            let (radius, across, down) = (radii[index], radii[index ^ 1], radii[index ^ 3])
            let share = radius > 0 ? min(1, rect.width / (radius + across), rect.height / (radius + down)) : 0
            return CGPoint(x: radius, y: radius) * share
        }
        addRoundedRect(in: rect, radii: fitted, style: style, transform: transform)
    }

    /// The radii are clockwise from the top left, and fit.
    private mutating func addRoundedRect(
        in rect: CGRect, radii: [CGPoint], style: RoundedCornerStyle, transform: CGAffineTransform
    ) {
        guard rect.isFinite else { return }
        let corners = rect.corners
        let middle = rect.midY.clamped(to: rect.minY + radii[1].y...max(rect.minY + radii[1].y, rect.maxY - radii[2].y))
        move(to: CGPoint(x: rect.maxX, y: middle).applying(transform))
        for index in [2, 3, 0, 1] {
            let radius = radii[index]
            let across = Side(
                radius: CGPoint(x: corners[index].x < rect.midX ? radius.x : -radius.x, y: 0),
                room: rect.width / (radius.x + radii[index ^ 1].x))
            let down = Side(
                radius: CGPoint(x: 0, y: corners[index].y < rect.midY ? radius.y : -radius.y),
                room: rect.height / (radius.y + radii[index ^ 3].y))
            let (incoming, outgoing) = index.isMultiple(of: 2) ? (down, across) : (across, down)
            addCorner(at: corners[index], from: incoming, to: outgoing, style: style, transform: transform)
        }
        closeSubpath()
    }

    private mutating func addCorner(
        at corner: CGPoint, from incoming: Side, to outgoing: Side, style: RoundedCornerStyle,
        transform: CGAffineTransform
    ) {
        func point(_ before: CGFloat, _ after: CGFloat) -> CGPoint {
            (corner + incoming.radius * before + outgoing.radius * after).applying(transform)
        }
        guard incoming.radius != .zero else { return addLine(to: point(0, 0)) }
        guard style == .continuous, max(incoming.room, outgoing.room) > 1 + 1e-9 else {
            let handle = 1 - 4 / 3 * tan(CGFloat.pi / 8)
            addLine(to: point(1, 0))
            return addCurve(to: point(0, 1), control1: point(handle, 0), control2: point(0, handle))
        }
        let (before, after) = (incoming.easing, outgoing.easing)
        addLine(to: point(before.x, 0))
        addCurve(to: point(0.631_494, 0.074_911), control1: point(before.y, 0), control2: point(before.z, 0))
        addCurve(
            to: point(0.074_911, 0.631_494), control1: point(0.372_824, 0.169_06), control2: point(0.169_06, 0.372_824))
        addCurve(to: point(0, after.x), control1: point(0, after.z), control2: point(0, after.y))
    }
}

/// One of the two sides that meet in a rounded corner.
private struct Side {
    /// From the corner, along the side.
    let radius: CGPoint
    /// How many radii of the side the corner may use.
    let room: CGFloat

    /// Where a continuous corner leaves the side, and its two control points, in radii from the corner. With less
    /// room it nears a circle's.
    var easing: SIMD3<Double> {
        let (tight, free) = (SIMD3(1, 0.96, 0.82), SIMD3(1.528_665, 1.088_493, 0.868_407))
        return tight + (free - tight) * ((Double(room) - 1) / (free.x - 1)).saturated
    }
}
