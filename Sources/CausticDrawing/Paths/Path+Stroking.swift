import Foundation

extension Path {
    /// The area that stroking the path covers, as overlapping pieces that all run clockwise.
    ///
    /// Cairo draws strokes, but cannot hand over their outline, so this serves only where that is asked for.
    public func strokedPath(_ style: StrokeStyle) -> Path {
        guard style.lineWidth > 0 else { return Path() }
        var outline = Outline(style: style)
        for contour in dashed(style).contours where !contour.segments.isEmpty { outline.add(contour) }
        return outline.path
    }

    /// Dashes too many to tell apart give a solid line.
    private func dashed(_ style: StrokeStyle) -> Path {
        guard let (lengths, phase) = style.dashPattern else { return self }
        let rulers = contours.map(Ruler.init)
        guard style.dashCount(over: rulers.reduce(0) { $0 + $1.length }) <= StrokeStyle.maximumDashes else {
            return self
        }
        return Path { path in
            for ruler in rulers {
                var (position, index) = (-phase, 0)
                while position < ruler.length {
                    let end = position + lengths[index]
                    if end > 0 || position == 0 { ruler.addPart(from: position, to: end, to: &path) }
                    (position, index) = (end + lengths[index + 1], (index + 2) % lengths.count)
                }
            }
        }
    }

    /// The smallest rectangle around a stroke, or a little more at the ends and at blunt corners.
    func bounds(strokedWith style: StrokeStyle) -> CGRect {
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

    mutating func add(_ contour: Contour) {
        let segments = contour.segments.filter { $0.controlLength > 1e-9 }
        for segment in segments { addBody(of: segment) }
        for corner in Self.corners(of: contour) where corner.incoming.dot(corner.outgoing) < 1 - 1e-9 { add(corner) }
        if !contour.isClosed {
            addCap(at: contour.start, facing: (segments.first?.direction(at: 0) ?? CGPoint(x: 1, y: 0)) * -1)
            addCap(at: contour.end, facing: segments.last?.direction(at: 1) ?? CGPoint(x: 1, y: 0))
        }
    }

    /// Sweeps the curve's normal along it. Triangles stay right where the normals cross, which a single outline
    /// would not.
    private mutating func addBody(of segment: Segment) {
        let steps = segment.isLine ? 1 : 32
        let rungs = (0...steps).map { step in
            let t = CGFloat(step) / CGFloat(steps)
            let (middle, normal) = (segment.point(at: t), segment.direction(at: t).perpendicular * radius)
            return (left: middle - normal, middle: middle, right: middle + normal)
        }
        for (this, next) in zip(rungs, rungs.dropFirst()) {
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
    /// A short chord has a direction even where a control point lies on an end, and the derivative is zero.
    fileprivate func direction(at t: CGFloat) -> CGPoint {
        (isLine ? end - start : point(at: min(t + 1e-4, 1)) - point(at: max(t - 1e-4, 0))).normalized
    }
}
