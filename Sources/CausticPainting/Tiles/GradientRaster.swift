import CausticDrawing
import CausticImage
import Foundation

/// A gradient in a surface's pixels.
///
/// Cairo has no angular gradient, does not premultiply before it interpolates, and takes ten times as long.
final class GradientRaster: Sendable {
    private enum Kind {
        case linear, radial, angular
    }

    let isOpaque: Bool
    private let kind: Kind
    private let spread: GradientPaint.Spread
    /// From pixels to where the share of the way is x, the distance from the origin or the turn about it.
    private let space: CGAffineTransform
    private let offset, rate: Float
    /// Evenly spaced pixels, a few for each pixel of the way.
    private let ramp: [UInt32]

    /// `transform` leads from the gradient's points to pixels.
    init(_ gradient: GradientPaint, through transform: CGAffineTransform, opacity: Double, within bounds: PixelRect) {
        let toPoints = transform.inverted()
        let length: CGFloat
        switch gradient.geometry {
        case .linear(let start, let end):
            let along = (end - start) * (1 / max((end - start).dot(end - start), 1e-12))
            kind = .linear
            space = toPoints.concatenating(
                CGAffineTransform(a: along.x, b: 0, c: along.y, d: 0, tx: -along.dot(start), ty: 0))
            offset = 0
            rate = 1
            length = (end - start).length * transform.largestScale
        case .radial(let center, let startRadius, let endRadius, let stretch):
            let toCircle = CGAffineTransform(scaleX: 1 / stretch.width, y: 1 / stretch.height)
            kind = .radial
            space = toPoints.concatenating(toCircle.translatedBy(x: -center.x, y: -center.y))
            offset = Float(-startRadius)
            rate = Float(1 / (endRadius - startRadius))
            length = abs(endRadius - startRadius) * max(stretch.width, stretch.height) * transform.largestScale
        case .angular(let center, let start, let end):
            let turn = AngularSweep(from: start, to: end)
            let toWheel = CGAffineTransform(scaleX: 1, y: turn.direction).rotated(by: -turn.seam.radians)
            kind = .angular
            space = toPoints.concatenating(toWheel.translatedBy(x: -center.x, y: -center.y))
            offset = Float(turn.first)
            rate = Float(1 / turn.turns)
            length = CGFloat(2 * (bounds.size.width + bounds.size.height))
        }
        spread = gradient.spread
        isOpaque = opacity == 1 && gradient.isOpaque
        ramp = Self.ramp(
            of: gradient.stops, count: Int((4 * length).nonNegative.clamped(to: 256...16384)), opacity: opacity)
    }

    /// The row starts at a column.
    func fill(_ row: PixelRow, atColumn x: Int, row y: Int) {
        switch kind {
        case .linear where space.a == 0:
            findIndices(PixelRow(rebasing: row.prefix(1)), x, y) { x, _ in x }
            return row.first.map { row.update(repeating: ramp[Int($0)]) } ?? ()
        case .linear: findIndices(row, x, y) { x, _ in x }
        case .radial: findIndices(row, x, y) { x, y in (x * x + y * y).squareRoot() }
        case .angular: findIndices(row, x, y) { x, y in turns(x: x, y: y) }
        }
        ramp.withUnsafeBufferPointer { ramp in
            for x in row.indices { row[x] = ramp[Int(truncatingIfNeeded: row[x])] }
        }
    }

    /// In a loop of their own, which can be vectorised. A pixel's index does not depend on where its row starts.
    @inline(__always)
    private func findIndices(_ row: PixelRow, _ column: Int, _ y: Int, measure: (Float, Float) -> Float) {
        let first = CGPoint(x: 0.5, y: CGFloat(y) + 0.5).applying(space)
        let start = SIMD2(Float(first.x), Float(first.y))
        let step = SIMD2(Float(space.a), Float(space.b))
        let last = Float(ramp.count - 1)
        let offset = offset
        let rate = rate
        @inline(__always) func share(at x: Int) -> Float {
            let place = Float(Int32(truncatingIfNeeded: column &+ x))
            return (measure(start.x + place * step.x, start.y + place * step.y) + offset) * rate
        }
        func index(_ share: Float) -> UInt32 { (share.saturated * last + 0x1p23).bitPattern & 0xffff }
        if spread == .pad {
            for x in row.indices { row[x] = index(share(at: x)) }
        } else {
            for x in row.indices { row[x] = index(wrapped(share(at: x))) }
        }
    }

    private func wrapped(_ share: Float) -> Float {
        spread == .mirror ? abs(share - 2 * (share / 2).rounded()) : share - share.rounded(.down)
    }

    private static func ramp(of stops: [GradientPaint.Stop], count: Int, opacity: Double) -> [UInt32] {
        guard let first = stops.first else { return [0] }
        func samples(_ stop: GradientPaint.Stop) -> SIMD4<Float> { SIMD4(stop.color.premultiplied * opacity) }
        var ramp = [UInt32](repeating: UInt32(samples: samples(stops[stops.count - 1])), count: count)
        var index = 0
        var before = first
        for after in stops {
            let start = Float(before.location * Double(count - 1))
            let end = Float(after.location * Double(count - 1))
            let rate = end > start ? 1 / (end - start) : 0
            let from = samples(before)
            let way = samples(after) - from
            // The first entry is the first colour, even before a hard edge at the very start.
            while Float(index) < end || index == 0 {
                ramp[index] = UInt32(samples: from + way * ((Float(index) - start) * rate))
                index += 1
            }
            before = after
        }
        return ramp
    }
}

/// The one turn of an angular gradient that is drawn: the last, or else one that has the gradient in its middle.
struct AngularSweep {
    /// Of the whole gradient.
    let turns: Double
    /// How many turns after the gradient's start the drawn one begins.
    let first: Double
    let direction: Double
    /// Where it begins and ends.
    let seam: Angle

    init(from start: Angle, to end: Angle) {
        turns = abs((end - start).radians) / (2 * .pi)
        first = turns > 1 ? turns - 1 : (turns - 1) / 2
        direction = end < start ? -1 : 1
        seam = .radians(start.radians + first * 2 * .pi * direction)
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
