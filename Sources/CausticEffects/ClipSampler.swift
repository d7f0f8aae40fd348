import CausticImage
import CausticSupport
import CausticVideo

/// Feeds a sampler from a clip, on the shaders' clock. Each frame is uploaded once, however long it shows.
final class ClipSampler<Device: Backend> {
    private let cursor: ClipCursor
    private let deadline: Deadline
    private var shown: (picture: Deferred<Frame>, texture: SizedTexture<Device>)?

    init(_ clip: any Clip, from time: Double, deadline: Deadline) throws {
        cursor = try ClipCursor(clip.frames(from: Self.limited(time), deadline: deadline))
        self.deadline = deadline
    }

    func texture(at time: Double, for effect: Effect, on backend: Device) throws -> SizedTexture<Device> {
        let picture = try cursor.frame(at: Self.limited(time)).picture
        if let shown, shown.picture === picture { return shown.texture }
        let frame = try picture.value()
        let texture =
            try frame.sRGBPlanes.map { try backend.uploadSized($0, deadline: deadline) }
            ?? backend.uploadSized(effect.withOwnAlpha(frame.bitmap()), deadline: deadline)
        shown = (picture, texture)
        return texture
    }

    /// Much later, the times of a loop's frames could not be told apart.
    private static func limited(_ time: Double) -> Double { min(time, AnimationLimit.seconds) }
}
