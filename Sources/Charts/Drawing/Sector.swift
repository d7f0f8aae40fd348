import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// Shares a circle among a chart's sectors.
struct Pie {
    private let size: CGSize
    private let total: Double
    private var sum = 0.0

    init(of marks: [PlacedMark], size: CGSize) {
        self.size = size
        var sum = 0.0
        var total = 0.0
        for case .sector(let sector) in marks.lazy.map(\.mark.geometry.kind) {
            total = max(total, Self.band(of: sector.angle, after: &sum).upper)
        }
        self.total = total
    }

    /// Nil if no sector has a share.
    mutating func nextSector(_ mark: SectorMark, cornerRadius: CGFloat, offsets: MarkAttributes.Offsets) -> Sector? {
        let band = Self.band(of: mark.angle, after: &sum)
        guard total > 0 else { return nil }
        let largest = min(size.width, size.height) / 2
        let outer = mark.outerRadius.length(in: largest, sides: 1) ?? largest
        let inset = mark.angularInset ?? 0
        return Sector(
            center: CGPoint(x: size.width / 2 + offsets.xStart, y: size.height / 2 + offsets.yStart),
            start: band.lower / total * 2 * .pi - .pi / 2, sweep: band.length / total * 2 * .pi,
            inner: min(mark.innerRadius.length(in: outer, sides: 1) ?? 0, outer), outer: outer,
            inset: inset.isFinite ? inset.nonNegative : 0, cornerRadius: cornerRadius)
    }

    /// A range is its own band, and a number follows those before it. Negative and missing numbers count as zero.
    private static func band(of value: PlotValue, after sum: inout Double) -> Band {
        if case .range(let start, let end) = value {
            return Band(start.magnitude.nonNegative, end.magnitude.nonNegative)
        }
        let start = sum
        sum += value.datum.magnitude.nonNegative
        return Band(start, sum)
    }
}

/// A part of a ring. Its angles are in radians, clockwise from the x axis.
struct Sector: Outline, Equatable {
    var center: CGPoint
    var start: CGFloat
    var sweep: CGFloat
    var inner: CGFloat
    var outer: CGFloat
    /// Each straight side is moved in by this much, so the gaps have parallel sides.
    let inset: CGFloat
    let cornerRadius: CGFloat

    var animatableData:
        AnimatablePair<CGPoint.AnimatableData, AnimatablePair<CGPoint.AnimatableData, CGPoint.AnimatableData>>
    {
        get {
            AnimatablePair(
                center.animatableData, AnimatablePair(AnimatablePair(start, sweep), AnimatablePair(inner, outer)))
        }
        set {
            center.animatableData = newValue.first
            start = newValue.second.first.first
            sweep = newValue.second.first.second
            inner = newValue.second.second.first
            outer = newValue.second.second.second
        }
    }

    /// Where a label goes.
    var middle: CGPoint { point(at: start + sweep / 2, radius: max((inner + outer) / 2, outer * 0.6)) }

    var path: Path {
        guard sweep > 0, outer > inner else { return Path() }
        guard sweep < 2 * .pi - 1e-9 else { return ring }
        // Each corner is a circle that touches a straight side and an arc. All must fit in the sweep.
        let sine = sin(min(sweep, .pi) / 2)
        let inset = min(inset, outer * sine / 2)
        let corner = min(cornerRadius, (outer - inner) / 2, (outer * sine - inset) / (1 + sine))
        let margin = inset + corner
        let outerCenter = outer - corner
        let innerCenter = max(inner + corner, margin / sine)
        let outerTurn = asin(min(margin / outerCenter, 1))
        let innerTurn = margin > 0 ? asin(min(margin / innerCenter, 1)) : 0
        let end = start + sweep

        var path = Path()
        func addCorner(at angle: CGFloat, radius: CGFloat, from direction: CGFloat, by delta: CGFloat) {
            guard corner > 0 else { return }
            path.addRelativeArc(
                center: point(at: angle, radius: radius), radius: corner, startAngle: .radians(direction),
                delta: .radians(delta))
        }
        func addArc(radius: CGFloat, from angle: CGFloat, by delta: CGFloat) {
            guard radius > 1e-9 else { return path.addLine(to: center) }
            path.addRelativeArc(center: center, radius: radius, startAngle: .radians(angle), delta: .radians(delta))
        }
        addCorner(at: start + outerTurn, radius: outerCenter, from: start - .pi / 2, by: .pi / 2 + outerTurn)
        addArc(radius: outer, from: start + outerTurn, by: sweep - 2 * outerTurn)
        addCorner(at: end - outerTurn, radius: outerCenter, from: end - outerTurn, by: .pi / 2 + outerTurn)
        addCorner(at: end - innerTurn, radius: innerCenter, from: end + .pi / 2, by: .pi / 2 - innerTurn)
        addArc(radius: innerCenter - corner, from: end - innerTurn, by: 2 * innerTurn - sweep)
        addCorner(at: start + innerTurn, radius: innerCenter, from: start + innerTurn + .pi, by: .pi / 2 - innerTurn)
        path.closeSubpath()
        return path
    }

    private var ring: Path {
        Path { path in
            for (radius, turn) in [(outer, 2 * Double.pi), (inner, -2 * Double.pi)] where radius > 0 {
                path.move(to: point(at: 0, radius: radius))
                path.addRelativeArc(center: center, radius: radius, startAngle: .zero, delta: .radians(turn))
                path.closeSubpath()
            }
        }
    }

    private func point(at angle: CGFloat, radius: CGFloat) -> CGPoint {
        center + CGPoint(x: cos(angle), y: sin(angle)) * radius
    }
}
