import CausticSupport

/// How a camera was held, as EXIF's orientation tag says.
package struct Orientation: Equatable, Sendable {
    package static let upright = Orientation(tag: 1)

    /// Whether the stored rows are the upright picture's columns.
    private let isTransposed: Bool
    private let reversesStoredColumns: Bool
    private let reversesStoredRows: Bool

    /// Values outside 1...8 mean upright, as they do in browsers.
    package init(tag: Int) {
        isTransposed = (5...8).contains(tag)
        reversesStoredColumns = [2, 3, 7, 8].contains(tag)
        reversesStoredRows = [3, 4, 6, 7].contains(tag)
    }

    package func upright(_ stored: PixelSize) -> PixelSize { isTransposed ? stored.transposed : stored }

    /// What to do to the stored picture, so that turning it upright afterwards gives the same result.
    package func stored(_ upright: Resampling, ofStored size: PixelSize) -> Resampling {
        var result = isTransposed ? upright.transposed : upright
        if reversesStoredColumns {
            result.origin.x = Double(size.width) - result.origin.x - result.extent.x
            result.bounds.x = size.width - result.bounds.columns.upperBound
        }
        if reversesStoredRows {
            result.origin.y = Double(size.height) - result.origin.y - result.extent.y
            result.bounds.y = size.height - result.bounds.rows.upperBound
        }
        return result
    }

    package func turnUpright(_ stored: consuming Bitmap) throws -> Bitmap {
        try turnUpright(Strips(consume stored)).whole()
    }

    /// Any turn needs the whole stored picture, but makes no second one.
    package func turnUpright(_ strips: Strips) throws -> Strips {
        if self == Self.upright { return strips }
        let stored = try strips.whole()
        return Strips(size: upright(stored.size), format: stored.format) { rows in
            switch stored.depth {
            case .eight: try uprightRows(rows, of: stored.plane, as: UInt32.self)
            case .sixteen: try uprightRows(rows, of: stored.plane, as: UInt64.self)
            }
        }
    }

    private func uprightRows<Pixel: BitwiseCopyable>(_ rows: Range<Int>, of stored: Plane, as _: Pixel.Type) throws
        -> Plane
    {
        let width = upright(stored.size).width
        var result = try Plane(
            uninitialized: PixelSize(width: width, height: rows.count), bytesPerPixel: stored.bytesPerPixel)
        let columnStep = reversesStoredColumns ? -stored.bytesPerPixel : stored.bytesPerPixel
        let rowStep = reversesStoredRows ? -stored.stride : stored.stride
        let stepAcross = isTransposed ? rowStep : columnStep
        let stepDown = isTransposed ? columnStep : rowStep
        let corner = -min(columnStep, 0) * (stored.width - 1) - min(rowStep, 0) * (stored.height - 1)
        // Square tiles keep both pictures in the cache when one is read by columns.
        let tile = 64
        try result.withUnsafeMutablePixels { target, targetStride in
            stored.withUnsafePixels { source, _ in
                nonisolated(unsafe) let origin = source + corner + rows.lowerBound * stepDown
                nonisolated(unsafe) let target = target
                Parallel.forEachRange(of: rows.count, length: tile) { band in
                    for left in stride(from: 0, to: width, by: tile) {
                        for y in band {
                            let from = origin + y * stepDown
                            let to = (target + y * targetStride).assumingMemoryBound(to: Pixel.self)
                            for x in left..<min(left + tile, width) {
                                to[x] = from.load(fromByteOffset: x &* stepAcross, as: Pixel.self)
                            }
                        }
                    }
                }
            }
        }
        return result
    }
}

extension Bitmap {
    package func upsideDown() throws -> Bitmap { try Orientation(tag: 4).turnUpright(self) }
}
