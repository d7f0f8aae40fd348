import CausticSupport

/// A picture to lay over frames of its size. Only the pixels that it covers are changed.
package struct Overlay: Sendable {
    /// Its part of each plane of the standard format, as it looks in front of black, and its alpha at that plane's size.
    private struct Planes {
        let colours: [Plane]
        let alphas: [Plane]
    }

    package let bitmap: Bitmap
    /// Nil if it is clear. It takes in every sample of chroma that a covered pixel has a share in.
    private let area: PixelRect?
    private let planes: Deferred<Planes>

    /// Takes premultiplied 8-bit pixels.
    package init(_ bitmap: Bitmap) {
        precondition(bitmap.depth == .eight && bitmap.alpha != .straight)
        let area = bitmap.coverage?.widened(by: 1, toGrid: 2, in: bitmap.size)
        self.bitmap = bitmap
        self.area = area
        planes = Deferred {
            let part = bitmap.cropped(to: area ?? PixelRect(size: bitmap.size))
            let halved = try part.halvedChannel(Bitmap.alphaWeights, offset: 0)
            return try Planes(colours: YCbCrPlanes(part).planes, alphas: [part.alphaPlane(), halved, halved])
        }
    }

    /// Only the pixels in which an 8-bit result differs from the opaque picture that it was drawn on.
    package init(turning picture: Bitmap, into result: Bitmap) throws {
        var changes = result
        try changes.plane.update(with: picture.converted(to: .eight).plane) { (new: UInt32, old: UInt32) in
            new == old ? 0 : new
        }
        changes.alpha = .premultiplied
        self.init(changes)
    }

    package func cover(_ frame: Frame) throws -> Frame {
        precondition(frame.size == bitmap.size)
        guard let area else { return frame }
        guard var picture = frame.standardPlanes else { return Frame(try cover(frame.bitmap(), fromRow: 0)) }
        let planes = try planes.value()
        try picture.update(area) { index, samples in
            let zero = Int32(YCbCrFormat.standard.zero[index])
            try samples.updateRows(as: UInt8.self) { y, row in
                planes.colours[index].withRow(y, as: UInt8.self) { colours in
                    planes.alphas[index].withRow(y, as: UInt8.self) { alphas in
                        for x in row.indices { row[x] = Self.blend(colours[x], alphas[x], over: row[x], zero: zero) }
                    }
                }
            }
        }
        return Frame(picture)
    }

    package func cover(_ strips: Strips) -> Strips {
        precondition(strips.size == bitmap.size)
        var format = strips.format
        if format.alpha == .straight {
            format = Bitmap.Format(depth: .sixteen, alpha: .premultiplied, fileDepth: format.fileDepth)
        }
        return Strips(size: strips.size, format: format) { rows in
            try cover(strips.read(upTo: rows.count), fromRow: rows.lowerBound).plane
        }
    }

    /// Takes the rows of a picture from this one on.
    private func cover(_ strip: consuming Bitmap, fromRow firstRow: Int) throws -> Bitmap {
        var result = try strip.premultiplied()
        guard let area else { return result }
        let rows = area.rows.clamped(to: firstRow..<firstRow + result.height)
        guard !rows.isEmpty else { return result }
        let above = bitmap.plane.cropped(to: PixelRect(columns: area.columns, rows: rows))
        let place = PixelRect(x: area.x, y: rows.lowerBound - firstRow, size: above.size)
        var part = result.plane.cropped(to: place)
        switch result.depth {
        case .eight: try part.update(with: above) { (pixel: SIMD4<UInt8>, top) in Self.blend(top, over: pixel) }
        case .sixteen: try part.update(with: above) { (pixel: SIMD4<UInt16>, top) in Self.blend(top, over: pixel) }
        }
        try result.plane.paste(part, x: place.x, y: place.y)
        return result
    }

    @inline(__always)
    private static func blend<Value: Sample>(_ top: SIMD4<UInt8>, over pixel: SIMD4<Value>) -> SIMD4<Value> {
        let maximum = Float(Value.max)
        let colour = SIMD4<Float>(samples: top) / 255
        let mixed = colour * maximum + SIMD4(samples: pixel) * (1 - colour.w)
        return mixed.limited(to: SIMD4(repeating: maximum)).nearestSamples()
    }

    /// Y′CbCr is linear in R′G′B′, so the samples mix as the colours would.
    @inline(__always)
    private static func blend(_ colour: UInt8, _ alpha: UInt8, over sample: UInt8, zero: Int32) -> UInt8 {
        let mixed = Int32(colour) &* 255 &+ (Int32(sample) &- zero) &* (255 &- Int32(alpha))
        return UInt8(truncatingIfNeeded: min(UInt32(truncatingIfNeeded: max(mixed &+ 127, 0)) / 255, 255))
    }
}
