import CCodecGuards
import CausticSupport

enum JPEG {
    static func decode(_ file: [UInt8], limit: PixelLimit) throws -> StoredPicture {
        try GuardedReader(
            name: "JPEG", open: caustic_jpeg_open, readHeader: caustic_jpeg_read_header,
            readPixels: caustic_jpeg_read_pixels, close: caustic_jpeg_close
        ).decode(file, limit: limit)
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
