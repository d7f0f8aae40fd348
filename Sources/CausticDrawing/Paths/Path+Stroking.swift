import CausticSupport
import Foundation

extension Path {
    static let largestOutline = 4_000_000

    /// The area that stroking the path covers, as overlapping pieces that all run clockwise.
    ///
    /// An outline of more than 4,000,000 elements is left empty, and the renderer that asked for it throws.
    public func strokedPath(_ style: StrokeStyle) -> Path { Self.reportingFailure { try outline(strokedWith: style) } }

    /// Cairo draws strokes, but cannot hand over their outline, so this serves only where that is asked for.
    package func outline(strokedWith style: StrokeStyle) throws -> Path {
        guard style.lineWidth > 0 else { return Path() }
        var outline = Outline(style: style)
        try forEachDash(of: style) { dash in
            for contour in dash.contours where !contour.segments.isEmpty { try outline.add(contour) }
        }
        return outline.path
    }

    /// At most. Throws past the limit.
    package func dashCount(of style: StrokeStyle) throws -> CGFloat {
        guard let lengths = style.dashPattern?.lengths else { return 0 }
        let period = lengths.reduce(0, +)
        // Each subpath starts the pattern again.
        let periods = contours.reduce(0) {
            $0 + ($1.segments.reduce(0) { $0 + $1.controlLength } / period).rounded(.up)
        }
        let count = periods * CGFloat(lengths.count / 2)
        guard count <= StrokeStyle.maximumDashes else {
            throw CausticError(.limit, "a stroke is past the limit of \(Int(StrokeStyle.maximumDashes)) dashes")
        }
        return count
    }

    /// A solid line is one dash.
    package func forEachDash(of style: StrokeStyle, _ body: (Path) throws -> Void) throws {
        guard let (lengths, phase) = style.dashPattern else { return try body(self) }
        _ = try dashCount(of: style)
        for ruler in contours.lazy.map(Ruler.init) where ruler.length > 0 {
            var position = -phase
            var index = 0
            while position < ruler.length {
                let end = position + lengths[index]
                if end > 0 || position == 0 {
                    try body(Path { ruler.addPart(from: position, to: end, to: &$0) })
                }
                position = end + lengths[index + 1]
                index = (index + 2) % lengths.count
            }
        }
    }

    /// The smallest rectangle around a stroke, or a little more at the ends and at blunt corners.
    package func bounds(strokedWith style: StrokeStyle) -> CGRect {
        guard style.lineWidth > 0 else { return .null }
        let radius = style.lineWidth / 2
        let tips = contours.flatMap { Outline.corners(of: $0).compactMap { $0.miterTip(in: style) } }
        return boundingRect.outset(by: style.lineCap == .square ? radius * 2.squareRoot() : radius)
            .union(CGRect(around: tips))
    }
}

private struct Outline {
    /// Where two segments meet, with the directions before and after.
    struct Corner {
        let point, incoming, outgoing: CGPoint

        /// From the point to the stroke's outer edge, before and after, for a radius of 1.
        var normals: (CGPoint, CGPoint) {
            let side: CGFloat = incoming.cross(outgoing) > 0 ? -1 : 1
            return (incoming.perpendicular * side, outgoing.perpendicular * side)
        }

        func miterTip(in style: StrokeStyle) -> CGPoint? {
            let closeness = 1 + incoming.dot(outgoing)
            guard style.lineJoin == .miter, closeness * style.miterLimit * style.miterLimit >= 2 else { return nil }
            return point + (normals.0 + normals.1) * (style.lineWidth / 2 / closeness)
        }
    }

    let style: StrokeStyle
    var path = Path()

    private var radius: CGFloat { style.lineWidth / 2 }

    static func corners(of contour: Contour) -> [Corner] {
        let segments = contour.segments.filter { $0.controlLength > 1e-9 }
        return zip(segments, segments.dropFirst() + segments.prefix(contour.isClosed ? 1 : 0)).map {
            Corner(point: $0.end, incoming: $0.direction(at: 1), outgoing: $1.direction(at: 0))
        }
    }

