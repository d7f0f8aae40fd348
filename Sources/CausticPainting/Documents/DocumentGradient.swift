import CCairo
import CausticDrawing
import CausticImage
import Foundation

/// A gradient as PDF and SVG hold one. They mix straight colours, where Caustic mixes premultiplied ones.
struct DocumentGradient {
    private typealias Stop = (location: Double, color: SIMD4<Double>)

    /// Between two stops whose colour and alpha both differ.
    private static let steps = 12
    private static let mostWedges = 1440.0

    private let geometry: GradientPaint.Geometry
    /// Straight.
    private var stops: [Stop] = []

    init(_ gradient: GradientPaint, opacity: Double) {
        geometry = gradient.geometry
        let fade = SIMD4(1, 1, 1, opacity)
        let all = gradient.stops.count == 1 ? gradient.stops + gradient.stops : gradient.stops
        for (before, after) in zip(all, all.dropFirst()) {
            // A clear colour has no red, green or blue of its own.
            var from = before.color.alpha > 0 ? before.color.straight : after.color.straight
            var to = after.color.alpha > 0 ? after.color.straight : from
            from.w = before.color.alpha
            to.w = after.color.alpha
            let isStraight = from.w == to.w || from * [1, 1, 1, 0] == to * [1, 1, 1, 0]
            let count = isStraight ? 1 : Self.steps
            for step in 0...count {
                let share = Double(step) / Double(count)
                let alpha = from.w * (1 - share) + to.w * share
                var color = from + (to - from) * (isStraight ? share : to.w * share / alpha)
                color.w = alpha
                let stop = (before.location + (after.location - before.location) * share, color * fade)
                if stops.last.map({ $0 != stop }) ?? true { stops.append(stop) }
            }
        }
    }

    /// Nil if only pixels can show it. `area` is what it has to cover on the page.
    func pattern(through transform: CGAffineTransform, over area: CGRect, with cairo: Cairo) throws -> CairoPattern? {
        switch geometry {
        case .linear(let start, let end):
            guard ((end - start).length * transform.largestScale).isModerate, start.applying(transform).length < 1e6
            else { return nil }
            return pattern(cairo_pattern_create_linear(start.x, start.y, end.x, end.y), through: transform)
        case .radial(let center, let inner, let outer, let stretch):
            // Cairo keeps few digits of a radius, so the circles are given at the page's own scale.
            let placement = transform.translatedBy(x: center.x, y: center.y).scaledBy(
                x: stretch.width, y: stretch.height)
            let scale = placement.largestScale
            guard placement.isDrawable, inner >= 0, ((outer - inner) * scale).isModerate else { return nil }
            let circles = cairo_pattern_create_radial(0, 0, inner * scale, 0, 0, outer * scale)
            return pattern(circles, through: placement.scaledBy(x: 1 / scale, y: 1 / scale))
        case .angular(let center, let start, let end):
            let sweep = AngularSweep(from: start, to: end)
            let radius = area.applying(transform.inverted()).corners.map { ($0 - center).length }.max() ?? 0
            guard let alpha = stops.first?.color.w, stops.allSatisfy({ $0.color.w == alpha }), sweep.turns.isNormal,
                (radius * transform.largestScale).isModerate
            else { return nil }
            let placement = transform.translatedBy(x: center.x, y: center.y).scaledBy(x: 1.5 * radius, y: 1.5 * radius)
            let wheel = try cairo.recording { drawWedges(of: sweep, through: placement, with: cairo) }
            guard alpha < 1 else { return wheel }
            return try cairo.recording {
                cairo.use(wheel)
                cairo.paint(opacity: alpha)
            }
        }
    }

    private func pattern(_ handle: OpaquePointer?, through transform: CGAffineTransform) -> CairoPattern {
        for (location, color) in stops {
            cairo_pattern_add_color_stop_rgba(handle, location, color.x, color.y, color.z, color.w)
        }
        return CairoPattern(handle, placedBy: transform)
    }

    /// Neither format has an angular gradient that all readers draw. Each wedge reaches under the next, so no seam shows.
    private func drawWedges(of sweep: AngularSweep, through transform: CGAffineTransform, with cairo: Cairo) {
        let change = zip(stops, stops.dropFirst()).reduce(0) { total, pair in
            let difference = pair.1.color - pair.0.color
            return total + max(difference.max(), -difference.min())
        }
        let count = (255 * change / min(sweep.turns, 1)).clamped(to: 360...Self.mostWedges).rounded()
        func edge(_ share: Double) -> CGPoint {
            let angle = sweep.seam.radians + share * 2 * .pi * sweep.direction
            return CGPoint(x: cos(angle), y: sin(angle))
        }
        cairo.use(RGBA(straight: color(at: sweep.first / sweep.turns)), opacity: 1)
        cairo.trace(Path(ellipseIn: CGRect(x: -1, y: -1, width: 2, height: 2)), through: transform)
        cairo.fill(FillStyle())
        for index in stride(from: 0, to: count, by: 1) {
            let share = index / count
            cairo.use(RGBA(straight: color(at: (sweep.first + share + 0.5 / count) / sweep.turns)), opacity: 1)
            cairo.trace(Path { $0.addLines([.zero, edge(share), edge(min(share + 0.125, 1))]) }, through: transform)
            cairo.fill(FillStyle())
        }
    }

    /// Opaque.
    private func color(at location: Double) -> SIMD4<Double> {
        let next = stops.firstIndex { $0.location > location } ?? stops.count - 1
        let before = stops[max(next - 1, 0)]
        let after = stops[next]
        let share =
            location >= after.location
            ? 1 : ((location - before.location) / (after.location - before.location)).saturated
        var color = before.color + (after.color - before.color) * share
        color.w = 1
        return color
    }
}

extension CGFloat {
    /// As a length on a page, which Cairo's fixed-point numbers can hold.
    fileprivate var isModerate: Bool { (0.05...1e6).contains(self) }
}
