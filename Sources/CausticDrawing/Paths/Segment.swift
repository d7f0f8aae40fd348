import Foundation

/// A line or a cubic Bézier curve. A line's controls lie at its thirds, so the same formulas serve both.
struct Segment {
    let start, control1, control2, end: CGPoint
    let isLine: Bool

    var controlPoints: [CGPoint] { [start, control1, control2, end] }

    /// At least the true length.
    var controlLength: CGFloat { (control1 - start).length + (control2 - control1).length + (end - control2).length }

    func point(at t: CGFloat) -> CGPoint { blossom(t, t, t) }

    func part(from low: CGFloat, to high: CGFloat) -> Segment {
        Segment(
            start: point(at: low), control1: blossom(low, low, high), control2: blossom(low, high, high),
            end: point(at: high), isLine: isLine)
    }

    /// The ends of chords, at equal steps of the parameter, that stay within a small share of the curve's size.
    var flattened: [CGPoint] {
        guard !isLine else { return [end] }
        return (1...32).map { point(at: CGFloat($0) / 32) }
    }

    /// The points at which x or y turns back, and the end.
    func forEachExtreme(_ body: (CGPoint) -> Void) {
        func solve(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat) {
            // This form of the quadratic formula also holds where `a` is 0.
            let q = -(b + copysign((b * b - 4 * a * c).squareRoot(), b)) / 2
            if q / a > 0, q / a < 1 { body(point(at: q / a)) }
            if c / q > 0, c / q < 1 { body(point(at: c / q)) }
        }
        let a = end - start + (control1 - control2) * 3
        let b = (start - control1 * 2 + control2) * 2
        let c = control1 - start
        solve(a.x, b.x, c.x)
        solve(a.y, b.y, c.y)
        body(end)
    }

    /// De Casteljau's construction, with a parameter of its own at each level.
    private func blossom(_ first: CGFloat, _ second: CGFloat, _ third: CGFloat) -> CGPoint {
        let middle = control1.mixed(with: control2, by: first)
        return start.mixed(with: control1, by: first).mixed(with: middle, by: second)
            .mixed(with: middle.mixed(with: control2.mixed(with: end, by: first), by: second), by: third)
    }
}

extension Segment {
    init(from start: CGPoint, to end: CGPoint) {
        self.init(
            start: start, control1: start.mixed(with: end, by: 1 / 3), control2: start.mixed(with: end, by: 2 / 3),
            end: end, isLine: true)
    }

    init(from start: CGPoint, to end: CGPoint, control: CGPoint) {
        self.init(
            start: start, control1: start.mixed(with: control, by: 2 / 3),
            control2: end.mixed(with: control, by: 2 / 3),
            end: end, isLine: false)
    }
}

/// A subpath. If it is closed, its last segment ends at its start.
struct Contour {
    let start: CGPoint
    var segments: [Segment] = []
    var isClosed = false

    var end: CGPoint { segments.last?.end ?? start }
    var flattened: [CGPoint] { [start] + segments.flatMap(\.flattened) }
}

extension Path {
    var contours: [Contour] {
        var contours: [Contour] = []
        for element in elements {
            let (last, here) = (contours.count - 1, contours.last?.end ?? .zero)
            switch element {
            case .move(let point): contours.append(Contour(start: point))
            case .line(let end): contours[last].segments.append(Segment(from: here, to: end))
            case .quadCurve(let end, let control):
                contours[last].segments.append(Segment(from: here, to: end, control: control))
            case .curve(let end, let first, let second):
                contours[last].segments.append(
                    Segment(start: here, control1: first, control2: second, end: end, isLine: false))
            case .closeSubpath:
                let start = contours[last].start
                if here != start { contours[last].segments.append(Segment(from: here, to: start)) }
                contours[last].isClosed = true
            }
        }
        return contours
    }

    /// Goes on from the current point, wherever the segment starts.
    mutating func add(_ segment: Segment) {
        guard !segment.isLine else { return addLine(to: segment.end) }
        addCurve(to: segment.end, control1: segment.control1, control2: segment.control2)
    }
}
