import CJXL
import CausticImage
import CausticSupport

/// Reads a JPEG XL's header, and then its frames in order. libjxl decodes only whole frames.
final class JPEGXLReader {
    /// In nits. A picture for a display this bright is HDR, whatever its curve.
    private static let dimmestHDRPeak: Float = 1000

    private(set) var info = JxlBasicInfo()
    private(set) var nextFrame = 0
    private let decoder: JPEGXLDecoder
    private var colorSpace: ColorSpace?
    private var profile: [UInt8] = []
    /// CMYK has its fourth ink in an extra channel.
    private var blackChannel: Int?

    var size: PixelSize { PixelSize(width: Int(info.xsize), height: Int(info.ysize)) }

    private var library: LibJXL { decoder.library }
    private var isGrey: Bool { info.num_color_channels == 1 }
    /// XYB is JPEG XL's own colour space, which libjxl can convert to any other.
    private var isXYB: Bool { info.uses_original_profile == JXL_FALSE }
    private var depth: Bitmap.Depth { info.bits_per_sample > 8 || colorSpace?.curve.isHDR == true ? .sixteen : .eight }

    init(_ file: PinnedBytes, limit: PixelLimit) throws {
        decoder = try JPEGXLDecoder(file, events: [JXL_DEC_BASIC_INFO, JXL_DEC_COLOR_ENCODING, JXL_DEC_FULL_IMAGE])
        try decoder.advance(to: JXL_DEC_BASIC_INFO)
        try decoder.check(library.JxlDecoderGetBasicInfo(decoder.handle, &info))
        try limit.check(size)
        blackChannel = try (0..<Int(info.num_extra_channels)).first { try type(ofChannel: $0) == JXL_CHANNEL_BLACK }
        if blackChannel != nil, isXYB { throw JPEGXLDecoder.failure("CMYK that is stored as XYB is not supported") }

        try decoder.advance(to: JXL_DEC_COLOR_ENCODING)
        if isXYB { try chooseOutputColors() }
        colorSpace = encoding(of: JXL_COLOR_PROFILE_TARGET_DATA)?.colorSpace
        if colorSpace == nil { profile = try outputProfile() }
    }

    func skip(to frame: Int) {
        library.JxlDecoderSkipFrames(decoder.handle, frame - nextFrame)
        nextFrame = frame
    }

    /// The next frame, as it is stored.
    func picture() -> StoredPicture {
        let model: ColorModel = blackChannel != nil ? .cmyk : isGrey ? .grey : .rgb
        // The picture outlives its decoding, and libjxl's buffers should not.
        let reader = Handover(self)
        return StoredPicture(size: size, model: model, profile: profile, colorSpace: colorSpace) { _ in
            Strips(try reader.take().readFrame())
        }
    }

    private func type(ofChannel index: Int) throws -> JxlExtraChannelType {
        var channel = JxlExtraChannelInfo()
        try decoder.check(library.JxlDecoderGetExtraChannelInfo(decoder.handle, index, &channel))
        return channel.type
    }

    /// Nil where a profile describes the colours.
    private func encoding(of target: JxlColorProfileTarget) -> JxlColorEncoding? {
        var encoding = JxlColorEncoding()
        return jxl_get_color_encoding(library, decoder.handle, target, &encoding) == JXL_DEC_SUCCESS ? encoding : nil
    }

    private func outputProfile() throws -> [UInt8] {
        var size = 0
        try decoder.check(jxl_get_profile_size(library, decoder.handle, &size))
        var profile = [UInt8](repeating: 0, count: size)
        try decoder.check(jxl_get_profile(library, decoder.handle, &profile, size))
        return profile
    }

    /// Asks for sRGB, unless that would clip the highlights of HDR.
    private func chooseOutputColors() throws {
        guard encoding(of: JXL_COLOR_PROFILE_TARGET_ORIGINAL)?.curve?.isHDR != true else { return }
        var wanted = library.sRGB(isGrey: isGrey)
        if info.intensity_target >= Self.dimmestHDRPeak { wanted.transfer_function = JXL_TRANSFER_FUNCTION_PQ }
        try decoder.check(library.JxlDecoderSetPreferredColorProfile(decoder.handle, &wanted))
    }

    private func readFrame() throws -> Bitmap {
        try decoder.advance(to: JXL_DEC_NEED_IMAGE_OUT_BUFFER)
        nextFrame += 1
        guard let blackChannel else { return try readColors() }

        var black = try Plane(uninitialized: size, bytesPerPixel: depth.rawValue / 8)
        var inks = try black.withUnsafeMutablePixels { start, stride in
            var format = JxlPixelFormat(channels: 1, depth: depth)
            try decoder.check(
                library.JxlDecoderSetExtraChannelBuffer(
                    decoder.handle, &format, start, stride * size.height, UInt32(blackChannel)))
            return try readColors().detectingOpacity()
        }
        guard inks.alpha == .opaque else { throw JPEGXLDecoder.failure("CMYK with transparency is not supported") }
        switch depth {
        case .eight: try inks.plane.update(with: black) { (ink: SIMD4<UInt8>, k) in SIMD4(ink.x, ink.y, ink.z, k) }
        case .sixteen: try inks.plane.update(with: black) { (ink: SIMD4<UInt16>, k) in SIMD4(ink.x, ink.y, ink.z, k) }
        }
        return inks
    }

    private func readColors() throws -> Bitmap {
        var bitmap = try Bitmap(uninitialized: size, depth: depth, alpha: info.alpha_bits > 0 ? .straight : .opaque)
        try bitmap.plane.withUnsafeMutablePixels { start, stride in
            var format = JxlPixelFormat(channels: 4, depth: depth)
            try decoder.check(library.JxlDecoderSetImageOutBuffer(decoder.handle, &format, start, stride * size.height))
            try decoder.advance(to: JXL_DEC_FULL_IMAGE)
        }
        return bitmap
    }
}
