import CPixel
import CausticSupport
import Glibc

/// The source pixels that make each target pixel along one axis, and their weights.
struct AxisFilter: Sendable {
    private struct Key: Hashable {
        let start: Double
        let extent: Double
        let bounds: Range<Int>
        let target: Int
    }

    private static let lobes = 3.0
    /// The frames of a clip, and most photographs of a folder, need the same filters.
    private static let recent = RecentCache<Key, AxisFilter>(capacity: 8 << 20) {
        1024 + 4 * $0.weights.count + 24 * $0.taps.count
    }

    private(set) var taps: [resample_tap] = []
    private(set) var weights: [Float] = []

    static func lanczos(start: Double, extent: Double, bounds: Range<Int>, target: Int) -> AxisFilter {
        recent.value(for: Key(start: start, extent: extent, bounds: bounds, target: target)) {
            AxisFilter(start: start, extent: extent, bounds: bounds, target: target)
        }
    }

    private init(start: Double, extent: Double, bounds: Range<Int>, target: Int) {
        let step = extent / Double(target)
        // Widening the filter by the step is what stops aliasing.
        let width = max(step, 1)
        let isCopy = step == 1 && start == start.rounded()
        let radius = isCopy ? 0.5 : Self.lobes * width
        let margin = isCopy ? 0.5 : 0
        let limits = Double(bounds.lowerBound) + margin...Double(bounds.upperBound) - margin

        for index in 0..<target {
            let centre = (start + (Double(index) + 0.5) * step).clamped(to: limits)
            let pixels = (Int((centre - radius).rounded())..<Int((centre + radius).rounded())).clamped(to: bounds)
            let raw = pixels.map { Self.lanczos((Double($0) + 0.5 - centre) / width) }
            let total = raw.reduce(0, +)
            taps.append(resample_tap(first_pixel: pixels.lowerBound, count: raw.count, first_weight: weights.count))
            weights += raw.lazy.map { Float($0 / total) }
            weights += repeatElement(0, count: -raw.count & 7)
        }
    }

    /// The source pixels that have any weight in these target pixels.
    func sources(of targets: Range<Int>) -> Range<Int> {
        let last = taps[targets.upperBound - 1]
        return taps[targets.lowerBound].first_pixel..<last.first_pixel + last.count
    }

    private static func lanczos(_ distance: Double) -> Double {
        let angle = Double.pi * distance
        // The sine of the whole angle follows from that of its third.
        let third = sin(angle / lobes)
        return abs(angle) < 1e-9 ? 1 : lobes * third * third * (3 - 4 * third * third) / (angle * angle)
    }
}
