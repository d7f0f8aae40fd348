import CWebP
import CausticSupport

enum WebP {
    static func decode(_ file: [UInt8], limit: PixelLimit) throws -> StoredPicture {
        var config = WebPDecoderConfig()
        WebPInitDecoderConfig(&config)
        try check(WebPGetFeatures(file, file.count, &config.input))
        let size = PixelSize(width: Int(config.input.width), height: Int(config.input.height))
        try limit.check(size)

        let bitmap = try Bitmap(uninitialized: size, depth: .eight, alpha: .straight)
        config.options.use_threads = 1
        config.output.colorspace = MODE_RGBA
        config.output.is_external_memory = 1
        config.output.u.RGBA = WebPRGBABuffer(
            rgba: bitmap.memory.start.assumingMemoryBound(to: UInt8.self), stride: Int32(bitmap.bytesPerRow),
            size: bitmap.memory.bytes.count)
        try check(WebPDecode(file, file.count, &config))
        return StoredPicture(bitmap: bitmap, profile: chunk("ICCP", in: file), exif: Exif(chunk("EXIF", in: file)))
    }

    /// Nil for a still picture.
    static func animation(
        in file: [UInt8], named name: String, limit: PixelLimit,
        finish: @escaping @Sendable (StoredPicture) throws -> Bitmap
    ) throws -> AnimatedPicture? {
        var features = WebPBitstreamFeatures()
        guard WebPGetFeatures(file, file.count, &features) == VP8_STATUS_OK, features.has_animation != 0 else {
            return nil
        }
        let profile = chunk("ICCP", in: file)
        let exif = Exif(chunk("EXIF", in: file))
        let animation = try withContainer(of: file) { container in
            var (frame, patches) = (WebPIterator(), [AnimatedPicture.Patch]())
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
                        let bitmap = try decode(data, limit: limit).bitmap
                        return try finish(StoredPicture(bitmap: bitmap, profile: profile, colorSpace: exif.colorSpace))
                    })
            }
            return try AnimatedPicture(
                named: name, size: PixelSize(width: Int(features.width), height: Int(features.height)),
                orientation: exif.orientation, loop: Loop(code: Int(WebPDemuxGetI(container, WEBP_FF_LOOP_COUNT))),
                patches: patches, limit: limit)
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
        (picture.width, picture.height) = (Int32(bitmap.width), Int32(bitmap.height))
        picture.use_argb = config.lossless

        var writer = WebPMemoryWriter()
        WebPMemoryWriterInit(&writer)
        defer { WebPMemoryWriterClear(&writer) }
        let isWritten = withUnsafeMutablePointer(to: &writer) { writer in
            picture.writer = WebPMemoryWrite
            picture.custom_ptr = UnsafeMutableRawPointer(writer)
            let pixels = bitmap.memory.start.assumingMemoryBound(to: UInt8.self)
            return WebPPictureImportRGBA(&picture, pixels, Int32(bitmap.bytesPerRow)) != 0
                && WebPEncode(&config, &picture) != 0
        }
        extendLifetime(bitmap)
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
