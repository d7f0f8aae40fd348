import CDe265
import CausticImage
import CausticSupport

/// Decodes one HEVC picture with libde265.
final class HEVCDecoder {
    private static let loaded = Result {
        let library = try LateLibrary(De265(), opening: open_De265, from: "libde265-0")
        // This keeps its tables, which each decoder would otherwise build and free.
        _ = library.functions.de265_init()
        return library
    }

    /// They say that threads will not help, and nothing about the data.
    private static let harmlessWarnings = [
        DE265_WARNING_NO_WPP_CANNOT_USE_MULTITHREADING, DE265_WARNING_NUMBER_OF_THREADS_LIMITED_TO_MAXIMUM,
    ]

    private let library: De265
    private let context: UnsafeMutableRawPointer
    private let request: TileRequest
    private let buffers: MarkedBuffers

    init(_ request: TileRequest) throws {
        library = try Self.loaded.get().functions
        guard let context = library.de265_new_decoder() else { throw CausticError(.failure, "out of memory") }
        self.context = context
        self.request = request
        buffers = MarkedBuffers(for: context, library: library, skipsSAO: request.isDraft)
        if request.threadCount > 1 {
            try check(library.de265_start_worker_threads(context, Int32(request.threadCount)))
        }
        library.de265_set_parameter_bool(context, DE265_DECODER_PARAM_DISABLE_DEBLOCKING, request.isDraft ? 1 : 0)
    }

    deinit {
        _ = library.de265_free_decoder(context)
        extendLifetime(buffers)
    }

    static func isGrey(configuration: Box) -> Bool { configuration.rest.bigEndian(at: 16, size: 1) & 3 == 0 }

    func decode(_ data: ArraySlice<UInt8>, configuration: Box) throws -> DecodedPlanes {
        let units = try NALUnit.all(in: data, configuration: configuration)
        let parameterSets = try units.filter(\.isSequenceParameterSet).map {
            try SequenceParameters($0, largestArea: request.largestArea)
        }
        guard let parameters = parameterSets.last else { throw HEIFError.damagedPixels }
        for unit in units {
            try check(
                unit.bytes.withUnsafeBytes { library.de265_push_NAL(context, $0.baseAddress, Int32($0.count), 0, nil) })
        }
        try check(library.de265_flush_data(context))
        var hasMore: Int32 = 1
        while hasMore != 0 {
            try check(library.de265_decode(context, &hasMore))
            // libde265 makes up what it cannot decode, and only warns.
            while case let warning = library.de265_get_warning(context), warning != DE265_OK { try check(warning) }
            guard let image = library.de265_peek_next_picture(context) else { continue }
            let picture = try planes(of: image, parameters: parameters)
            if MarkedBuffers.hasUndecodedBlock(picture.planes[0]) { break }
            return picture
        }
        throw HEIFError.damagedPixels
    }

    private func planes(of image: OpaquePointer, parameters: SequenceParameters) throws -> DecodedPlanes {
        let format = library.de265_get_chroma_format(image)
        let bits = library.de265_get_bits_per_pixel(image, 0)
        let planes = try (0..<Int32(format == de265_chroma_mono ? 1 : 3)).map { channel in
            guard library.de265_get_bits_per_pixel(image, channel) == bits else {
                throw HEIFError.unsupported("colour at another depth than brightness")
            }
            let size = PixelSize(
                width: Int(library.de265_get_image_width(image, channel)),
                height: Int(library.de265_get_image_height(image, channel)))
            var stride: Int32 = 0
            guard size.width > 0, size.height > 0, let start = library.de265_get_image_plane(image, channel, &stride)
            else { throw HEIFError.damagedPixels }
            return try Plane(copying: start, stride: Int(stride), size: size, bytesPerPixel: bits > 8 ? 2 : 1)
        }
        return DecodedPlanes(
            planes: planes, bits: Int(bits), subsampling: .init(format), siting: parameters.siting,
            codePoints: parameters.codePoints)
    }

    private func check(_ status: de265_error) throws {
        switch status {
        case DE265_OK,
            _ where Self.harmlessWarnings.contains(status):
            return
        case DE265_ERROR_OUT_OF_MEMORY: throw CausticError(.failure, "out of memory")
        case DE265_ERROR_CANNOT_START_THREADPOOL: throw CausticError(.failure, "cannot start a thread")
        case DE265_ERROR_NOT_IMPLEMENTED_YET: throw HEIFError.unsupported("an HEVC feature that it uses")
        default: throw HEIFError.damagedPixels
        }
    }
}
