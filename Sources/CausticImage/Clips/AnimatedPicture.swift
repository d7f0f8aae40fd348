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
        /// Otherwise it is drawn together with the next.
        var endsFrame = true
        let decode: @Sendable () throws -> Bitmap
    }

    /// What browsers give a frame that has no delay.
    private static let standardDelay = 0.1

    let loop: Loop?
    private let name: String
    private let canvasSize: PixelSize
    private let orientation: Orientation
    private let frames: [ArraySlice<Patch>]
    /// When each frame ends.
    private let ends: [Double]

    var size: PixelSize { orientation.upright(canvasSize) }
    var frameRate: Double { Double(frames.count) / length }
    var duration: Double? { length }
    var pace: Pace { .free }
    var footage: Footage { get throws { try frames.count == 1 ? .still(firstFrame()) : .clip(self) } }
    private var length: Double { ends[ends.count - 1] }

    /// The size is the stored one.
    init(
        named name: String, size: PixelSize, orientation: Orientation = .upright, loop: Loop, patches: [Patch],
        limit: PixelLimit
    ) throws {
        guard !patches.isEmpty else { throw CausticError(.failure, "the animation has no frames") }
        for size in [size] + patches.map(\.area.size) { try limit.check(size) }
        self.name = name
        self.orientation = orientation
        self.loop = loop
        canvasSize = size
        let lasts = patches.indices.filter { patches[$0].endsFrame || $0 == patches.count - 1 }
        frames = zip([-1] + lasts, lasts).map { patches[$0 + 1...$1] }
        ends = lasts.map { patches[$0].delay }.reduce(into: []) { ends, delay in
            ends.append((ends.last ?? 0) + (delay > 0 ? delay : Self.standardDelay))
        }
    }

    func firstFrame() throws -> Bitmap {
        var canvas = try Canvas(size: canvasSize)
        return try drawFrame(0, on: &canvas)
    }

    private func drawFrame(_ index: Int, on canvas: inout Canvas) throws -> Bitmap {
        let patches = frames[index]
        for patch in patches.dropLast() { _ = try canvas.draw(patch) }
        return try orientation.turnUpright(canvas.draw(patches[patches.endIndex - 1]).detectingOpacity())
    }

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
            if index == clip.frames.count {
                guard clip.loop == .forever else { return nil }
                (index, round, canvas) = (0, round + 1, nil)
            }
            defer { index += 1 }
            let span =
                round * clip.length + (index == 0 ? 0 : clip.ends[index - 1])..<round * clip.length + clip.ends[index]
            guard isDrawing else { return ClipFrame(span: span, picture: Deferred(clip.firstFrame)) }
            var drawing = try canvas.take() ?? Canvas(size: clip.canvasSize)
            let frame = try blaming(clip.name) { try clip.drawFrame(index, on: &drawing) }
            canvas = drawing
            return ClipFrame(span: span, picture: Deferred(value: frame))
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

    /// Gives the picture with the patch on it, and is then ready for the next.
    mutating func draw(_ patch: AnimatedPicture.Patch) throws -> Bitmap {
        let before = patch.disposal == .restore ? bitmap : nil
        let source = try patch.decode().converted(to: .eight)
        try edit(patch.area) { row, y in
            let above = Rows<UInt8>(source)[y]
            for x in row.indices { row[x] = patch.blends ? Self.blend(above[x], over: row[x]) : above[x] }
        }
        extendLifetime(source)
        let drawn = bitmap
        bitmap = before ?? bitmap
        if patch.disposal == .clear { try edit(patch.area) { row, _ in row.update(repeating: .zero) } }
        return drawn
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
