import CJXL
import CausticImage
import CausticSupport

extension Codec {
    static let jpegXL = Codec(
        title: "JPEG XL", extensions: ["jxl"], mediaType: "image/jxl", format: .jxl,
        reader: Reader(sniff: { $0.has("\u{ff}\n") || $0.has("\0\0\0\u{c}JXL \r\n\u{87}\n") }, open: JPEGXL.open),
        writer: Writer(
            features: [.alpha, .sixteenBits, .quality, .resolution, .metadata, .numbering], still: JPEGXLWriter.write))
}

private enum JPEGXL {
    static func open(_ bytes: [UInt8], context: ReadingContext) throws -> Codec.Contents {
        let file = PinnedBytes(bytes)
        let reader = try JPEGXLReader(file, limit: context.limit)
        let orientation = Orientation(tag: Int(reader.info.orientation.rawValue))
        if reader.info.have_animation == JXL_TRUE {
            let patches = try frames(of: file, describedBy: reader, context: context)
            if patches.count > 1 {
                let loop = Loop(code: Int(reader.info.animation.num_loops))
                return .animation(
                    try AnimatedPicture(
                        size: reader.size, orientation: orientation, loop: loop, patches: patches, context: context))
            }
        }
        var picture = reader.picture()
        // The codestream's orientation and colours hold, whatever EXIF says.
        picture.orientation = orientation
        if reader.info.have_container == JXL_TRUE { picture.metadata = try metadata(in: file) }
        return .still(picture)
    }

    private static func frames(of file: PinnedBytes, describedBy header: JPEGXLReader, context: ReadingContext) throws
        -> [AnimatedPicture.Patch]
    {
        let clock = header.info.animation
        let tick = Double(clock.tps_denominator) / Double(max(clock.tps_numerator, 1))
        // A frame may build on earlier ones, so one reader is kept for as long as they are asked for in order.
        let idleReader = Locked<JPEGXLReader?>(nil)
        return try JPEGXLDecoder.frameDurations(in: file).enumerated().map { index, ticks in
            AnimatedPicture.Patch(
                area: PixelRect(size: header.size), delay: Double(ticks) * tick, blends: false, disposal: .keep
            ) {
                let idle = idleReader.withLock { $0.take() }.flatMap { $0.nextFrame <= index ? $0 : nil }
                let reader = try idle ?? JPEGXLReader(file, limit: context.limit)
                reader.skip(to: index)
                let frame = try context.bitmap(of: reader.picture())
                idleReader.withLock { $0 = reader }
                return frame
            }
        }
    }

    private static func metadata(in file: PinnedBytes) throws -> Metadata {
        let boxes = try JPEGXLDecoder.boxes(["Exif", "xml "], in: file)
        var metadata = Metadata()
        metadata.exif = ExifBox.block(in: boxes["Exif"] ?? [])
        metadata.xmp = boxes["xml "] ?? []
        return metadata
    }
}
