import CCodecGuards
import CISAL
import CZlib
import CausticSupport

enum PNG {
    static let signature: [UInt8] = [0x89] + "PNG\r\n\u{1a}\n".utf8
    /// Strips of about this many bytes are compressed independently. Their size does not depend on the number of
    /// cores, so neither does the file.
    private static let stripSize = 256 << 10

    static func decode(_ file: [UInt8], limit: PixelLimit) throws -> StoredPicture {
        let metadata = PNGMetadata(of: file)
        var picture = try decodePixels(file, limit: limit)
        metadata.describeColors(of: &picture)
        picture.exif = metadata.exif
        return picture
    }

    static func decodePixels(_ file: [UInt8], limit: PixelLimit) throws -> StoredPicture {
        try GuardedReader(
            name: "PNG", open: caustic_png_open, readHeader: caustic_png_read_header,
            readPixels: { PlainPNGReader.read(file, into: $1) || caustic_png_read_pixels($0, $1) },
            close: caustic_png_close
        ).decode(file, limit: limit)
    }

    /// Takes straight or opaque pixels.
    static func encode(_ bitmap: Bitmap) throws -> [[UInt8]] {
        try [header(size: bitmap.size, depth: bitmap.depth, alpha: bitmap.alpha)]
            + compress(bitmap) { chunk("IDAT", $0) } + [chunk("IEND", [])]
    }

    static func header(size: PixelSize, depth: Bitmap.Depth, alpha: Bitmap.Alpha) -> [UInt8] {
        let sides = [size.width, size.height].flatMap { UInt32($0).bigEndianBytes }
        return signature + chunk("IHDR", sides + [UInt8(depth.rawValue), alpha == .opaque ? 2 : 6, 0, 0, 0])
    }

    /// The pixel data, in pieces that each pass through `wrap`.
    static func compress(_ bitmap: Bitmap, wrap: @Sendable ([UInt8]) -> [UInt8]) throws -> [[UInt8]] {
        let filter = PNGRowFilter(bitmap)
        let rowsPerStrip = stripSize.dividedRoundingUp(by: filter.filteredRowSize)
        let stripCount = bitmap.height.dividedRoundingUp(by: rowsPerStrip)
        let strips = try Parallel.map(stripCount) { index in
            let filtered = try filter.rows(index * rowsPerStrip..<min(bitmap.height, (index + 1) * rowsPerStrip))
            let deflated = try DeflateStrip(filtered, pixelSize: filter.pixelSize, isLast: index == stripCount - 1)
            let zlibHeader: [UInt8] = index == 0 ? [0x78, 0x01] : []
            let length = filtered.bytes.count
            let checksum = isal_adler32(1, filtered.start.assumingMemoryBound(to: UInt8.self), UInt64(length))
            extendLifetime(filtered)
            return (piece: wrap(zlibHeader + deflated.bytes), checksum: checksum, length: length)
        }
        let checksum = strips.reduce(1) { adler32_combine($0, uLong($1.checksum), $1.length) }
        return strips.map(\.piece) + [wrap(UInt32(checksum).bigEndianBytes)]
    }

    static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
        let type = Array(type.utf8)
        let crc = crc32_gzip_refl(crc32_gzip_refl(0, type, 4), data, UInt64(data.count))
        var chunk = UInt32(data.count).bigEndianBytes + type
        chunk.reserveCapacity(data.count + 12)
        chunk += data
        chunk += crc.bigEndianBytes
        return chunk
    }
}
