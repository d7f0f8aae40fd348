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
            return WebPContainer.chunk(
                "ANMF",
                fields.flatMap { WebPContainer.bytes(of: $0, count: 3) } + [replaces]
                    + WebPContainer.pictureChunks(of: try WebP.encode(patch, quality: quality)))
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
        let container = WebPContainer(options.encoder.options)
        try output.write(container.head(size: size, hasAlpha: hasAlpha, loop: options.loop, bodySize: body.size))
        try body.copy(to: output.write)
        try output.write(container.tail)
    }
}
