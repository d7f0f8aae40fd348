import CausticImage
import CausticSupport

/// Each frame holds the rectangle that has changed. libwebp's own animation encoder works on one core, tries each frame
/// several times, and merges frames that are alike.
final class WebPWriter: FrameWriter {
    /// In pixels: how far lossy coding spreads a thing's colour, all of which has to be painted over when it moves.
    private static let smear = 8

    private let size: PixelSize
    private let options: AnimationOptions
    private let output: ByteSink
    private let body: Descriptor
    private let work = OrderedWork<[UInt8]>()
    private var previous: Bitmap?
    private var hasAlpha = false

    var heldByteCount: Int { get throws { try body.size } }

    init(size: PixelSize, options: AnimationOptions, output: ByteSink) throws {
        self.size = size
        self.options = options
        self.output = output
        body = try .scratch()
    }

    func add(_ given: Frame, lasting span: Range<Double>) throws {
        let frame = try given.bitmap()
        let milliseconds = min(max(span.length(inUnitsPerSecond: 1000), 1), 0xff_ffff)
        let encoded = try work.add { [previous, quality = options.encoder.quality] in
            let changed = frame.change(since: previous)
            // A frame starts on even pixels, and lossy ones shimmer less if their blocks of 16 line up.
            let area =
                changed?.widened(by: quality == 100 ? 0 : Self.smear, toGrid: quality == 100 ? 2 : 16, in: frame.size)
                ?? .onePixel
            // Where nothing has changed, a clear pixel is blended in.
            let patch = try changed == nil ? Bitmap(clear: area.size) : frame.cropped(to: area)
            let fields = [area.x / 2, area.y / 2, area.size.width - 1, area.size.height - 1, milliseconds]
            let replaces: UInt8 = changed == nil ? 0 : 2
            return Self.chunk(
                "ANMF",
                fields.flatMap { Self.bytes(of: $0, count: 3) } + [replaces]
                    + Self.pictureChunks(of: try WebP.encode(patch, quality: quality)))
        }
        previous = frame
        hasAlpha = hasAlpha || frame.alpha != .opaque
        try encoded.map(body.write)
        guard try body.size < 4000 << 20 else {
            throw CausticError(.size, "the animation is past the webp format's limit of 4000 MB")
        }
    }

    func finish() throws {
        try work.finish(body.write)
        let moves: UInt8 = 0x02
        let alpha: UInt8 = hasAlpha ? 0x10 : 0
        let canvas = [size.width - 1, size.height - 1].flatMap { Self.bytes(of: $0, count: 3) }
        let head =
            Array("WEBP".utf8) + Self.chunk("VP8X", [moves | alpha, 0, 0, 0] + canvas)
            + Self.chunk("ANIM", [0, 0, 0, 0] + Self.bytes(of: Int(options.loop.code), count: 2))
        try output.write(Array("RIFF".utf8) + Self.bytes(of: head.count + body.size, count: 4) + head)
        try body.copy(to: output.write)
    }

    /// A still's file, less its headers.
    private static func pictureChunks(of file: [UInt8]) -> ArraySlice<UInt8> {
        file.dropFirst(file.has("VP8X", at: 12) ? 30 : 12)
    }

    /// Takes an even number of bytes.
    private static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
        Array(type.utf8) + bytes(of: data.count, count: 4) + data
    }

    private static func bytes(of number: Int, count: Int) -> [UInt8] {
        (0..<count).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
    }
}
