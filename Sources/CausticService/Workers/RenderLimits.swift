import Caustic

/// It is stored with a job, so a field that is added must be optional.
struct RenderLimits: Codable, Equatable, Sendable {
    let seconds: Double
    let pixels, frames, bytes: Int

    var pixelLimit: PixelLimit { PixelLimit(pixels: pixels) }
    var animationLimit: AnimationLimit { AnimationLimit(frames: frames, bytes: bytes) }

    func within(_ other: RenderLimits) -> RenderLimits {
        RenderLimits(
            seconds: min(seconds, other.seconds), pixels: min(pixels, other.pixels), frames: min(frames, other.frames),
            bytes: min(bytes, other.bytes))
    }
}
