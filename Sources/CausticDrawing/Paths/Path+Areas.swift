import Foundation

extension Path {
    /// The area whose points pass a test, which is told whether a point is in this path and in the other.
    ///
    /// Both are filled by the non-zero rule. The result is clockwise polygons that do not overlap, and that stay within
    /// the tolerance of any curve. Both paths must be finite. It serves symbols, whose bold outlines cross themselves so often
    /// that the exact operations, which keep curves, take ten times as long.
    package func area(with other: Path, tolerance: CGFloat, where isKept: (Bool, Bool) -> Bool) -> Path {
        let edges = edges(ofOperand: 0, tolerance: tolerance) + other.edges(ofOperand: 1, tolerance: tolerance)
        var sweep = Sweep(edges: edges.sorted { $0.top.y < $1.top.y }, precision: tolerance / 4)
        return sweep.area(where: isKept)
    }

    /// The same area with its holes filled.
    package var withoutHoles: Path {
        Path { whole in
            for contour in contours {
                var part = Path()
                part.move(to: contour.start)
                for segment in contour.segments { part.add(segment) }
                part.closeSubpath()
                whole.addPath(part.isClockwise ? part : part.reversed)
            }
        }
    }

    private func edges(ofOperand operand: Int, tolerance: CGFloat) -> [Edge] {
        contours.flatMap { contour in
            let corners = [contour.start] + contour.segments.flatMap { $0.flattened(within: tolerance) }
            return zip(corners, corners.dropFirst() + corners.prefix(1)).compactMap {
                Edge(from: $0, to: $1, operand: operand)
            }
        }
    }
}

extension Segment {
    /// Wang's formula gives the number of chords.
    fileprivate func flattened(within tolerance: CGFloat) -> [CGPoint] {
        guard !isLine else { return [end] }
        let bend = max((start - control1 * 2 + control2).length, (control1 - control2 * 2 + end).length)
        let count = Int((0.75 * bend / tolerance).squareRoot().rounded(.up).nonNegative.clamped(to: 1...256))
        return (1..<count).map { point(at: CGFloat($0) / CGFloat(count)) } + [end]
    }
}

/// A side of a polygon that is not level.
private struct Edge {
    let top, bottom: CGPoint
    /// What crossing it adds to each path's winding number.
    var winding = SIMD2<Int>.zero

    init?(from start: CGPoint, to end: CGPoint, operand: Int) {
        guard start.y != end.y else { return nil }
        let descends = start.y < end.y
        top = descends ? start : end
        bottom = descends ? end : start
        winding[operand] = descends ? 1 : -1
    }

    func x(at y: CGFloat) -> CGFloat { top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y)).saturated }
}

/// Goes down the plane in bands, within which no edge starts, ends or crosses another.
private struct Sweep {
    /// An edge's part within a band.
    private struct Crossing {
        let edge: Int
        let top, bottom: CGPoint
    }

    /// One side of a polygon, from the top.
    private struct Side {
        private(set) var points: [CGPoint] = []
        private var edge: Int?

        var x: CGFloat { points[points.count - 1].x }

        mutating func follow(_ crossing: Crossing) {
            if edge == crossing.edge {
                points.removeLast()
            } else if points.last != crossing.top {
                points.append(crossing.top)
            }
            points.append(crossing.bottom)
            edge = crossing.edge
        }
    }

    private typealias Span = (left: Crossing, right: Crossing)
    private typealias Polygon = (left: Side, right: Side)

    /// By their tops.
    private let edges: [Edge]
    /// The height of the thinnest band.
    private let precision: CGFloat
    /// Those that reach the bottom of the last band.
    private var open: [Polygon] = []
    private var result = Path()

    init(edges: [Edge], precision: CGFloat) {
        self.edges = edges
        self.precision = precision
    }

    mutating func area(where isKept: (Bool, Bool) -> Bool) -> Path {
        var active: [Int] = []
        var next = 0
        var top = edges.first?.top.y ?? 0
        while next < edges.count || !active.isEmpty {
            let probe = top + precision / 2
            while next < edges.count, edges[next].top.y <= probe {
                active.append(next)
                next += 1
            }
            active.removeAll { edges[$0].bottom.y <= probe }
            active.sort { [edges] in edges[$0].x(at: probe) < edges[$1].x(at: probe) }

            let nextStart = next < edges.count ? edges[next].top.y : .infinity
            let bottom = max(top + precision, firstEvent(among: active, from: probe, to: nextStart))
            guard bottom.isFinite else { break }
            extendPolygons(by: spans(between: active, from: top, to: bottom, where: isKept))
            top = bottom
        }
        extendPolygons(by: [])
        return result
    }

    /// Where an edge first ends or crosses its neighbour.
    private func firstEvent(among active: [Int], from top: CGFloat, to limit: CGFloat) -> CGFloat {
        let end = active.reduce(limit) { min($0, edges[$1].bottom.y) }
        return zip(active, active.dropFirst()).reduce(end) { first, pair in
            let gap = edges[pair.1].x(at: top) - edges[pair.0].x(at: top)
            let overlap = edges[pair.0].x(at: end) - edges[pair.1].x(at: end)
            return overlap > precision ? min(first, top + (end - top) * gap / (gap + overlap)) : first
        }
    }

    private func spans(
        between active: [Int], from top: CGFloat, to bottom: CGFloat, where isKept: (Bool, Bool) -> Bool
    ) -> [Span] {
        var spans: [Span] = []
        var winding = SIMD2<Int>.zero
        var left: Crossing?
        for index in active {
            let edge = edges[index]
            winding &+= edge.winding
            guard isKept(winding.x != 0, winding.y != 0) == (left == nil) else { continue }
            let crossing = Crossing(
                edge: index, top: CGPoint(x: edge.x(at: top), y: top), bottom: CGPoint(x: edge.x(at: bottom), y: bottom)
            )
            if let start = left {
                if !touch(start, crossing) { spans.append((start, crossing)) }
                left = nil
            } else if let last = spans.last, touch(last.right, crossing) {
                left = spans.removeLast().left
            } else {
                left = crossing
            }
        }
        return spans
    }

    private func touch(_ left: Crossing, _ right: Crossing) -> Bool {
        right.top.x - left.top.x < precision && right.bottom.x - left.bottom.x < precision
    }

    /// Each span goes on from a polygon above it, if there is one. The polygons that are left over are finished.
    private mutating func extendPolygons(by spans: [Span]) {
        var above = open
        open = []
        for span in spans {
            let index = above.firstIndex { $0.left.x <= span.right.top.x && span.left.top.x <= $0.right.x }
            var polygon = index.map { above.remove(at: $0) } ?? (left: Side(), right: Side())
            polygon.left.follow(span.left)
            polygon.right.follow(span.right)
            open.append(polygon)
        }
        for polygon in above {
            result.addLines(polygon.right.points + polygon.left.points.reversed())
            result.closeSubpath()
        }
    }
}
