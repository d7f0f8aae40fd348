import CDav1d
import CausticImage
import CausticSupport
import Glibc

/// Decodes one AV1 picture with dav1d.
final class AV1Decoder {
    private static let loaded = Result {
        try LateLibrary(Dav1d(), opening: open_Dav1d, from: "libdav1d\(DAV1D_API_VERSION_MAJOR)")
    }

    private let library: Dav1d
    private var context: OpaquePointer?
    private var input = Dav1dData()
    private var picture = Dav1dPicture()

    init(_ request: TileRequest) throws {
        library = try Self.loaded.get().functions
        var settings = Dav1dSettings()
        library.dav1d_default_settings(&settings)
        settings.n_threads = Int32(min(request.threadCount, 64))
        settings.max_frame_delay = 1
        settings.all_layers = 0
        settings.frame_size_limit = UInt32(clamping: request.largestArea)
        // Unlike version 1.0, dav1d 1.5 then notices a tile that does not end where it should.
        settings.strict_std_compliance = 1
        settings.logger.callback = nil
        try check(library.dav1d_open(&context, &settings))
    }

    deinit {
        library.dav1d_picture_unref(&picture)
        library.dav1d_data_unref(&input)
        library.dav1d_close(&context)
    }

    static func isGrey(configuration: Box) -> Bool { configuration.rest.bigEndian(at: 2, size: 1) & 0x10 != 0 }

    func decode(_ data: ArraySlice<UInt8>) throws -> DecodedPlanes {
        guard !data.isEmpty, let buffer = library.dav1d_data_create(&input, data.count) else {
            throw HEIFError.damagedPixels
        }
        UnsafeMutableRawBufferPointer(start: buffer, count: data.count).copyBytes(from: data)
        while input.sz > 0 {
            let sent = library.dav1d_send_data(context, &input)
            if sent != -EAGAIN { try check(sent) }
            let received = library.dav1d_get_picture(context, &picture)
            guard received != -EAGAIN else { continue }
            try check(received)
            return try planes()
        }
        // Asking again with no more data drains the decoder.
        try check(library.dav1d_get_picture(context, &picture))
        return try planes()
    }

    private func planes() throws -> DecodedPlanes {
        let header = picture.seq_hdr.pointee
        let subsampling: YCbCrFormat.Subsampling =
            switch picture.p.layout {
            case DAV1D_PIXEL_LAYOUT_I444: .none
            case DAV1D_PIXEL_LAYOUT_I422: .across
            default: .acrossAndDown
            }
        let siting: YCbCrFormat.Siting =
            switch header.chr {
            case DAV1D_CHR_VERTICAL: .left
            case DAV1D_CHR_COLOCATED: .topLeft
            default: .center
            }
        let codePoints = CodePoints(
            primaries: Int(header.pri.rawValue), transfer: Int(header.trc.rawValue), matrix: Int(header.mtrx.rawValue),
            isFullRange: header.color_range != 0)
        var result = DecodedPlanes(
            planes: [], bits: Int(picture.p.bpc), subsampling: subsampling, siting: siting, codePoints: codePoints)

        let sizes = result.planeSizes(for: PixelSize(width: Int(picture.p.w), height: Int(picture.p.h)))
        let starts = header.monochrome == 0 ? [picture.data.0, picture.data.1, picture.data.2] : [picture.data.0]
        for case (let index, let start?) in starts.enumerated() {
            let stride = index == 0 ? picture.stride.0 : picture.stride.1
            result.planes.append(
                try Plane(copying: start, stride: stride, size: sizes[index], bytesPerPixel: result.bits > 8 ? 2 : 1))
        }
        return result
    }

    private func check(_ status: Int32) throws {
        if status == -ENOMEM { throw CausticError(.failure, "out of memory") }
        if status < 0 { throw HEIFError.damagedPixels }
    }
}
