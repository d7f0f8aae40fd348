import CCodecGuards
import CausticImage
import CausticSupport

extension Codec {
    static let jpeg = Codec(
        title: "JPEG", extensions: ["jpg", "jpeg", "jpe", "jfif"], mediaType: "image/jpeg", format: .jpeg,
        reader: Reader(sniff: { $0.has("\u{ff}\u{d8}\u{ff}") }, open: { .still(try JPEG.open($0, context: $1)) }),
        writer: Writer(
            features: [.quality, .progressive, .resolution, .metadata, .numbering], longestSide: 65500,
            still: JPEG.write))
}

private enum JPEG {
    static func open(_ file: [UInt8], context: ReadingContext) throws -> StoredPicture {
        let functions = GuardedReader.Functions(
            title: "JPEG", open: caustic_jpeg_open, readHeader: caustic_jpeg_read_header,
            readRows: caustic_jpeg_read_rows, close: caustic_jpeg_close)
        let reader = try GuardedReader(file, by: functions, context: context)
        var picture = reader.picture { resampling in
            // libjpeg's own reduction is quick but coarse, so it leaves at least a factor of two to the resampler. Colour
            // that is stored in oblong samples is reduced as much as brightness is.
            let margin = max(2, Int(caustic_jpeg_colour_stretch(reader.handle)))
            let divisor = [8, 4, 2].first { Double(margin * $0) * resampling.scale.max() <= 1 + 1e-9 } ?? 1
            resampling = resampling.reduced(by: divisor, from: reader.size)
            caustic_jpeg_reduce(reader.handle, UInt32(divisor))
            return Strips(size: reader.size, format: reader.format, filling: reader.read)
        }
        picture.jpeg = file
        picture.metadata = Metadata(ofJPEG: file)
        picture.adopt(exif: picture.metadata.exif)
        return picture
    }

    static func write(_ strips: Strips, options: EncodingOptions, to output: ByteSink) throws {
        let writer = JPEGWriter(to: output)
        let quality = options.qualityOrStandard
        // At high qualities, halving the colour's resolution would be the largest error left.
        let settings = caustic_jpeg_settings(
            width: UInt32(strips.size.width), height: UInt32(strips.size.height), quality: Int32(quality),
            subsamples_colour: quality < 90, is_progressive: options.isProgressive,
            resolution: UInt16(clamping: Int(options.resolution?.rounded() ?? 0)))
        try writer.call { caustic_jpeg_write_header($0, settings) }
        for segment in options.metadata.jpegSegments {
            try writer.call {
                caustic_jpeg_write_segment($0, segment.marker, Array(segment.data), UInt32(segment.data.count))
            }
        }
        while let strip = try strips.next() {
            try strip.plane.withUnsafePixels { start, stride in
                let pixels = start.assumingMemoryBound(to: UInt8.self)
                try writer.call { caustic_jpeg_write_rows($0, pixels, stride, UInt32(strip.height)) }
            }
        }
    }
}

private final class JPEGWriter {
    private let output: ByteSink
    private var handle: OpaquePointer?
    /// An error cannot be thrown through libjpeg, so it waits here.
    private var outputError: (any Error)?

    init(to output: ByteSink) {
        self.output = output
        handle = caustic_jpeg_writer_open(
            { context, bytes, count in
                let writer: JPEGWriter = context.object()
                writer.receive(UnsafeRawBufferPointer(start: bytes, count: count))
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit { handle.map(caustic_jpeg_writer_close) }

    func call(_ function: (OpaquePointer) -> Bool) throws {
        guard let handle else { throw CausticError(.failure, "out of memory") }
        guard function(handle) else {
            throw CausticError(.failure, "cannot write this JPEG: \(String(caustic_jpeg_writer_error(handle)))")
        }
        if let outputError { throw outputError }
    }

    private func receive(_ bytes: UnsafeRawBufferPointer) {
        guard outputError == nil else { return }
        do { try output.write(bytes) } catch { outputError = error }
    }
}
