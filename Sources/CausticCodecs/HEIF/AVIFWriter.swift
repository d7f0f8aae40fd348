import CAVIF
import CausticImage
import CausticSupport

/// Writes AVIF with libavif.
struct AVIFWriter {
    private static let loaded = Result {
        try LateLibrary(LibAVIF(), opening: open_LibAVIF, from: "libavif\(AVIF_SONAME)")
    }

    /// From 0 to 10. Past 6, libaom's files grow by an eighth or more.
    private static let speed: Int32 = 6
    /// For qualities of 0, 10, … 100: the quantizer at which photographs are about as faithful as JPEGs of that quality.
    private static let quantizers = [63, 55, 46, 40, 37, 34, 31, 27, 21, 12, 0]

    private let library: LibAVIF
    private let options: EncodingOptions

    private var quality: Int { options.qualityOrStandard }
    private var isLossless: Bool { quality == 100 }

    private var quantizer: Int32 {
        guard !isLossless else { return AVIF_QUANTIZER_LOSSLESS }
        let coarser = Self.quantizers[quality / 10]
        let finer = Self.quantizers[quality / 10 + 1]
        return Int32(coarser - (coarser - finer) * (quality % 10) / 10)
    }

    init(options: EncodingOptions) throws {
        library = try Self.loaded.get().functions
        self.options = options
    }

    func write(_ bitmap: Bitmap, to output: ByteSink) throws {
        // More decoders take 10 bits than 12, which is the most that AV1 holds.
        let bits: UInt32 = bitmap.depth == .eight ? 8 : isLossless ? 12 : 10
        // As in JPEG, halving the colour's resolution would be the largest error left at high qualities.
        let layout = quality < 90 ? AVIF_PIXEL_FORMAT_YUV420 : AVIF_PIXEL_FORMAT_YUV444
        guard let image = library.avifImageCreate(UInt32(bitmap.width), UInt32(bitmap.height), bits, layout) else {
            throw CausticError(.failure, "out of memory")
        }
        defer { library.avifImageDestroy(image) }
        try fill(image, with: bitmap)
        let exif = options.exifWithResolution
        let xmp = options.metadata.xmp
        set_avif_metadata(library, image, exif, exif.count, xmp, xmp.count)
        try options.deadline.check()
        try encode(image, to: output)
    }

    private func fill(_ image: UnsafeMutablePointer<avifImage>, with bitmap: Bitmap) throws {
        image.pointee.colorPrimaries = UInt16(AVIF_COLOR_PRIMARIES_BT709)
        image.pointee.transferCharacteristics = UInt16(AVIF_TRANSFER_CHARACTERISTICS_SRGB)
        image.pointee.matrixCoefficients = UInt16(
            isLossless ? AVIF_MATRIX_COEFFICIENTS_IDENTITY : AVIF_MATRIX_COEFFICIENTS_BT601)
        image.pointee.yuvRange = AVIF_RANGE_FULL

        var pixels = avifRGBImage()
        library.avifRGBImageSetDefaults(&pixels, image)
        pixels.depth = UInt32(bitmap.depth.rawValue)
        pixels.ignoreAlpha = bitmap.alpha == .opaque ? AVIF_TRUE : AVIF_FALSE
        try bitmap.plane.withUnsafePixels { start, stride in
            pixels.pixels = UnsafeMutablePointer(mutating: start.assumingMemoryBound(to: UInt8.self))
            pixels.rowBytes = UInt32(stride)
            try check(library.avifImageRGBToYUV(image, &pixels))
        }
    }

    private func encode(_ image: UnsafePointer<avifImage>, to output: ByteSink) throws {
        guard let encoder = library.avifEncoderCreate() else { throw CausticError(.failure, "out of memory") }
        defer { library.avifEncoderDestroy(encoder) }
        encoder.pointee.codecChoice = AVIF_CODEC_CHOICE_AOM
        encoder.pointee.speed = Self.speed
        // libaom codes differently on one thread, and a file should not depend on the machine.
        encoder.pointee.maxThreads = Int32(Parallel.coreCount.clamped(to: 2...64))
        encoder.pointee.autoTiling = AVIF_TRUE
        encoder.pointee.minQuantizer = quantizer
        encoder.pointee.maxQuantizer = quantizer
        encoder.pointee.minQuantizerAlpha = AVIF_QUANTIZER_LOSSLESS
        encoder.pointee.maxQuantizerAlpha = AVIF_QUANTIZER_LOSSLESS

        var file = avifRWData()
        defer { library.avifRWDataFree(&file) }
        try check(library.avifEncoderWrite(encoder, image, &file))
        try output.write(UnsafeRawBufferPointer(start: file.data, count: file.size))
    }

    private func check(_ result: avifResult) throws {
        guard result != AVIF_RESULT_OK else { return }
        let cause = library.avifResultToString(result).map { String(cString: $0) } ?? "error \(result.rawValue)"
        throw CausticError(.failure, "cannot write this AVIF: \(cause)")
    }
}
