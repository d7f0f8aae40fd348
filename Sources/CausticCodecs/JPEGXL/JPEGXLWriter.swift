import CJXL
import CausticImage
import CausticSupport

/// Writes one still. libjxl encodes only whole pictures.
final class JPEGXLWriter {
    /// libjxl's default, 7, takes about twice as long for a file about a tenth smaller.
    private static let lossyEffort: Int64 = 4
    private static let losslessEffort: Int64 = 2

    private let library: LibJXL
    private let handle: OpaquePointer

    private init() throws {
        library = try LibJXL.load()
        guard let handle = library.JxlEncoderCreate(nil) else { throw CausticError(.failure, "out of memory") }
        self.handle = handle
        try check(library.JxlEncoderSetParallelRunner(handle, LibJXL.runner, nil))
    }

    deinit { library.JxlEncoderDestroy(handle) }

    /// Quality 100 is lossless.
    static func write(_ strips: Strips, options: EncodingOptions, to output: ByteSink) throws {
        let distance = distance(forQuality: options.qualityOrStandard)
        let writer = try JPEGXLWriter()
        try writer.describe(strips, isLossless: distance == 0)
        try writer.add(exif: options.exifWithResolution, xmp: options.metadata.xmp)
        try writer.add(strips, distance: distance)
        try options.deadline.check()
        try writer.finish(to: output)
    }

    /// The visible error to allow, on the scale of `cjxl --quality`.
    private static func distance(forQuality quality: Int) -> Float {
        let level = Float(quality)
        return switch quality {
        case 100: 0
        case 30...: 0.1 + 0.09 * (100 - level)
        default: 25 - 1.15 * level + 53 / 3000 * level * level
        }
    }

    private func describe(_ strips: Strips, isLossless: Bool) throws {
        var info = JxlBasicInfo()
        library.JxlEncoderInitBasicInfo(&info)
        info.xsize = UInt32(strips.size.width)
        info.ysize = UInt32(strips.size.height)
        info.bits_per_sample = UInt32(strips.format.depth.rawValue)
        info.uses_original_profile = isLossless ? JXL_TRUE : JXL_FALSE
        if strips.format.alpha != .opaque {
            info.num_extra_channels = 1
            info.alpha_bits = info.bits_per_sample
        }
        try check(library.JxlEncoderSetBasicInfo(handle, &info))
        var colors = library.sRGB()
        try check(library.JxlEncoderSetColorEncoding(handle, &colors))
    }

    private func add(exif: [UInt8], xmp: [UInt8]) throws {
        if !exif.isEmpty { try addBox("Exif", ExifBox.holding(exif)) }
        if !xmp.isEmpty { try addBox("xml ", xmp) }
    }

    private func addBox(_ type: String, _ contents: [UInt8]) throws {
        try check(library.JxlEncoderUseBoxes(handle))
        try check(library.JxlEncoderAddBox(handle, type, contents, contents.count, JXL_FALSE))
    }

    private func add(_ strips: Strips, distance: Float) throws {
        let settings = library.JxlEncoderFrameSettingsCreate(handle, nil)
        let effort = distance == 0 ? Self.losslessEffort : Self.lossyEffort
        try check(library.JxlEncoderFrameSettingsSetOption(settings, JXL_ENC_FRAME_SETTING_EFFORT, effort))
        try check(library.JxlEncoderSetFrameDistance(settings, distance))
        try check(library.JxlEncoderSetFrameLossless(settings, distance == 0 ? JXL_TRUE : JXL_FALSE))

        var pixels = try Plane(uninitialized: strips.size, bytesPerPixel: strips.format.packedPixelSize)
        var row = 0
        while let strip = try strips.next() {
            try pixels.paste(strip.packed(), y: row)
            row += strip.height
        }
        var format = JxlPixelFormat(channels: strips.format.channelCount, depth: strips.format.depth)
        try pixels.withUnsafePixels { start, stride in
            try check(library.JxlEncoderAddImageFrame(settings, &format, start, stride * pixels.height))
        }
    }

    private func finish(to output: ByteSink) throws {
        library.JxlEncoderCloseInput(handle)
        var status = JXL_ENC_NEED_MORE_OUTPUT
        while status == JXL_ENC_NEED_MORE_OUTPUT {
            let piece = [UInt8](unsafeUninitializedCapacity: 1 << 20) { buffer, count in
                var next = buffer.baseAddress
                var room = buffer.count
                status = library.JxlEncoderProcessOutput(handle, &next, &room)
                count = buffer.count - room
            }
            try output.write(piece)
        }
        try check(status)
    }

    private func check(_ status: JxlEncoderStatus) throws {
        guard status != JXL_ENC_SUCCESS else { return }
        let error = library.JxlEncoderGetError(handle)
        let cause = error == JXL_ENC_ERR_OOM ? "out of memory" : "libjxl's error \(error.rawValue)"
        throw CausticError(.failure, "cannot write this JPEG XL: \(cause)")
    }
}
