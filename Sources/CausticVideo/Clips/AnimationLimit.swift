import CausticSupport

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
