import CausticSupport

/// A picture that can be drawn at any size.
package final class VectorPicture: Sendable {
    /// Draws a part of the picture, given in its own units, at a size. The pixels are 8-bit and premultiplied.
    package typealias Renderer = @Sendable (Part, PixelSize, PixelLimit, Deadline) throws -> Bitmap

    /// Records all of the picture, at a size, for a document.
    package typealias Recorder = @Sendable (PixelSize, PixelLimit, Deadline) throws -> Recording

    /// One of Cairo's recording surfaces, which lasts as long as this does.
    package final class Recording: @unchecked Sendable {
        package let surface: OpaquePointer?
        private let destroy: (OpaquePointer?) -> Void

        package init(_ surface: OpaquePointer?, destroy: @escaping (OpaquePointer?) -> Void) {
            self.surface = surface
            self.destroy = destroy
        }

        deinit { destroy(surface) }
    }

    package struct Part: Hashable, Sendable {
        package let origin: SIMD2<Double>
        package let extent: SIMD2<Double>

        package init(origin: SIMD2<Double> = .zero, extent: SIMD2<Double>) {
            self.origin = origin
            self.extent = extent
        }
    }

    /// It names the picture by a number, so that the cache does not keep the picture alive.
    private struct Request: Hashable {
        let picture: Int
        let part: Part
        let size: PixelSize
    }

    private static let count = Locked(0)
    private static let drawn = RecentCache<Request, Bitmap>(capacity: 96 << 20) { 4096 + 4 * $0.size.area }

    /// Its own width and height, in pixels.
    package let sides: SIMD2<Double>
    package let record: Recorder
    private let render: Renderer
    private let number: Int

    /// Its own size, in whole pixels.
    package var size: PixelSize { PixelSize(rounding: sides) }

    package init(sides: SIMD2<Double>, render: @escaping Renderer, record: @escaping Recorder) {
        self.record = record
        self.sides = sides
        self.render = render
        number = Self.count.withLock { count in
            count += 1
            return count
        }
    }

    /// What was drawn lately, on any thread, is not drawn again.
    package func bitmap(of part: Part, size: PixelSize, limit: PixelLimit, deadline: Deadline) throws -> Bitmap {
        try limit.check(size)
        return try Self.drawn.value(for: Request(picture: number, part: part, size: size)) {
            try render(part, size, limit, deadline)
        }
    }

    /// What the resampling would make of the picture at its own `size`, without the loss of detail.
    package func bitmap(_ resampling: Resampling, limit: PixelLimit, deadline: Deadline) throws -> Bitmap {
        let pixels = size.sides
        let part = Part(origin: resampling.origin / pixels * sides, extent: resampling.extent / pixels * sides)
        return try bitmap(of: part, size: resampling.size, limit: limit, deadline: deadline)
    }

    /// It has the picture's exact proportions, which rounding its own size may have changed.
    package func layout(_ framing: Framing, limit: PixelLimit) throws -> Framing.Layout {
        var framing = framing
        // A side that was left out is rounded, and covering that would shave the ends off a logo.
        if framing.fit == .cover, framing.size?.complete == nil { framing.fit = .fill }
        let rough = try framing.layout(for: size, limit: limit)
        guard framing.crop == nil, rough.canvas != size, size.sides != sides else { return rough }
        let magnified = PixelSize(rounding: sides / sides.max() * 1e9)
        let exact = try framing.layout(for: magnified, limit: limit)
        var resampling = Resampling(PixelRect(size: size), to: exact.resampling.size)
        resampling.origin = exact.resampling.origin / magnified.sides * size.sides
        resampling.extent = exact.resampling.extent / magnified.sides * size.sides
        return Framing.Layout(resampling: resampling, canvas: exact.canvas)
    }
}

extension PixelSize {
    /// At least one pixel each way. Takes numbers, which may be infinite.
    package init(rounding sides: SIMD2<Double>) {
        let whole = sides.rounded(.toNearestOrAwayFromZero).clamped(lowerBound: .one, upperBound: [1e15, 1e15])
        self.init(width: Int(whole.x), height: Int(whole.y))
    }
}
