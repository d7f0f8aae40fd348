import CausticSupport

/// All that is known of an animation before its first frame.
package struct AnimationSettings: Sendable {
    package let encoder: PictureEncoder
    /// The usual one. Each frame has its own times.
    package let frameRate: Double
    package var pace = Pace.steady
    package var background = RGBA.clear
    package var loop = Loop.forever
    var sound: Sound?
    var subtitles: Subtitles?
    package var limit = AnimationLimit.standard
    package var deadline = Deadline.never

    package init(encoder: PictureEncoder, frameRate: Double) { (self.encoder, self.frameRate) = (encoder, frameRate) }
}

/// How long an animation may be.
package struct AnimationLimit: Sendable {
    package static let standard = AnimationLimit(frames: 10_000_000, bytes: .max)
    /// A year, which every format's clock can count.
    package static let seconds = 31_536_000.0

    package let frames: Int
    /// Of what is written, in temporary files too.
    package let bytes: Int

    package init(frames: Int, bytes: Int) { (self.frames, self.bytes) = (frames, bytes) }

    package func check(frames count: Double) throws {
        guard count <= Double(frames) else {
            throw CausticError(.size, "the animation is past the limit of \(frames) frames")
        }
    }

    package func check(bytes count: Int) throws {
        guard count <= bytes else { throw CausticError(.size, "the animation is past the limit of \(bytes >> 20) MB") }
    }
}
