import CausticSupport

/// A GIF, an APNG or an animated WebP: patches that are drawn on a canvas, one after another.
struct AnimatedPicture: Clip {
    struct Patch: Sendable {
        /// What becomes of the patch's area before the next is drawn.
        enum Disposal {
            case keep, clear, restore
        }

        let area: PixelRect
        /// In seconds.
        let delay: Double
        /// Otherwise it replaces what is there.
        let blends: Bool
        let disposal: Disposal
        let decode: @Sendable () throws -> Bitmap
    }

    /// What browsers give a frame that has no delay.
    private static let standardDelay = 0.1

    let size: PixelSize
    let loop: Loop?
    private let name: String
    private let patches: [Patch]
    /// When each frame ends.
    private let ends: [Double]

    var frameRate: Double { Double(patches.count) / length }
    var duration: Double? { length }
    var pace: Pace { .free }
    var footage: Footage { get throws { try patches.count == 1 ? .still(firstFrame()) : .clip(self) } }
    private var length: Double { ends[ends.count - 1] }

    init(named name: String, size: PixelSize, loop: Loop, patches: [Patch], limit: PixelLimit) throws {
        guard !patches.isEmpty else { throw CausticError(.failure, "the animation has no frames") }
        for size in [size] + patches.map(\.area.size) { try limit.check(size) }
        (self.name, self.size, self.loop, self.patches) = (name, size, loop, patches)
        ends = patches.reduce(into: []) { $0.append(($0.last ?? 0) + ($1.delay > 0 ? $1.delay : Self.standardDelay)) }
    }

    func firstFrame() throws -> Bitmap { try Canvas(size: size).drawing(patches[0]).frame }

    func frames(from time: Double, deadline: Deadline) -> any FrameReader {
        Reader(self, from: time, isDrawing: true, deadline: deadline)
    }

    func timing(from time: Double, deadline: Deadline) -> any FrameReader {
        Reader(self, from: time, isDrawing: false, deadline: deadline)
    }

    private final class Reader: FrameReader {
        private let clip: AnimatedPicture
        private let isDrawing: Bool
        private let deadline: Deadline
        private var canvas: Canvas?
        private var round: Double
        private var index = 0

        init(_ clip: AnimatedPicture, from time: Double, isDrawing: Bool, deadline: Deadline) {
            (self.clip, self.isDrawing, self.deadline) = (clip, isDrawing, deadline)
            round = clip.loop == .forever ? (max(time, 0) / clip.length).rounded(.down) : 0
        }

        func next() throws -> ClipFrame? {
            try deadline.check()
            if index == clip.patches.count {
                guard clip.loop == .forever else { return nil }
                (index, round, canvas) = (0, round + 1, nil)
            }
            defer { index += 1 }
            let span =
                round * clip.length + (index == 0 ? 0 : clip.ends[index - 1])..<round * clip.length + clip.ends[index]
            guard isDrawing else { return ClipFrame(span: span, picture: Deferred(clip.firstFrame)) }
            let drawn = try blaming(clip.name) { try (canvas ?? Canvas(size: clip.size)).drawing(clip.patches[index]) }
            canvas = drawn.canvas
            return ClipFrame(span: span, picture: Deferred(value: drawn.frame))
        }
    }
}

/// Straight 8-bit pixels.
private struct Canvas {
    private var bitmap: Bitmap

    init(size: PixelSize) throws {
        bitmap = try Bitmap(clear: size)
        bitmap.alpha = .straight
    }

    /// The frame, and what the next is drawn on.
    func drawing(_ patch: AnimatedPicture.Patch) throws -> (frame: Bitmap, canvas: Canvas) {
        var drawn = self
        let source = try patch.decode().converted(to: .eight)
        try drawn.edit(patch.area) { row, y in
            let above = Rows<UInt8>(source)[y]
            for x in row.indices { row[x] = patch.blends ? Self.blend(above[x], over: row[x]) : above[x] }
        }
        extendLifetime(source)
        var next = patch.disposal == .restore ? self : drawn
        if patch.disposal == .clear { try next.edit(patch.area) { row, _ in row.update(repeating: .zero) } }
        return (drawn.bitmap.detectingOpacity(), next)
    }

    /// Calls `body` with what lies on the canvas of each of the area's rows.
    private mutating func edit(_ area: PixelRect, _ body: (UnsafeMutableBufferPointer<SIMD4<UInt8>>, _ y: Int) -> Void)
        throws
    {
        try bitmap.makeUnique()
        let (width, height) = (
            min(area.size.width, bitmap.width - area.x), min(area.size.height, bitmap.height - area.y)
        )
        guard width > 0, height > 0 else { return }
        for y in 0..<height { body(.init(start: Rows<UInt8>(bitmap)[area.y + y] + area.x, count: width), y) }
    }

    @inline(__always)
    private static func blend(_ top: SIMD4<UInt8>, over bottom: SIMD4<UInt8>) -> SIMD4<UInt8> {
        guard top.w != 0, top.w != 255 else { return top.w == 0 ? bottom : top }
        let (upper, lower) = (SIMD4<Float>(samples: top), SIMD4<Float>(samples: bottom))
        let shown = lower.w * (1 - upper.w / 255)
        var mixed = (upper * upper.w + lower * shown) / (upper.w + shown)
        mixed.w = upper.w + shown
        return mixed.nearestSamples()
    }
}
