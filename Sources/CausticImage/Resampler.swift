import CPixel
import CProcessor
import CausticSupport
import Glibc

/// A part of a picture, in pixels from its top left corner.
struct Window {
    var origin = SIMD2<Double>.zero
    var extent: SIMD2<Double>

    func middle(_ share: SIMD2<Double>) -> Window {
        Window(origin: origin + extent * (1 - share) / 2, extent: extent * share)
    }
}

extension Bitmap {
    /// Stretches a part of the picture over `target` with a Lanczos filter.
    consuming func resampled(_ window: Window, to target: PixelSize) throws -> Bitmap {
        // Rows are filtered first, at the source's width. A far narrower and taller target would make that quadratic.
        if width * target.height > 4 * (size.area + target.area) {
            let narrow = PixelSize(width: target.width, height: height)
            let across = Window(origin: [window.origin.x, 0], extent: [window.extent.x, Double(narrow.height)])
            let down = Window(origin: [0, window.origin.y], extent: [Double(narrow.width), window.extent.y])
            return try resampled(across, to: narrow).resampled(down, to: target)
        }
        let source = try premultiplied()
        var result = try Bitmap(uninitialized: target, depth: source.depth, alpha: source.alpha)
        result.fileDepth = source.fileDepth
        try Resampler(
            across: AxisFilter(
                source: source.width, start: window.origin.x, extent: window.extent.x, target: target.width),
            down: AxisFilter(
                source: source.height, start: window.origin.y, extent: window.extent.y, target: target.height)
        ).run(from: source, to: result)
        return result
    }
}

/// The source pixels that make each target pixel along one axis, and their weights.
private struct AxisFilter {
    private static let lobes = 3.0

    private(set) var taps: [resample_tap] = []
    private(set) var weights: [Float] = []

    /// The source pixels that have any weight.
    var reach: Range<Int> {
        (taps.map(\.first_pixel).min() ?? 0)..<(taps.map { $0.first_pixel + $0.count }.max() ?? 0)
    }

    init(source: Int, start: Double, extent: Double, target: Int) {
        // A plain crop keeps its pixels, and is not blurred by a shift of half of one.
        let isCrop = abs(extent - Double(target)) < 1e-6
        let (start, step) = isCrop ? ((start + 1e-6).rounded(.down), 1) : (start, extent / Double(target))
        // Widening the filter by the step is what stops aliasing.
        let width = max(step, 1)
        let radius = isCrop ? 0.5 : Self.lobes * width

        for index in 0..<target {
            let centre = start + (Double(index) + 0.5) * step
            let pixels = max(0, Int((centre - radius).rounded()))..<min(source, Int((centre + radius).rounded()))
            let raw = pixels.map { Self.lanczos((Double($0) + 0.5 - centre) / width) }
            let total = raw.reduce(0, +)
            taps.append(resample_tap(first_pixel: pixels.lowerBound, count: raw.count, first_weight: weights.count))
            weights += raw.lazy.map { Float($0 / total) }
            weights += repeatElement(0, count: -raw.count & 3)
        }
    }

    private static func lanczos(_ distance: Double) -> Double {
        let angle = Double.pi * distance
        // The sine of the whole angle follows from that of its third.
        let third = sin(angle / lobes)
        return abs(angle) < 1e-9 ? 1 : lobes * third * third * (3 - 4 * third * third) / (angle * angle)
    }
}

/// Makes each target row from one row of floats, a few at a time, so it needs no picture in between.
private struct Resampler {
    private static let hasAVX2 = processor_has_avx2()
    /// The kernels work this far past a row's end.
    private static let sparePixels = 8
    private static let bandHeight = 16

    let across: AxisFilter
    let down: AxisFilter

    func run(from source: Bitmap, to target: Bitmap) throws {
        let (columns, rowCount) = (across.reach, Int(resample_row_count))
        let floatsPerRow = 4 * (columns.count + Self.sparePixels)
        try Parallel.tryShare(target.height.dividedRoundingUp(by: Self.bandHeight)) { tickets in
            let memory = try Memory(count: rowCount * floatsPerRow * MemoryLayout<Float>.stride)
            let sums = memory.bytes.initializeMemory(as: Float.self, repeating: 0).baseAddress.unsafelyUnwrapped
            let top = source.memory.start + columns.lowerBound * source.depth.bytesPerPixel
            while let band = tickets.next() {
                let end = min(target.height, (band + 1) * Self.bandHeight)
                for y in stride(from: band * Self.bandHeight, to: end, by: rowCount) {
                    let rows = resample_band(
                        sums: sums - 4 * columns.lowerBound, sums_stride: floatsPerRow,
                        target: target.memory.start.assumingMemoryBound(to: UInt8.self) + y * target.bytesPerRow,
                        target_stride: target.bytesPerRow, count: min(rowCount, end - y))
                    with(down, at: source.depth) {
                        for row in 0..<rows.count {
                            let sums = sums + row * floatsPerRow
                            resample_down($0, down.taps[y + row], top, source.bytesPerRow, sums, columns.count)
                        }
                    }
                    with(across, at: source.depth) { resample_across($0, across.taps, rows, target.width) }
                }
            }
            extendLifetime(memory)
        }
    }

    private func with(_ filter: AxisFilter, at depth: Bitmap.Depth, _ kernel: (resample_filter) -> Void) {
        filter.weights.withUnsafeBufferPointer {
            kernel(resample_filter(is_wide: Self.hasAVX2, is_deep: depth == .sixteen, weights: $0.baseAddress))
        }
    }
}
