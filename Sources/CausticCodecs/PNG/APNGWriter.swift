import CausticImage
import CausticSupport

/// Each frame holds the rectangle that has changed.
final class APNGWriter: FrameWriter {
    private typealias Encoded = (control: [UInt8], data: [UInt8])

    private let size: PixelSize
    private let alpha: Bitmap.Alpha
    private let options: AnimationOptions
    private let output: ByteSink
    private let body: Descriptor
    private let work = OrderedWork<Encoded>()
    private var previous: Bitmap?
    private var frames: UInt32 = 0
    /// Controls and pieces of data are numbered together.
    private var sequence: UInt32 = 0

    var heldByteCount: Int { get throws { try body.size } }

    static func start(with first: Frame, options: AnimationOptions, to output: ByteSink) throws -> any FrameWriter {
        try LateAlpha(startingWith: first, to: output) { [size = first.size] hasAlpha, output in
            try APNGWriter(size: size, hasAlpha: hasAlpha, options: options, output: output)
        } readingBack: { file in
            let bytes = try file.read(file.size, at: 0)
            switch try PictureDecoder(limit: .highest).open(bytes, named: "the animation").contents {
            case .still(let picture): return { Frame(try picture.bitmap()) }
            case .animation(let animation):
                var player = animation.player()
                return { try player.next().map { Frame($0) } }
            }
        }
    }

    private init(size: PixelSize, hasAlpha: Bool, options: AnimationOptions, output: ByteSink) throws {
        self.size = size
        self.options = options
        self.output = output
        alpha = hasAlpha ? .straight : .opaque
        body = try .scratch()
    }

    func add(_ frame: Frame, lasting span: Range<Double>) throws {
        let bitmap = try frame.bitmap()
        let delay = Fraction(nearest: span.upperBound - span.lowerBound, limit: Int(UInt16.max))
        let encoded = try work.add { [alpha, previous] in
            let area = bitmap.change(since: previous) ?? .onePixel
            var patch = bitmap.cropped(to: area)
            patch.alpha = alpha
            let place = [area.size.width, area.size.height, area.x, area.y].flatMap { UInt32($0).bigEndianBytes }
            let time = [delay.numerator, delay.denominator].flatMap { UInt16($0).bigEndianBytes }
            let keepAndReplace: [UInt8] = [0, 0]
            let data = try ByteSink.collect { try PNG.compress(Strips(patch), wrapping: { $0 }, to: $0) }
            return (place + time + keepAndReplace, data)
        }
        previous = bitmap
        try encoded.map(save)
    }

    func finish() throws {
        try work.finish(save)
        try output.write(PNG.header(size: size, depth: .eight, alpha: alpha))
        try output.write(PNG.chunk("acTL", frames.bigEndianBytes + UInt32(options.loop.code).bigEndianBytes))
        try output.write(PNGMetadata.chunks(for: options.encoder.options))
        try body.copy(to: output.write)
        try output.write(PNG.chunk("IEND", []))
    }

    private func save(_ frame: Encoded) throws {
        func numbered(_ type: String, _ data: [UInt8]) -> [UInt8] {
            defer { sequence += 1 }
            return PNG.chunk(type, sequence.bigEndianBytes + data)
        }
        try body.write(numbered("fcTL", frame.control))
        try body.write(frames == 0 ? PNG.chunk("IDAT", frame.data) : numbered("fdAT", frame.data))
        frames += 1
    }
}
