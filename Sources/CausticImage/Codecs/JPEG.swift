import CCodecGuards
import CausticSupport

enum JPEG {
    private static var reader: GuardedReader {
        GuardedReader(
            name: "JPEG", open: caustic_jpeg_open, readHeader: caustic_jpeg_read_header,
            readPixels: caustic_jpeg_read_pixels, close: caustic_jpeg_close)
    }

    static func decode(_ file: [UInt8], limit: PixelLimit) throws -> StoredPicture {
        try reader.decode(file, limit: limit)
    }

    /// libjpeg's own reduction is quick but coarse, so it leaves at least a factor of two to the resampler.
    static func decode(
        _ file: [UInt8], resizedTo size: RequestedSize, fit: Fit, limit: PixelLimit, warn: (String) -> Void
    ) throws -> Bitmap {
        var (reader, target, window) = (reader, PixelSize(width: 1, height: 1), Window(extent: .one))
        reader.prepare = { codec, stored, exif in
            let orientation = exif.orientation
            let upright = orientation.upright(stored)
            target = size.resolved(for: upright)
            try limit.check(target)
            let shrinks = upright.sides / target.sides
            // Colour that is stored in oblong samples is reduced as much as brightness is.
            let margin = max(2, Double(caustic_jpeg_colour_stretch(codec)))
            let divisor = [8, 4, 2].first { margin * $0 <= (fit == .contain ? shrinks.max() : shrinks.min()) } ?? 1
            caustic_jpeg_reduce(codec, UInt32(divisor))
            // The file's last column and row stand for less than the others.
            let extent = upright.sides / divisor
            window = Window(origin: (extent.rounded(.up) - extent) * orientation.reversals, extent: extent)
        }
        return try reader.decode(file, limit: limit).normalized(warn: warn).resized(window, to: target, fit: fit)
    }

    /// Takes opaque 8-bit pixels.
    static func encode(_ bitmap: Bitmap, quality: Int) throws -> [[UInt8]] {
        // At high qualities, halving the colour's resolution would be the largest error left.
        let subsamplesColour = quality < 90
        var pieces: [[UInt8]] = []
        var message = caustic_message()
        let isWritten = withUnsafeMutablePointer(to: &pieces) { pieces in
            caustic_jpeg_write(
                bitmap.memory.start.assumingMemoryBound(to: UInt8.self), UInt32(bitmap.width), UInt32(bitmap.height),
                Int32(quality), subsamplesColour,
                { pieces, bytes, count in
                    let piece = Array(UnsafeBufferPointer(start: bytes, count: count))
                    pieces.assumingMemoryBound(to: [[UInt8]].self).pointee.append(piece)
                }, pieces, &message)
        }
        extendLifetime(bitmap)
        guard isWritten else { throw CausticError(.failure, "cannot write this JPEG: \(String(message))") }
        return pieces
    }
}
