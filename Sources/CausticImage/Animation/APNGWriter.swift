import CausticSupport

/// Each frame holds the rectangle that has changed.
final class APNGWriter: AlphaDeclaringWriter {
    private typealias Encoded = (control: [UInt8], data: [[UInt8]])

    private let size: PixelSize
    private let alpha: Bitmap.Alpha
    private let loop: Loop
    private let body: Descriptor
    private let work = OrderedWork<Encoded>()
    private var previous: Bitmap?
    private var frames: UInt32 = 0
    /// Controls and pieces of data are numbered together.
    private var sequence: UInt32 = 0

    var byteCount: Int { get throws { try body.size } }

    init(size: PixelSize, hasAlpha: Bool, _ settings: AnimationSettings) throws {
        (self.size, alpha, loop, body) = (size, hasAlpha ? .straight : .opaque, settings.loop, try .scratch())
    }

    static func clip(in file: Descriptor, deadline: Deadline) throws -> Footage {
        try file.seek(to: 0)
        return try PictureDecoder(limit: .highest).footage(in: file.read(file.size), named: "the animation").0
    }

    func add(_ frame: Bitmap, lasting span: Range<Double>) throws {
        let delay = Fraction(nearest: span.upperBound - span.lowerBound, limit: Int(UInt16.max))
        let encoded = try work.add { [alpha, previous] in
            let changed = previous.map { frame.difference(from: $0) } ?? PixelRect(size: frame.size)
            let area = changed ?? PixelRect(size: PixelSize(width: 1, height: 1))
            var patch = try frame.cropped(to: area)
            patch.alpha = alpha
            let place = [area.size.width, area.size.height, area.x, area.y].flatMap { UInt32($0).bigEndianBytes }
            let (keep, replace): (UInt8, UInt8) = (0, 0)
            let time = [delay.numerator, delay.denominator].flatMap { UInt16($0).bigEndianBytes }
            return (place + time + [keep, replace], try PNG.compress(patch) { $0 })
        }
        previous = frame
        try encoded.map(save)
    }

    func finish(writingTo output: ([UInt8]) throws -> Void) throws {
        try work.finish(save)
        try output(PNG.header(size: size, depth: .eight, alpha: alpha))
        try output(PNG.chunk("acTL", frames.bigEndianBytes + UInt32(loop.code).bigEndianBytes))
        try body.copy(to: output)
        try output(PNG.chunk("IEND", []))
    }

    private func save(_ frame: Encoded) throws {
        func numbered(_ type: String, _ data: [UInt8]) -> [UInt8] {
            defer { sequence += 1 }
            return PNG.chunk(type, sequence.bigEndianBytes + data)
        }
        let data = frame.data.reduce(into: []) { $0 += $1 }
        try body.write(numbered("fcTL", frame.control))
        try body.write(frames == 0 ? PNG.chunk("IDAT", data) : numbered("fdAT", data))
        frames += 1
    }
}
