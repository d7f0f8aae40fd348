import CausticCodecs
import CausticImage
import CausticSupport

/// A GIF, an APNG or an animated WebP, on a clock.
struct AnimatedPictureClip: Clip {
    let animation: AnimatedPicture

    var size: PixelSize { animation.size }
    var frameRate: Double { Double(animation.frameCount) / length }
    var duration: Double? { length }
    var pace: Pace { .free }
    var loop: Loop? { animation.loop }
    private var length: Double { animation.ends[animation.frameCount - 1] }

    func frames(from time: Double, deadline: Deadline) -> any FrameReader {
        Reader(self, from: time, isDrawing: true, deadline: deadline)
    }

    func timing(from time: Double, deadline: Deadline) -> any FrameReader {
        Reader(self, from: time, isDrawing: false, deadline: deadline)
    }

    private final class Reader: FrameReader {
        private let clip: AnimatedPictureClip
        private let isDrawing: Bool
        private let deadline: Deadline
        private var player: AnimatedPicture.Player
        private var round: Double
        private var index = 0

        init(_ clip: AnimatedPictureClip, from time: Double, isDrawing: Bool, deadline: Deadline) {
            self.clip = clip
            self.isDrawing = isDrawing
            self.deadline = deadline
            player = clip.animation.player()
            round = clip.loop == .forever ? (max(time, 0) / clip.length).rounded(.down) : 0
        }

        func next() throws -> ClipFrame? {
            try deadline.check()
            let animation = clip.animation
            if index == animation.frameCount {
                guard animation.loop == .forever else { return nil }
                index = 0
                round += 1
                player = animation.player()
            }
            defer { index += 1 }
            let roundStart = round * clip.length
            let span = roundStart + (index == 0 ? 0 : animation.ends[index - 1])..<roundStart + animation.ends[index]
            guard isDrawing else {
                return ClipFrame(span: span, picture: Deferred { Frame(try animation.firstFrame()) })
            }
            return try player.next().map { ClipFrame(span: span, picture: Deferred(value: Frame($0))) }
        }
    }
}
