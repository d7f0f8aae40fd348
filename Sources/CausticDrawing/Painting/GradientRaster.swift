import CausticImage
import Foundation

// Cairo has no angular gradient, does not premultiply before it interpolates, and takes ten times as long.
extension GradientPaint {
    /// Fills a surface, whose pixels `transform` leads to from the gradient's points.
    func fill(_ surface: Surface, through transform: CGAffineTransform, opacity: Double) {
        let ramp = ramp(
            count: (4 * (surface.size.width + surface.size.height)).clamped(to: 1024...16384), opacity: opacity)
        let toPoints = transform.inverted()
        switch geometry {
        case .linear(let start, let end):
            let along = (end - start) * (1 / max((end - start).dot(end - start), 1e-12))
            let toShare = CGAffineTransform(a: along.x, b: 0, c: along.y, d: 0, tx: -along.dot(start), ty: 0)
            let space = toPoints.concatenating(toShare)
            surface.fillRows { Self.fill($1, row: $0, from: ramp, space: space) { x, _ in x } }
        case .radial(let center, let startRadius, let endRadius, let stretch):
            let toCircle = CGAffineTransform(scaleX: 1 / stretch.width, y: 1 / stretch.height).translatedBy(
                x: -center.x, y: -center.y)
            let (inner, rate) = (Float(startRadius), Float(1 / (endRadius - startRadius)))
            let space = toPoints.concatenating(toCircle)
            surface.fillRows {
                Self.fill($1, row: $0, from: ramp, space: space) { x, y in ((x * x + y * y).squareRoot() - inner) * rate
                }
            }
        case .angular(let center, let start, let end):
            // The turn that is drawn is the last one, or else has the gradient in its middle.
            let sweep = abs((end - start).radians) / (2 * .pi)
            let (first, direction) = (sweep > 1 ? sweep - 1 : (sweep - 1) / 2, end < start ? -1.0 : 1)
            let toWheel = CGAffineTransform(scaleX: 1, y: direction)
                .rotated(by: -start.radians - first * 2 * .pi * direction).translatedBy(x: -center.x, y: -center.y)
            let (offset, rate) = (Float(first), Float(1 / sweep))
            let space = toPoints.concatenating(toWheel)
            surface.fillRows {
                Self.fill($1, row: $0, from: ramp, space: space) { x, y in (turns(x: x, y: y) + offset) * rate }
            }
        }
    }

    /// `share` says how far along the ramp a place is. It is inlined only because no other closure captures it.
    @inline(__always)
    private static func fill(
        _ pixels: UnsafeMutableBufferPointer<UInt32>, row: Int, from ramp: [UInt32], space: CGAffineTransform,
        share: (Float, Float) -> Float
    ) {
        let (stepX, stepY, last) = (Float(space.a), Float(space.b), Float(ramp.count - 1))
        let first = CGPoint(x: 0.5, y: CGFloat(row) + 0.5).applying(space)
        let (firstX, firstY) = (Float(first.x), Float(first.y))
        // The indices are found in a loop of their own, which can be vectorised.
        for x in pixels.indices {
            let column = Float(Int32(truncatingIfNeeded: x))
            let index = share(firstX + column * stepX, firstY + column * stepY).saturated * last
            pixels[x] = (index + 0x1p23).bitPattern & 0xffff
        }
        ramp.withUnsafeBufferPointer { ramp in
            for x in pixels.indices { pixels[x] = ramp[Int(truncatingIfNeeded: pixels[x])] }
        }
    }

    /// Evenly spaced pixels, in Cairo's order.
    private func ramp(count: Int, opacity: Double) -> [UInt32] {
        guard !stops.isEmpty else { return [0] }
        let stops = stops.map { (location: Double($0.location), color: $0.color.premultiplied * opacity) }
        var next = 0
        return (0..<count).map { index in
            let location = Double(index) / Double(count - 1)
            while next < stops.count, index > 0, stops[next].location <= location { next += 1 }
            let (before, after) = (stops[max(next - 1, 0)], stops[min(next, stops.count - 1)])
            let share = ((location - before.location) / (after.location - before.location)).saturated
            let color = before.color * (1 - share) + after.color * share
            func byte(_ value: Double) -> UInt32 { UInt32(value.saturated * 255 + 0.5) }
            return byte(color.w) << 24 | byte(color.x) << 16 | byte(color.y) << 8 | byte(color.z)
        }
    }
}

/// A point's angle, from 0 to 1, within 2e-6. The polynomial is formula 4.4.47 of Abramowitz and Stegun.
@inline(__always)
private func turns(x: Float, y: Float) -> Float {
    let isSteep = abs(y) > abs(x)
    let slope = (isSteep ? abs(x) : abs(y)) / (isSteep ? abs(y) : abs(x))
    let square = slope * slope
    let series =
        0.999_866 + square * (-0.330_299_5 + square * (0.180_141 + square * (-0.085_133 + square * 0.020_835_1)))
    let eighth = slope * series / (2 * .pi)
    let quarter = isSteep ? 0.25 - eighth : eighth
    let half = x < 0 ? 0.5 - quarter : quarter
    return y < 0 ? 1 - half : half
}
