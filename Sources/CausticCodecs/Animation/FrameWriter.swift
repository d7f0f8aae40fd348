import CausticImage
import CausticSupport

/// Writes one animation. Frames come in order from the time 0, all of one size, as `PictureEncoder` stores them.
package protocol FrameWriter: AnyObject {
    /// How much it has written elsewhere than to its output, as in temporary files.
    var heldByteCount: Int { get throws }

    func add(_ frame: Frame, lasting span: Range<Double>) throws
    func finish() throws
}

/// What a writer is told before the first frame.
package struct AnimationOptions: Sendable {
    package let encoder: PictureEncoder
    /// The usual one. Each frame has its own times.
    package let frameRate: Double
    package var loop = Loop.forever

    package var deadline: Deadline { encoder.options.deadline }

    package init(encoder: PictureEncoder, frameRate: Double) {
        self.encoder = encoder
        self.frameRate = frameRate
    }
}

/// How often an animation plays.
package enum Loop: Equatable, Sendable {
    case forever
    case times(Int)

    /// As APNG and WebP write it.
    var code: UInt16 { if case .times(let count) = self { UInt16(clamping: count) } else { 0 } }

    init(code: Int) { self = code == 0 ? .forever : .times(code) }
}

extension Range<Double> {
    /// In whole units. Rounding both ends keeps the lengths of many spans from drifting.
    package func length(inUnitsPerSecond units: Double) -> Int {
        Int((upperBound * units).rounded() - (lowerBound * units).rounded())
    }
}

extension Bitmap {
    /// The rectangle that a frame has to hold. Nil if nothing has changed.
    func change(since previous: Bitmap?) -> PixelRect? {
        guard let previous else { return PixelRect(size: size) }
        return difference(from: previous)
    }
}

extension PixelRect {
    /// What a frame holds where nothing has changed, since it cannot be empty.
    static let onePixel = PixelRect(size: PixelSize(width: 1, height: 1))
}
