import Foundation

extension Path {
    /// Cairo's coordinates overflow at 2²³ pixels.
    package static let safeMargin: CGFloat = 65536

    /// A path that fills and strokes `window` as this one does, and strays from it by at most `safeMargin`.
    ///
    /// A segment is halved until it is near enough, or lies wholly to one side of the window. Then it can be pressed
    /// onto that side, since it winds around nothing in the window.
    package func confined(around window: CGRect, closingSubpaths: Bool) -> Path {
        let safe = window.outset(by: Self.safeMargin)
        func pressed(_ point: CGPoint) -> CGPoint {
            CGPoint(x: point.x.clamped(to: safe.minX...safe.maxX), y: point.y.clamped(to: safe.minY...safe.maxY))
        }
        func isAside(_ points: [CGPoint]) -> Bool {
            points.allSatisfy { $0.x < window.minX } || points.allSatisfy { $0.x > window.maxX }
                || points.allSatisfy { $0.y < window.minY } || points.allSatisfy { $0.y > window.maxY }
        }

        var result = Path()
        for contour in contours {
            result.move(to: pressed(contour.start))
            let closing = closingSubpaths ? [Segment(from: contour.end, to: contour.start)] : []
            var pending = (contour.segments + closing).reversed().map { (segment: $0, depth: 0) }
            while let (segment, depth) = pending.popLast() {
                let points = segment.controlPoints
                if points.allSatisfy(safe.contains) {
                    result.add(segment)
                } else if isAside(points) || depth == Double.significandBitCount {
                    result.addLine(to: pressed(segment.end))
                } else {
                    pending += [
                        (segment.part(from: 0.5, to: 1), depth + 1), (segment.part(from: 0, to: 0.5), depth + 1),
                    ]
                }
            }
            if contour.isClosed { result.closeSubpath() }
        }
        return result
    }
}
