import CausticImage
import CausticSupport

/// Lays out WebP's extended format, which animation and metadata need.
struct WebPContainer {
    private struct Flags: OptionSet {
        static let animation = Flags(rawValue: 0x02)
        static let xmp = Flags(rawValue: 0x04)
        static let exif = Flags(rawValue: 0x08)
        static let alpha = Flags(rawValue: 0x10)

        let rawValue: UInt8
    }

    /// The chunks that follow the pictures.
    private(set) var tail: [UInt8] = []
    private var flags: Flags = []

    init(_ options: EncodingOptions) {
        let exif = options.exifWithResolution
        if !exif.isEmpty {
            flags.insert(.exif)
            tail += Self.chunk("EXIF", exif)
        }
        if !options.metadata.xmp.isEmpty {
            flags.insert(.xmp)
            tail += Self.chunk("XMP ", options.metadata.xmp)
        }
    }

    /// What comes before the pictures' chunks, which take `bodySize` bytes. A still has no loop.
    func head(size: PixelSize, hasAlpha: Bool, loop: Loop?, bodySize: Int) -> [UInt8] {
        let flags = flags.union(hasAlpha ? .alpha : []).union(loop == nil ? [] : .animation)
        let canvas = [size.width - 1, size.height - 1].flatMap { Self.bytes(of: $0, count: 3) }
        var chunks = Array("WEBP".utf8) + Self.chunk("VP8X", [flags.rawValue, 0, 0, 0] + canvas)
        if let loop { chunks += Self.chunk("ANIM", [0, 0, 0, 0] + Self.bytes(of: Int(loop.code), count: 2)) }
        return Array("RIFF".utf8) + Self.bytes(of: chunks.count + bodySize + tail.count, count: 4) + chunks
    }

    /// A still's file, less its headers.
    static func pictureChunks(of file: [UInt8]) -> ArraySlice<UInt8> {
        file.dropFirst(file.has("VP8X", at: 12) ? 30 : 12)
    }

    static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
        Array(type.utf8) + bytes(of: data.count, count: 4) + data + repeatElement(0, count: data.count % 2)
    }

    static func bytes(of number: Int, count: Int) -> [UInt8] {
        (0..<count).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
    }
}
