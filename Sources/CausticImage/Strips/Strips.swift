import CausticSupport

/// A picture that is read once, from the top, a strip of rows at a time. Rows are made only as they are read, so a chain
/// of these needs little memory however large the picture. It serves one thread at a time.
package final class Strips: @unchecked Sendable {
    /// An alpha channel is often opaque throughout. Up to this many pixels are held back to find that out.
    private static let opacityLookahead = 1 << 25

    package let format: Bitmap.Format
    /// Whether the whole picture is in memory already.
    package let isResident: Bool
    package let buffer: RowBuffer
    private var nextRow = 0

    package var size: PixelSize { buffer.size }

    package init(size: PixelSize, format: Bitmap.Format, produce: @escaping RowBuffer.Producer) {
        self.format = format
        isResident = false
        buffer = RowBuffer(size: size, produce: produce)
    }

    package init(_ bitmap: consuming Bitmap) {
        format = bitmap.format
        isResident = true
        buffer = RowBuffer(bitmap.plane)
    }

    /// For a decoder, which writes each strip's rows at `start`, `stride` bytes apart.
    package convenience init(
        size: PixelSize, format: Bitmap.Format,
        filling fill: @escaping (_ rows: Range<Int>, _ start: UnsafeMutableRawPointer, _ stride: Int) throws -> Void
    ) {
        self.init(size: size, format: format) { rows in
            let stripSize = PixelSize(width: size.width, height: rows.count)
            var plane = try Plane(uninitialized: stripSize, bytesPerPixel: format.depth.bytesPerPixel)
            try plane.withUnsafeMutablePixels { start, stride in try fill(rows, start, stride) }
            return plane
        }
    }

    /// The next rows, of which there must be so many.
    package func read(_ count: Int) throws -> Bitmap { try pass(buffer.rows(nextRow..<nextRow + count)) }

    /// As many of the next rows as need no copy, which is at least one.
    package func read(upTo count: Int) throws -> Bitmap { try pass(buffer.rows(upTo: nextRow..<nextRow + count)) }

    /// The next strip, of whatever height suits. Nil at the end.
    package func next() throws -> Bitmap? {
        nextRow < size.height ? try read(upTo: min(size.stripHeight, size.height - nextRow)) : nil
    }

    /// The next strip, of this height unless it is the last. Nil at the end.
    package func next(height: Int) throws -> Bitmap? {
        nextRow < size.height ? try read(min(height, size.height - nextRow)) : nil
    }

    package func whole() throws -> Bitmap { try read(size.height) }

    /// Takes a change that each pixel undergoes on its own. It is first tried on a clear pixel, to learn the format.
    package func map(_ transform: @escaping (consuming Bitmap) throws -> Bitmap) throws -> Strips {
        guard !isResident else { return Strips(try transform(whole())) }
        let clear = try Bitmap(clear: PixelSize(width: 1, height: 1), depth: format.depth)
        let format = try transform(Bitmap(clear.plane, format: format)).format
        return Strips(size: size, format: format) { rows in try transform(self.read(upTo: rows.count)).plane }
    }

    /// The same rows. Each read passes through `wrap`, which may time it or add to its errors.
    package func wrappingReads(_ wrap: @escaping (_ read: () throws -> Plane) throws -> Plane) -> Strips {
        guard !isResident else { return self }
        return Strips(size: size, format: format) { rows in try wrap { try self.read(upTo: rows.count).plane } }
    }

    /// The same pixels, marked as opaque if they all are. A very large picture is taken at its word.
    package func detectingOpacity() throws -> Strips {
        guard format.alpha != .opaque else { return self }
        guard !isResident else { return Strips(try whole().detectingOpacity()) }
        guard size.area <= Self.opacityLookahead else { return self }
        var held: [Plane] = []
        var format = format
        format.alpha = .opaque
        while format.alpha == .opaque, let strip = try next() {
            held.append(strip.plane)
            format.alpha = strip.detectingOpacity().alpha
        }
        held.reverse()
        return Strips(size: size, format: format) { rows in try held.popLast() ?? self.read(upTo: rows.count).plane }
    }

    private func pass(_ plane: consuming Plane) -> Bitmap {
        nextRow += plane.height
        buffer.release(before: nextRow)
        return Bitmap(plane, format: format)
    }
}
