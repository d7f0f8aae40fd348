import CWebP
import CausticImage
import CausticSupport

extension Codec {
    static let webP = Codec(
        title: "WebP", extensions: ["webp"], mediaType: "image/webp", format: .webp,
        reader: Reader(sniff: { $0.has("RIFF") && $0.has("WEBP", at: 8) }, open: WebP.open),
        writer: Writer(
            features: [.alpha, .quality, .resolution, .metadata, .numbering], longestSide: 16383, still: WebP.write,
            animation: { try WebPWriter(size: $0.size, options: $1, output: $2) }))
}

enum WebP {
    static func open(_ file: [UInt8], context: ReadingContext) throws -> Codec.Contents {
        let features = try features(of: file)
        guard features.has_animation == 0 else {
            return .animation(try animation(in: file, features, context: context))
        }
        var picture = try pixels(in: file)
        picture.profile = chunk("ICCP", in: file)
        picture.adopt(exif: chunk("EXIF", in: file))
        picture.metadata.xmp = chunk("XMP ", in: file)
        return .still(picture)
    }

    static func write(_ strips: Strips, options: EncodingOptions, to output: ByteSink) throws {
        let file = try encode(strips.whole(), quality: options.qualityOrStandard)
        let container = WebPContainer(options)
        guard !container.tail.isEmpty else { return try output.write(file) }
        let body = WebPContainer.pictureChunks(of: file)
        let hasAlpha = try features(of: file).has_alpha != 0
        let head = container.head(size: strips.size, hasAlpha: hasAlpha, loop: nil, bodySize: body.count)
        try output.write(head + body + container.tail)
    }

    private static func features(of file: [UInt8]) throws -> WebPBitstreamFeatures {
        var features = WebPBitstreamFeatures()
        try check(WebPGetFeatures(file, file.count, &features))
        return features
    }

    /// libwebp decodes only whole pictures.
    private static func pixels(in file: [UInt8]) throws -> StoredPicture {
        let features = try features(of: file)
        let size = PixelSize(width: Int(features.width), height: Int(features.height))
        return StoredPicture(size: size) { _ in
            var bitmap = try Bitmap(uninitialized: size, depth: .eight, alpha: .straight)
            try bitmap.plane.withUnsafeMutablePixels { start, stride in
                var config = WebPDecoderConfig()
                WebPInitDecoderConfig(&config)
                config.options.use_threads = 1
                config.output.colorspace = MODE_RGBA
                config.output.is_external_memory = 1
                config.output.u.RGBA = WebPRGBABuffer(
                    rgba: start.assumingMemoryBound(to: UInt8.self), stride: Int32(stride), size: stride * size.height)
                try check(WebPDecode(file, file.count, &config))
            }
            return Strips(bitmap)
        }
    }

    private static func animation(in file: [UInt8], _ features: WebPBitstreamFeatures, context: ReadingContext) throws
        -> AnimatedPicture
    {
        let profile = chunk("ICCP", in: file)
        let exif = Exif(chunk("EXIF", in: file))
        let animation = try withContainer(of: file) { container in
            var frame = WebPIterator()
            var patches: [AnimatedPicture.Patch] = []
            defer { WebPDemuxReleaseIterator(&frame) }
            while WebPDemuxGetFrame(container, Int32(patches.count + 1), &frame) != 0 {
                let data = Array(UnsafeBufferPointer(start: frame.fragment.bytes, count: frame.fragment.size))
                let size = PixelSize(width: Int(frame.width), height: Int(frame.height))
                patches.append(
                    AnimatedPicture.Patch(
                        area: PixelRect(x: Int(frame.x_offset), y: Int(frame.y_offset), size: size),
                        delay: Double(frame.duration) / 1000, blends: frame.blend_method == WEBP_MUX_BLEND,
                        disposal: frame.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND ? .clear : .keep
                    ) {
                        var picture = try pixels(in: data)
                        picture.profile = profile
                        picture.colorSpace = exif.colorSpace
                        return try context.bitmap(of: picture)
                    })
            }
            return try AnimatedPicture(
                size: PixelSize(width: Int(features.width), height: Int(features.height)),
                orientation: exif.orientation, loop: Loop(code: Int(WebPDemuxGetI(container, WEBP_FF_LOOP_COUNT))),
                patches: patches, context: context)
        }
        guard let animation else {
            throw CausticError(.failure, "cannot read this WebP: the file is truncated or damaged")
        }
        return animation
    }

