import CCodecGuards
import CISAL
import CZlib
import CausticImage
import CausticSupport

extension Codec {
    static let png = Codec(
        title: "PNG", extensions: ["png"], mediaType: "image/png", format: .png,
        reader: Reader(sniff: { $0.has("\u{89}PNG") }, open: PNG.open),
        writer: Writer(
            features: [.alpha, .sixteenBits, .palette, .resolution, .metadata, .numbering], still: PNG.write))
}

enum PNG {
    static let signature: [UInt8] = [0x89] + "PNG\r\n\u{1a}\n".utf8
    /// Pieces of about this many bytes are compressed independently. Their size does not depend on the number of
    /// cores, so neither does the file.
    private static let pieceSize = 256 << 10

    static func open(_ file: [UInt8], context: ReadingContext) throws -> Codec.Contents {
        if let animation = try APNG.animation(in: file, context: context) { return .animation(animation) }
        let metadata = PNGMetadata(of: file)
        var picture = try pixels(in: file, context: context)
        metadata.describeColors(of: &picture)
        picture.metadata = metadata.blocks
        picture.adopt(exif: metadata.blocks.exif)
        return .still(picture)
    }

    /// Without what `PNGMetadata` reads.
    static func pixels(in file: [UInt8], context: ReadingContext) throws -> StoredPicture {
        let functions = GuardedReader.Functions(
            title: "PNG", open: caustic_png_open, readHeader: caustic_png_read_header, readRows: caustic_png_read_rows,
            close: caustic_png_close)
        let reader = try GuardedReader(file, by: functions, context: context)
        return reader.picture { _ in
            var plainReader = try PlainPNGReader(reader.file)
            let strips = Strips(size: reader.size, format: reader.format) { rows, start, stride in
                if plainReader?.read(rows.count, into: start) == true { return }
                plainReader = nil
                try reader.read(rows, into: start, stride: stride)
            }
            return try reader.isInterlaced ? Strips(strips.whole()) : strips
        }
    }

    static func write(_ strips: Strips, options: EncodingOptions, to output: ByteSink) throws {
        let wrap: @Sendable ([UInt8]) -> [UInt8] = { chunk("IDAT", $0) }
        let metadata = PNGMetadata.chunks(for: options)
        if let colorCount = options.colorCount {
            let picture = try IndexedPicture(strips.whole(), colorCount: colorCount, deadline: options.deadline)
            let bitDepth = [1, 2, 4].first { picture.palette.count <= 1 << $0 } ?? 8
            try output.write(header(size: strips.size, bitDepth: bitDepth, colorType: 3) + metadata)
            try output.write(paletteChunks(picture.palette))
            let filter = PNGRowFilter(width: strips.size.width, indexBits: bitDepth)
            try compress(RowBuffer(picture.indices), isResident: true, by: filter, wrapping: wrap, to: output)
        } else {
            try output.write(
                header(size: strips.size, depth: strips.format.depth, alpha: strips.format.alpha) + metadata)
            try compress(strips, wrapping: wrap, to: output)
        }
        try output.write(chunk("IEND", []))
    }

    static func header(size: PixelSize, depth: Bitmap.Depth, alpha: Bitmap.Alpha) -> [UInt8] {
        header(size: size, bitDepth: depth.rawValue, colorType: alpha == .opaque ? 2 : 6)
    }

    private static func header(size: PixelSize, bitDepth: Int, colorType: UInt8) -> [UInt8] {
        let sides = [size.width, size.height].flatMap { UInt32($0).bigEndianBytes }
        return signature + chunk("IHDR", sides + [UInt8(bitDepth), colorType, 0, 0, 0])
    }

    private static func paletteChunks(_ palette: [SIMD4<UInt8>]) -> [UInt8] {
        let colors = chunk("PLTE", palette.flatMap { [$0.x, $0.y, $0.z] })
        guard let last = palette.lastIndex(where: { $0.w < 255 }) else { return colors }
        return colors + chunk("tRNS", palette[...last].map(\.w))
    }

    /// Writes the pixel data, in pieces that each pass through `wrap`.
    static func compress(_ strips: Strips, wrapping wrap: @Sendable ([UInt8]) -> [UInt8], to output: ByteSink) throws {
        let filter = PNGRowFilter(width: strips.size.width, format: strips.format)
        try compress(strips.buffer, isResident: strips.isResident, by: filter, wrapping: wrap, to: output)
    }

    private static func compress(
        _ source: RowBuffer, isResident: Bool, by filter: PNGRowFilter, wrapping wrap: @Sendable ([UInt8]) -> [UInt8],
        to output: ByteSink
    ) throws {
        let height = source.size.height
        let pieceHeight = pieceSize.dividedRoundingUp(by: filter.filteredRowSize)
        let stripHeight = pieceHeight * (isResident ? 64 : 2 * Parallel.coreCount)
        var checksum: uLong = 1
        var lastRow: Plane?
        for top in stride(from: 0, to: height, by: stripHeight) {
            let strip = try source.rows(top..<min(height, top + stripHeight))
            source.release(before: top + strip.height)
            let pieces = try Parallel.map(strip.height.dividedRoundingUp(by: pieceHeight)) { [lastRow] index in
                let rows = index * pieceHeight..<min(strip.height, (index + 1) * pieceHeight)
                let above = index == 0 ? lastRow : strip.cropped(toRows: rows.lowerBound - 1..<rows.lowerBound)
                let deflated = try DeflateStrip(
                    strip.cropped(toRows: rows), under: above, by: filter, isLast: top + rows.upperBound == height)
                let zlibHeader: [UInt8] = above == nil ? [0x78, 0x01] : []
                let length = rows.count * filter.filteredRowSize
                return (bytes: wrap(zlibHeader + deflated.bytes), checksum: deflated.checksum, length: length)
            }
            for piece in pieces {
                try output.write(piece.bytes)
                checksum = adler32_combine(checksum, uLong(piece.checksum), piece.length)
            }
            lastRow = strip.cropped(toRows: strip.height - 1..<strip.height)
        }
        try output.write(wrap(UInt32(checksum).bigEndianBytes))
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
