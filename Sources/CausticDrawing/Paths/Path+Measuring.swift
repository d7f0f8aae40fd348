import Foundation

extension Path {
    /// The smallest rectangle around the path, not counting control points. Null if it is empty.
    public var boundingRect: CGRect {
        if let standardShape { return standardShape.frame }
        var box = BoundingBox()
        var here = CGPoint.zero
        for element in elements {
            switch element {
            case .move(let end), .line(let end):
                box.include(end)
                here = end
            case .quadCurve(let end, let control):
                Segment(from: here, to: end, control: control).forEachExtreme { box.include($0) }
                here = end
            case .curve(let end, let first, let second):
                Segment(start: here, control1: first, control2: second, end: end, isLine: false).forEachExtreme {
                    box.include($0)
                }
                here = end
            case .closeSubpath: break
            }
        }
        return box.rect
    }

    /// Larger than `boundingRect` where control points stick out, and quicker to find.
    package var controlBounds: CGRect {
        if let standardShape { return standardShape.frame }
        var box = BoundingBox()
        for element in elements {
            switch element {
            case .move(let point), .line(let point): box.include(point)
            case .quadCurve(let end, let control):
                box.include(end)
                box.include(control)
            case .curve(let end, let first, let second):
                box.include(end)
                box.include(first)
                box.include(second)
            case .closeSubpath: break
            }
        }
        return box.rect
    }

    /// Whether more area is enclosed clockwise than the other way.
    package var isClockwise: Bool {
        contours.map(\.flattened).flatMap { zip($0, $0.dropFirst() + $0.prefix(1)) }.reduce(0) { $0 + $1.0.cross($1.1) }
            > 0
    }

    /// The same area, with each subpath closed and run the other way.
    package var reversed: Path {
        Path { path in
            for contour in contours {
                path.move(to: contour.segments.last?.end ?? contour.start)
                for segment in contour.segments.reversed() { path.add(segment.part(from: 1, to: 0)) }
                path.closeSubpath()
            }
        }
    }

    public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
        var winding = 0
        for corners in contours.map(\.flattened) {
            for (start, end) in zip(corners, corners.dropFirst() + corners.prefix(1))
            where (start.y <= point.y) != (end.y <= point.y) {
                let direction = end.y > start.y ? 1 : -1
                if (end - start).cross(point - start) * CGFloat(direction) > 0 { winding += direction }
            }
        }
        return eoFill ? !winding.isMultiple(of: 2) : winding != 0
    }

    /// The part between two shares of the whole length.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
        let rulers = contours.map(Ruler.init)
        let total = rulers.reduce(0) { $0 + $1.length }
        var (low, high) = (from.saturated * total, to.saturated * total)
        guard low < high else { return Path() }
        guard low > 0 || high < total else { return self }
        return Path { path in
            for ruler in rulers {
                if low < ruler.length, high > 0 { ruler.addPart(from: low, to: high, to: &path) }
                (low, high) = (low - ruler.length, high - ruler.length)
            }
        }
    }
}

/// Finds places on a contour by their distance along it.
struct Ruler {
    private let contour: Contour
    /// Distances, each with its place: a segment's index plus the parameter within it.
    private var marks: [(distance: CGFloat, place: CGFloat)] = [(0, 0)]

    var length: CGFloat { marks[marks.count - 1].distance }

    init(_ contour: Contour) {
        self.contour = contour
        for (index, segment) in contour.segments.enumerated() {
            let points = segment.flattened
            for (step, (previous, point)) in zip([segment.start] + points, points).enumerated() {
                let place = CGFloat(index) + CGFloat(step + 1) / CGFloat(points.count)
                marks.append((length + (point - previous).length, place))
            }
        }
    }

    /// Adds a subpath. The distances may lie past the ends.
    func addPart(from low: CGFloat, to high: CGFloat, to path: inout Path) {
        guard !contour.segments.isEmpty, length.isFinite else { return }
        let (start, end) = (place(at: low), place(at: high))
        let first = min(Int(start), contour.segments.count - 1)
        for index in first..<max(first + 1, Int(end.rounded(.up))) {
            let part = contour.segments[index].part(
                from: (start - CGFloat(index)).saturated, to: (end - CGFloat(index)).saturated)
            if index == first { path.move(to: part.start) }
            path.add(part)
        }
        if contour.isClosed, low <= 0, high >= length { path.closeSubpath() }
    }

    private func place(at distance: CGFloat) -> CGFloat {
        guard distance > 0 else { return 0 }
        guard distance < length else { return CGFloat(contour.segments.count) }
        var (low, high) = (0, marks.count - 1)
        while high - low > 1 {
            let middle = (low + high) / 2
            if marks[middle].distance <= distance { low = middle } else { high = middle }
        }
        let share = (distance - marks[low].distance) / (marks[high].distance - marks[low].distance)
        return marks[low].place + share * (marks[high].place - marks[low].place)
    }
}
