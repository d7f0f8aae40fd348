import CausticSupport
import Glibc

extension Bitmap {
    /// Stretches the middle of the picture, `extent` pixels wide and high, over `target` with a Lanczos filter.
    package consuming func resampled(middle extent: SIMD2<Double>, to target: PixelSize) throws -> Bitmap {
        // Rows are filtered first, at the source's width. A far narrower and taller target would make that quadratic.
        if width * target.height > 4 * (size.area + target.area) {
            let narrow = PixelSize(width: target.width, height: height)
            return try resampled(middle: SIMD2(extent.x, Double(narrow.height)), to: narrow)
                .resampled(middle: SIMD2(Double(narrow.width), extent.y), to: target)
        }
        let source = try premultiplied()
        var result = try Bitmap(uninitialized: target, depth: source.depth, alpha: source.alpha)
        result.fileDepth = source.fileDepth
        let resampler = Resampler(
            across: AxisFilter(source: source.width, middle: extent.x, target: target.width),
            down: AxisFilter(source: source.height, middle: extent.y, target: target.height))
        switch source.depth {
        case .eight: resampler.run(from: Rows<UInt8>(source), to: Rows(result))
        case .sixteen: resampler.run(from: Rows<UInt16>(source), to: Rows(result))
        }
        extendLifetime(source)
        return result
    }
}

/// The source pixels that make each target pixel along one axis, and their weights.
private struct AxisFilter {
    private static let lobes = 3.0

    private(set) var taps: [(firstPixel: Int, weights: Range<Int>)] = []
    private(set) var weights: [Float] = []

    /// The source pixels that have any weight.
    var reach: Range<Int> {
        (taps.map(\.firstPixel).min() ?? 0)..<(taps.map { $0.firstPixel + $0.weights.count }.max() ?? 0)
    }

    init(source: Int, middle extent: Double, target: Int) {
        var start = (Double(source) - extent) / 2
        var step = extent / Double(target)
        // A plain crop keeps its pixels, and is not blurred by a shift of half of one.
        let isCrop = abs(extent - Double(target)) < 1e-6
        if isCrop { (start, step) = (Double((source - target) / 2), 1) }
        // Widening the filter by the step is what stops aliasing.
        let width = max(step, 1)
        let radius = isCrop ? 0.5 : Self.lobes * width

        for index in 0..<target {
            let centre = start + (Double(index) + 0.5) * step
            let pixels = max(0, Int((centre - radius).rounded()))..<min(source, Int((centre + radius).rounded()))
            let raw = pixels.map { Self.lanczos((Double($0) + 0.5 - centre) / width) }
            let total = raw.reduce(0, +)
            taps.append((pixels.lowerBound, weights.count..<weights.count + raw.count))
            weights += raw.map { Float($0 / total) }
        }
    }

    private static func lanczos(_ distance: Double) -> Double {
        let angle = Double.pi * distance
        return abs(angle) < 1e-9 ? 1 : lobes * sin(angle) * sin(angle / lobes) / (angle * angle)
    }
}

/// Makes each target row from one row of floats, so it needs no picture in between.
private struct Resampler {
    let across: AxisFilter
    let down: AxisFilter

    func run<Value: Sample>(from source: Rows<Value>, to target: Rows<Value>) {
        let columns = across.reach
        Parallel.forEachRange(of: target.size.height, length: 16) { band in
            let sums = UnsafeMutablePointer<SIMD4<Float>>.allocate(capacity: columns.count)
            defer { sums.deallocate() }
            for y in band {
                sums.withMemoryRebound(to: Float.self, capacity: columns.count * 4) {
                    filterDown(source, columns: columns, row: y, into: $0)
                }
                filterAcross(sums - columns.lowerBound, into: target[y])
            }
        }
    }

    private func filterDown<Value: Sample>(
        _ source: Rows<Value>, columns: Range<Int>, row: Int, into sums: UnsafeMutablePointer<Float>
    ) {
        let (firstRow, range) = down.taps[row]
        let count = columns.count * 4
        sums.initialize(repeating: 0, count: count)
        for (offset, weight) in down.weights[range].enumerated() {
            let samples = source.samples(inRow: firstRow + offset) + columns.lowerBound * 4
            for index in 0..<count { sums[index] += weight * Float(Int32(truncatingIfNeeded: samples[index])) }
        }
    }

    private func filterAcross<Value: Sample>(
        _ sums: UnsafePointer<SIMD4<Float>>, into row: UnsafeMutablePointer<SIMD4<Value>>
    ) {
        across.weights.withUnsafeBufferPointer { weights in
            for (x, tap) in across.taps.enumerated() {
                let pixels = sums + (tap.firstPixel - tap.weights.lowerBound)
                var sum = SIMD4<Float>.zero
                for index in tap.weights { sum += pixels[index] * weights[index] }
                // The filter overshoots at edges, and premultiplied colour may not pass its alpha.
                row[x] = sum.limited(to: SIMD4(repeating: min(sum.w, Float(Value.max)))).nearestSamples()
            }
        }
    }
}
