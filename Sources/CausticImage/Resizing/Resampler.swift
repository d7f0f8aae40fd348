import CPixel
import CausticSupport

/// Makes each target row from one row of floats, a few at a time, so it needs no picture in between.
struct Resampler: Sendable {
    enum Channels: Int {
        case single = 1
        /// Premultiplied.
        case rgba = 4
    }

    /// The kernels work this many samples past a row's end.
    private static let spareSamples = 32
    private static let bandHeight = 16

    private let across: AxisFilter
    private let down: AxisFilter
    private let channels: Channels
    private let depth: Bitmap.Depth

    init(_ resampling: Resampling, channels: Channels, depth: Bitmap.Depth) {
        across = .lanczos(
            start: resampling.origin.x, extent: resampling.extent.x, bounds: resampling.bounds.columns,
            target: resampling.size.width)
        down = .lanczos(
            start: resampling.origin.y, extent: resampling.extent.y, bounds: resampling.bounds.rows,
            target: resampling.size.height)
        self.channels = channels
        self.depth = depth
    }

    func sourceRows(for rows: Range<Int>) -> Range<Int> { down.sources(of: rows) }

    /// The source is `sourceRows(for:)`, in pieces from the top down.
    func rows(_ rows: Range<Int>, from source: [Plane]) throws -> Plane {
        let firstRow = sourceRows(for: rows).lowerBound
        let columns = across.sources(of: across.taps.indices)
        let parts = source.map { $0.cropped(to: PixelRect(columns: columns, rows: 0..<$0.height)) }
        var result = try Plane(
            uninitialized: PixelSize(width: across.taps.count, height: rows.count),
            bytesPerPixel: source[0].bytesPerPixel)
        try result.withUnsafeMutablePixels { target, targetStride in
            try parts.withUnsafeRows { starts in
                nonisolated(unsafe) let starts = starts
                nonisolated(unsafe) let target = target.assumingMemoryBound(to: UInt8.self)
                try forEachGroup(in: rows, columns: columns) { group, sums, sumsStride in
                    withFilter(down) { filter in
                        for (index, y) in group.enumerated() {
                            let tap = down.taps[y]
                            let count = columns.count * channels.rawValue
                            resample_down(
                                filter, tap, starts + tap.first_pixel - firstRow, sums + index * sumsStride, count)
                        }
                    }
                    let band = resample_band(
                        sums: sums - columns.lowerBound * channels.rawValue, sums_stride: sumsStride,
                        target: target + (group.lowerBound - rows.lowerBound) * targetStride,
                        target_stride: targetStride, count: group.count)
                    withFilter(across) { resample_across($0, across.taps, band, across.taps.count) }
                }
            }
        }
        return result
    }

    /// Calls `body` on every core with the few rows that the kernels take together, and with room for their sums.
    private func forEachGroup(
        in rows: Range<Int>, columns: Range<Int>,
        _ body: @Sendable (Range<Int>, _ sums: UnsafeMutablePointer<Float>, _ sumsStride: Int) -> Void
    ) throws {
        let groupHeight = Int(resample_row_count)
        let sumsStride = columns.count * channels.rawValue + Self.spareSamples
        try Parallel.tryShare(rows.count.dividedRoundingUp(by: Self.bandHeight)) { tickets in
            try Memory(zeros: groupHeight * sumsStride * MemoryLayout<Float>.stride).withUnsafeStart { start in
                let sums = start.assumingMemoryBound(to: Float.self)
                while let ticket = tickets.next() {
                    let band = rows.dropFirst(ticket * Self.bandHeight).prefix(Self.bandHeight)
                    for y in stride(from: band.lowerBound, to: band.upperBound, by: groupHeight) {
                        body(y..<min(y + groupHeight, band.upperBound), sums, sumsStride)
                    }
                }
            }
        }
    }

    private func withFilter(_ filter: AxisFilter, _ kernel: (resample_filter) -> Void) {
        filter.weights.withUnsafeBufferPointer { weights in
            kernel(
                resample_filter(
                    is_deep: depth == .sixteen, is_rgba: channels == .rgba,
                    weights: weights.baseAddress))
        }
    }
}

extension Resampling {
    /// Rows are filtered first, at the source's width. A far narrower and taller target would make that quadratic, so it
    /// is narrowed first. Nil where there is no need.
    var inTwoSteps: (first: Resampling, second: Resampling)? {
        guard extent.x * Double(size.height) > 4 * Double(bounds.size.area + size.area) else { return nil }
        var first = Resampling(bounds, to: PixelSize(width: size.width, height: bounds.size.height))
        first.origin.x = origin.x
        first.extent.x = extent.x
        var second = Resampling(PixelRect(size: first.size), to: size)
        second.origin.y = origin.y - Double(bounds.y)
        second.extent.y = extent.y
        return (first, second)
    }
}

extension Plane {
    /// Takes one sample to a pixel.
    func resampled(_ resampling: Resampling) throws -> Plane {
        if let area = resampling.exactCrop, area.lies(within: size) { return cropped(to: area) }
        if let (first, second) = resampling.inTwoSteps { return try resampled(first).resampled(second) }
        let resampler = Resampler(resampling, channels: .single, depth: bytesPerPixel == 1 ? .eight : .sixteen)
        let rows = 0..<resampling.size.height
        return try resampler.rows(rows, from: [cropped(toRows: resampler.sourceRows(for: rows))])
    }
}
