import CausticImage
import CausticSupport

/// An animation, such as a GIF: patches that are drawn on a canvas, one after another.
package struct AnimatedPicture: Sendable {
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

    /// Draws the frames in order.
    package struct Player {
        fileprivate let animation: AnimatedPicture
        fileprivate var canvas: AnimationCanvas?
        fileprivate var index = 0

        /// Nil after the last.
        package mutating func next() throws -> Bitmap? {
            guard index < animation.frameCount else { return nil }
            var drawing = try canvas.take() ?? AnimationCanvas(size: animation.canvasSize)
            let frame = try animation.drawFrame(index, on: &drawing)
            canvas = drawing
            index += 1
            return frame
        }
    }

    package let loop: Loop
    /// When each frame ends, in seconds.
    package let ends: [Double]
    var metadata = Metadata()
    private let name: String
    private let canvasSize: PixelSize
    private let orientation: Orientation
    private let frames: [ArraySlice<Patch>]

    package var size: PixelSize { orientation.upright(canvasSize) }
    package var frameCount: Int { frames.count }

    /// The size is the stored one.
    init(size: PixelSize, orientation: Orientation = .upright, loop: Loop, patches: [Patch], context: ReadingContext)
        throws
    {
        guard !patches.isEmpty else { throw CausticError(.failure, "the animation has no frames") }
        for size in [size] + patches.map(\.area.size) { try context.limit.check(size) }
        self.orientation = orientation
        self.loop = loop
        name = context.name
        canvasSize = size
        let lasts = patches.indices.filter { patches[$0].endsFrame || $0 == patches.count - 1 }
        frames = zip([-1] + lasts, lasts).map { patches[$0 + 1...$1] }
        ends = lasts.map { patches[$0].delay }.reduce(into: []) { ends, delay in
            ends.append((ends.last ?? 0) + (delay > 0 ? delay : Self.standardDelay))
        }
    }

    package func player() -> Player { Player(animation: self) }

    package func firstFrame() throws -> Bitmap {
        var canvas = try AnimationCanvas(size: canvasSize)
        return try drawFrame(0, on: &canvas)
    }

    private func drawFrame(_ index: Int, on canvas: inout AnimationCanvas) throws -> Bitmap {
        try blaming(name) {
            let patches = frames[index]
            for patch in patches.dropLast() { _ = try canvas.draw(patch) }
            return try orientation.turnUpright(canvas.draw(patches[patches.endIndex - 1]).detectingOpacity())
        }
    }
}
