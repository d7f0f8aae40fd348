import CDe265
import CausticImage
import CausticSupport

/// Memory for libde265's pictures. Where data stops early, libde265 leaves the remaining blocks as they were and says
/// nothing. So the memory starts out full of a mark, which no block of a whole picture still has.
final class MarkedBuffers {
    /// It is in range as samples of 10 bits too.
    private static let mark: UInt64 = 0x00c3_0311_01f0_022d
    /// The smallest of HEVC's coding tree blocks.
    private static let blockSide = 16

    private let library: De265
    private let decoder: UnsafeMutableRawPointer
    private let skipsSAO: Bool
    private var planes: [Plane] = []

    /// It must outlive the decoder. SAO, the sample adaptive offset, is HEVC's last filter.
    init(for decoder: UnsafeMutableRawPointer, library: De265, skipsSAO: Bool) {
        self.library = library
        self.decoder = decoder
        self.skipsSAO = skipsSAO
        // libde265 uses memory of its own for a picture that it means to filter, so SAO stays off until it has asked.
        library.de265_set_parameter_bool(decoder, DE265_DECODER_PARAM_DISABLE_SAO, 1)
        var functions = de265_image_allocation(
            get_buffer: { _, layout, image, context in
                guard let layout, let buffers: MarkedBuffers = context?.object() else { return 0 }
                return (try? buffers.supply(image, layout: layout.pointee)) == nil ? 0 : 1
            }, release_buffer: { _, _, _ in })
        library.de265_set_image_allocation_functions(decoder, &functions, Unmanaged.passUnretained(self).toOpaque())
    }

    static func hasUndecodedBlock(_ luma: Plane) -> Bool {
        let wordsInBlock = blockSide * luma.bytesPerPixel / MemoryLayout<UInt64>.size
        return stride(from: 0, to: luma.height, by: blockSide).contains { y in
            luma.withRow(y, as: UInt8.self) { row in
                let bytes = row.bytes
                return stride(from: 0, to: row.count / 8, by: wordsInBlock).contains { word in
                    bytes.unsafeLoadUnaligned(fromByteOffset: 8 * word, as: UInt64.self) == mark
                }
            }
        }
    }

    private func supply(_ image: OpaquePointer?, layout: de265_image_spec) throws {
        library.de265_set_parameter_bool(decoder, DE265_DECODER_PARAM_DISABLE_SAO, skipsSAO ? 1 : 0)
        let format = library.de265_get_chroma_format(image)
        for channel: Int32 in 0..<3 {
            guard channel == 0 || format != de265_chroma_mono else {
                library.de265_set_image_plane(image, channel, nil, 0, nil)
                continue
            }
            let factors = channel == 0 ? .one : YCbCrFormat.Subsampling(format).factors
            let alignment = max(Int(layout.alignment), Self.blockSide)
            let size = PixelSize(
                width: Int(layout.width).dividedRoundingUp(by: factors.x * alignment) * alignment,
                height: Int(layout.height).dividedRoundingUp(by: factors.y))
            let isDeep = library.de265_get_bits_per_pixel(image, channel) > 8
            var plane = try Plane(uninitialized: size, bytesPerPixel: isDeep ? 2 : 1)
            try plane.update { (_: UInt64) in Self.mark }
            try plane.withUnsafeMutablePixels { library.de265_set_image_plane(image, channel, $0, Int32($1), nil) }
            planes.append(plane)
        }
    }
}

extension YCbCrFormat.Subsampling {
    init(_ format: de265_chroma) {
        switch format {
        case de265_chroma_444: self = .none
        case de265_chroma_422: self = .across
        default: self = .acrossAndDown
        }
    }
}
