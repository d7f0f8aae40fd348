import CTIFF
import CausticImage
import CausticSupport

/// Writes strips that are compressed with Deflate and the horizontal predictor, on every core.
enum TIFFWriter {
    /// In bytes before compression. It does not depend on the number of cores, so neither does the file.
    private static let stripSize = 256 << 10
    /// Offsets have 32 bits, and the directory needs room too.
    private static let mostCompressedBytes = 4000 << 20

    static func write(_ strips: Strips, options: EncodingOptions, to output: ByteSink) throws {
        let stripHeight = stripSize.dividedRoundingUp(by: strips.size.width * strips.format.packedPixelSize)
        // The header says where the directory is, so nothing can go down a pipe until all sizes are known.
        let compressed = try compress(strips, stripHeight: stripHeight, deadline: options.deadline)

        var directory = description(from: options)
        directory.fields.merge(layout(of: strips, stripHeight: stripHeight)) { $1 }
        directory.fields[TIFFTAG_STRIPBYTECOUNTS] = .longs(compressed.map(\.count))
        // The offsets take as much room as the counts.
        directory.fields[TIFFTAG_STRIPOFFSETS] = directory.fields[TIFFTAG_STRIPBYTECOUNTS]
        let start = TIFFDirectory.headerSize
        var end = start + directory.encoded(at: start).count
        directory.fields[TIFFTAG_STRIPOFFSETS] = .longs(compressed.map { exchange(&end, with: end + $0.count) })

        try output.write(TIFFDirectory.header(directoryAt: start) + directory.encoded(at: start))
        for strip in compressed { try output.write(strip) }
    }

    private static func layout(of strips: Strips, stripHeight: Int) -> [TIFFDirectory.Tag: TIFFDirectory.Field] {
        let format = strips.format
        var fields: [TIFFDirectory.Tag: TIFFDirectory.Field] = [
            TIFFTAG_IMAGEWIDTH: .longs([strips.size.width]),
            TIFFTAG_IMAGELENGTH: .longs([strips.size.height]),
            TIFFTAG_BITSPERSAMPLE: .shorts(Array(repeating: format.depth.rawValue, count: format.channelCount)),
            TIFFTAG_COMPRESSION: .short(COMPRESSION_ADOBE_DEFLATE),
            TIFFTAG_PHOTOMETRIC: .short(PHOTOMETRIC_RGB),
            TIFFTAG_SAMPLESPERPIXEL: .shorts([format.channelCount]),
            TIFFTAG_ROWSPERSTRIP: .longs([min(stripHeight, strips.size.height)]),
            TIFFTAG_PLANARCONFIG: .short(PLANARCONFIG_CONTIG),
            TIFFTAG_PREDICTOR: .short(PREDICTOR_HORIZONTAL),
        ]
        if format.alpha != .opaque { fields[TIFFTAG_EXTRASAMPLES] = .short(EXTRASAMPLE_UNASSALPHA) }
        return fields
    }

    private static func description(from options: EncodingOptions) -> TIFFDirectory {
        let metadata = options.metadata
        let exif = TIFFStructure(metadata.exif)
        var directory = exif.directories().first.map(exif.description) ?? TIFFDirectory()
        if !metadata.xmp.isEmpty {
            directory.fields[TIFFTAG_XMLPACKET] = TIFFDirectory.Field(type: TIFF_BYTE, bytes: metadata.xmp[...])
        }
        if !metadata.iptc.isEmpty {
            directory.fields[TIFFTAG_RICHTIFFIPTC] = TIFFDirectory.Field(
                type: TIFF_UNDEFINED, bytes: metadata.iptc[...])
        }
        guard options.resolution != nil || directory.fields[TIFFTAG_XRESOLUTION] == nil else { return directory }
        directory.fields[TIFFTAG_XRESOLUTION] = .rational(options.resolution ?? ExifTags.standardResolution)
        directory.fields[TIFFTAG_YRESOLUTION] = directory.fields[TIFFTAG_XRESOLUTION]
        directory.fields[TIFFTAG_RESOLUTIONUNIT] = .short(RESUNIT_INCH)
        return directory
    }

    private static func compress(_ strips: Strips, stripHeight: Int, deadline: Deadline) throws -> [[UInt8]] {
        var compressed: [[UInt8]] = []
        var total = 0
        while let band = try strips.next(height: stripHeight * 4 * Parallel.coreCount) {
            try deadline.check()
            let pieces = try Parallel.map(band.height.dividedRoundingUp(by: stripHeight)) { index in
                let rows = index * stripHeight..<min(band.height, (index + 1) * stripHeight)
                return try compress(band.cropped(to: PixelRect(columns: 0..<band.width, rows: rows)))
            }
            compressed += pieces
            total += pieces.reduce(0) { $0 + $1.count }
            guard total <= mostCompressedBytes else {
                throw CausticError(.size, "the TIFF is past the limit of \(mostCompressedBytes >> 20) MB")
            }
        }
        return compressed
    }

    /// A zlib stream.
    private static func compress(_ strip: Bitmap) throws -> [UInt8] {
        let rows = try strip.depth == .eight ? differences(strip, of: UInt8.self) : differences(strip, of: UInt16.self)
        let deflated = try DeflateStrip(differences: rows.memory, pixelSize: rows.bytesPerPixel, isLast: true)
        var stream: [UInt8] = [0x78, 0x01]
        // It is kept until the end, so it should have no spare room.
        stream.reserveCapacity(deflated.bytes.count + 6)
        stream += deflated.bytes
        stream += deflated.checksum.bigEndianBytes
        return stream
    }

    /// Each sample, less that of the pixel to its left.
    @inline(__always)
    private static func differences<Value: Sample>(_ strip: Bitmap, of _: Value.Type) throws -> Plane {
        let packed = try strip.packed()
        let step = strip.format.channelCount
        var differences = try Plane(uninitialized: packed.size, bytesPerPixel: packed.bytesPerPixel)
        try differences.updateRows(as: Value.self) { y, row in
            packed.withRow(y, as: Value.self) { samples in
                for i in 0..<step { row[i] = samples[i].littleEndian }
                for i in step..<samples.count {
                    row[unchecked: i] = (samples[unchecked: i] &- samples[unchecked: i &- step]).littleEndian
                }
            }
        }
        return differences
    }
}
