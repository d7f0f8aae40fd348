import CausticDrawing
import CausticViews
import Foundation

/// Joins points by an interpolation method.
struct Curve: Equatable {
    /// A line with fewer points is drawn as it is.
    private static let densePointCount = 4000
    private static let columnsPerPixel: CGFloat = 2
    /// A line that turns back more often is cut into pieces of a few points.
    private static let mostTurns = 1000
    private static let pieceLength = 64

    private(set) var method: InterpolationMethod.Curve
    /// Whether x depends on y.
    private let isTransposed: Bool
    private let displayScale: CGFloat

    /// The same curve, for the points in the opposite order.
    var reversed: Curve {
        var curve = self
        if case .step(let share) = method { curve.method = .step(at: 1 - share) }
        return curve
    }

    init(method: InterpolationMethod, lengthAxis: Axis, displayScale: CGFloat) {
        self.method = method.curve
        isTransposed = lengthAxis == .horizontal
        self.displayScale = displayScale
    }

    /// The path is at the first point already.
    func extend(_ path: inout Path, through all: [CGPoint]) {
        var points = isTransposed ? all.map(oriented) : all
        var method = method
        if points.count >= Self.densePointCount {
            points = Self.envelope(of: points, columnWidth: 1 / (displayScale * Self.columnsPerPixel))
            // No curve shows between points that are so close.
            if points.count < all.count / 2 { method = .linear }
        }
        for index in points.indices.dropFirst() {
            let start = points[index - 1]
            let end = points[index]
            let before = points[max(index - 2, 0)]
            let after = points[min(index + 1, points.count - 1)]
            func addCurve(_ control: (_ before: CGPoint, _ point: CGPoint, _ towards: CGPoint) -> CGPoint) {
                path.addCurve(
                    to: oriented(end), control1: oriented(control(before, start, end)),
                    control2: oriented(control(after, end, start)))
            }
            switch method {
            case .linear: path.addLine(to: oriented(end))
            case .step(let share):
                let x = start.x + (end.x - start.x) * share
                for corner in [CGPoint(x: x, y: start.y), CGPoint(x: x, y: end.y), end] {
                    path.addLine(to: oriented(corner))
                }
            case .cardinal(let tension): addCurve { $1 + ($2 - $0) * ((1 - tension) / 6) }
            case .catmullRom(let alpha):
                addCurve { Self.catmullRomControl(before: $0, at: $1, towards: $2, alpha: alpha) }
            case .monotone: addCurve(Self.monotoneControl)
            }
        }
    }

    /// A path's crossings with itself take time by their square, so a line that keeps turning back is cut up.
    func pieces(of run: [Segment]) -> [[Segment]] {
        let turns = run.indices.dropFirst(2).count { index in
            let middle = oriented(run[index - 1].end).x
            return (middle - oriented(run[index - 2].end).x) * (oriented(run[index].end).x - middle) < 0
        }
        guard turns > Self.mostTurns else { return [run] }
        return stride(from: 0, to: run.count - 1, by: Self.pieceLength).map {
            Array(run[$0...].prefix(Self.pieceLength + 1))
        }
    }

    /// The first, lowest, highest and last point of each column, which cover the same pixels as all its points do.
    static func envelope(of points: [CGPoint], columnWidth: CGFloat) -> [CGPoint] {
        var kept: [CGPoint] = []
        var first = 0
        while first < points.count {
            let column = (points[first].x / columnWidth).rounded(.down)
            var last = first
            var lowest = first
            var highest = first
            while last + 1 < points.count, (points[last + 1].x / columnWidth).rounded(.down) == column {
                last += 1
                if points[last].y < points[lowest].y { lowest = last }
                if points[last].y > points[highest].y { highest = last }
            }
            var previous = -1
            for index in [first, min(lowest, highest), max(lowest, highest), last] where index > previous {
                kept.append(points[index])
                previous = index
            }
            first = last + 1
        }
        return kept
    }

    /// It is its own inverse.
    private func oriented(_ point: CGPoint) -> CGPoint { isTransposed ? CGPoint(x: point.y, y: point.x) : point }

    /// The knots are apart by the distance between their points, to the power of alpha.
    private static func catmullRomControl(before: CGPoint, at point: CGPoint, towards next: CGPoint, alpha: CGFloat)
        -> CGPoint
    {
        guard point != next else { return point }
        guard point != before else { return point + (next - point) * (1.0 / 3) }
        let back = pow(hypot(point.x - before.x, point.y - before.y), alpha)
        let ahead = pow(hypot(next.x - point.x, next.y - point.y), alpha)
        let tangent =
            (point - before) * (1 / back) - (next - before) * (1 / (back + ahead)) + (next - point) * (1 / ahead)
        return point + tangent * (ahead / 3)
    }

    /// The slope is the harmonic mean of those on each side, which is under twice the lesser, and so cannot overshoot.
    private static func monotoneControl(before: CGPoint, at point: CGPoint, towards next: CGPoint) -> CGPoint {
        let ahead = (next.y - point.y) / (next.x - point.x)
        let back = point == before ? ahead : (point.y - before.y) / (point.x - before.x)
        let slope = back * ahead > 0 ? 2 / (1 / back + 1 / ahead) : 0
        let run = (next.x - point.x) / 3
        return slope.isFinite ? CGPoint(x: point.x + run, y: point.y + run * slope) : point
    }
}