    mutating func add(_ contour: Contour) throws {
        let segments = contour.segments.filter { $0.controlLength > 1e-9 }
        for segment in segments {
            try checkSize()
            addBody(of: segment)
        }
        for corner in Self.corners(of: contour) where corner.incoming.dot(corner.outgoing) < 1 - 1e-9 {
            try checkSize()
            add(corner)
        }
        guard !contour.isClosed else { return }
        try checkSize()
        addCap(at: contour.start, facing: (segments.first?.direction(at: 0) ?? CGPoint(x: 1, y: 0)) * -1)
        addCap(at: contour.end, facing: segments.last?.direction(at: 1) ?? CGPoint(x: 1, y: 0))
    }

    private func checkSize() throws {
        guard path.elements.count > Path.largestOutline else { return }
        throw CausticError(.limit, "the outline of a stroke is past the limit of \(Path.largestOutline) elements")
    }

    /// Sweeps the curve's normal along it, in as many steps as its turning needs.
    private mutating func addBody(of segment: Segment) {
        let steps = Int((segment.turning / (.pi / 64)).rounded(.up).nonNegative.clamped(to: 1...32))
        let rungs = (0...steps).map { step in
            let t = CGFloat(step) / CGFloat(steps)
            let middle = segment.point(at: t)
            let normal = segment.direction(at: t).perpendicular * radius
            return (left: middle - normal, middle: middle, right: middle + normal)
        }
        let pairs = zip(rungs, rungs.dropFirst())
        let edgesAdvance = pairs.allSatisfy { this, next in
            let way = next.middle - this.middle
            return (next.left - this.left).dot(way) > 0 && (next.right - this.right).dot(way) > 0
        }
        guard !edgesAdvance else {
            path.addLines(rungs.map(\.left) + rungs.reversed().map(\.right))
            return path.closeSubpath()
        }
        // Triangles stay right where the normals cross, which a single outline would not.
        for (this, next) in pairs {
            for (thisEdge, nextEdge) in [(this.left, next.left), (this.right, next.right)] {
                addPolygon([this.middle, thisEdge, nextEdge])
                addPolygon([this.middle, nextEdge, next.middle])
            }
        }
    }

    private mutating func add(_ corner: Corner) {
        guard style.lineJoin != .round else { return addDisc(at: corner.point) }
        let (before, after) = corner.normals
        let points = [
            corner.point, corner.point + before * radius, corner.miterTip(in: style), corner.point + after * radius,
        ]
        addPolygon(points.compactMap { $0 })
    }

    private mutating func addCap(at point: CGPoint, facing direction: CGPoint) {
        let (along, across) = (direction * radius, direction.perpendicular * radius)
        switch style.lineCap {
        case .butt: break
        case .round: addDisc(at: point)
        case .square: addPolygon([point - across, point - across + along, point + across + along, point + across])
        }
    }

    private mutating func addDisc(at center: CGPoint) {
        path.addEllipse(in: CGRect(origin: center, size: .zero).outset(by: radius))
    }

    private mutating func addPolygon(_ points: [CGPoint]) {
        let isClockwise = (points[1] - points[0]).cross(points[2] - points[0]) > 0
        path.addLines(isClockwise ? points : points.reversed())
        path.closeSubpath()
    }
}

extension Segment {
    /// In radians. The control points turn at least as far as the curve does.
    fileprivate var turning: CGFloat {
        guard !isLine else { return 0 }
        let legs = [control1 - start, control2 - control1, end - control2].filter { $0 != .zero }
        return zip(legs, legs.dropFirst()).reduce(0) { $0 + abs(atan2($1.0.cross($1.1), $1.0.dot($1.1))) }
    }

    /// A short chord has a direction even where a control point lies on an end, and the derivative is zero.
    fileprivate func direction(at t: CGFloat) -> CGPoint {
        (isLine ? end - start : point(at: min(t + 1e-4, 1)) - point(at: max(t - 1e-4, 0))).normalized
    }
}