    /// Takes straight 8-bit pixels. Quality 100 is lossless.
    static func encode(_ bitmap: Bitmap, quality: Int) throws -> [UInt8] {
        var config = WebPConfig()
        WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, Float(quality))
        if quality == 100 {
            WebPConfigLosslessPreset(&config, 1)
            config.exact = 1
        } else {
            // The default, 4, takes twice as long for a file a few percent smaller.
            config.method = 2
        }
        config.thread_level = 1

        var picture = WebPPicture()
        WebPPictureInit(&picture)
        defer { WebPPictureFree(&picture) }
        picture.width = Int32(bitmap.width)
        picture.height = Int32(bitmap.height)
        picture.use_argb = config.lossless

        var writer = WebPMemoryWriter()
        WebPMemoryWriterInit(&writer)
        defer { WebPMemoryWriterClear(&writer) }
        let isWritten = withUnsafeMutablePointer(to: &writer) { writer in
            picture.writer = WebPMemoryWrite
            picture.custom_ptr = UnsafeMutableRawPointer(writer)
            let isImported = bitmap.plane.withUnsafePixels { start, stride in
                WebPPictureImportRGBA(&picture, start.assumingMemoryBound(to: UInt8.self), Int32(stride)) != 0
            }
            return isImported && WebPEncode(&config, &picture) != 0
        }
        guard isWritten else { throw CausticError(.failure, "cannot write this WebP: \(cause(picture.error_code))") }
        return Array(UnsafeBufferPointer(start: writer.mem, count: writer.size))
    }

    private static func chunk(_ name: String, in file: [UInt8]) -> [UInt8] {
        withContainer(of: file) { container in
            var found = WebPChunkIterator()
            guard WebPDemuxGetChunk(container, name, 1, &found) != 0 else { return [] }
            defer { WebPDemuxReleaseChunkIterator(&found) }
            return Array(UnsafeBufferPointer(start: found.chunk.bytes, count: found.chunk.size))
        } ?? []
    }

    /// Nil for a file that is damaged.
    private static func withContainer<Result>(of file: [UInt8], _ body: (OpaquePointer) throws -> Result) rethrows
        -> Result?
    {
        try file.withUnsafeBufferPointer { file in
            var data = WebPData(bytes: file.baseAddress, size: file.count)
            guard let container = WebPDemux(&data) else { return nil }
            defer { WebPDemuxDelete(container) }
            return try body(container)
        }
    }

    private static func check(_ status: VP8StatusCode) throws {
        guard status != VP8_STATUS_OK else { return }
        let cause =
            switch status {
            case VP8_STATUS_NOT_ENOUGH_DATA, VP8_STATUS_SUSPENDED: "the file is truncated"
            case VP8_STATUS_OUT_OF_MEMORY: "out of memory"
            case VP8_STATUS_UNSUPPORTED_FEATURE: "it uses a feature that libwebp lacks"
            default: "the data is damaged"
            }
        throw CausticError(.failure, "cannot read this WebP: \(cause)")
    }

    private static func cause(_ error: WebPEncodingError) -> String {
        switch error {
        case VP8_ENC_ERROR_PARTITION0_OVERFLOW, VP8_ENC_ERROR_PARTITION_OVERFLOW, VP8_ENC_ERROR_FILE_TOO_BIG:
            "the picture has more detail than the format can hold; lower the size or the quality"
        case VP8_ENC_ERROR_OUT_OF_MEMORY, VP8_ENC_ERROR_BITSTREAM_OUT_OF_MEMORY, VP8_ENC_ERROR_BAD_WRITE:
            "out of memory"
        default: "libwebp's error \(error.rawValue)"
        }
    }
}
