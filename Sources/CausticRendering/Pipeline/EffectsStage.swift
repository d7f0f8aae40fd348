import CausticEffects
import CausticImage
import CausticSupport

/// Applies a job's shaders.
package final class EffectsStage: PipelineStage {
    private let compilation: Future<EffectRenderer>
    private let backends: any BackendProviding
    /// Whether there is only one frame, which no other leads up to.
    private let isSingle: Bool
    private let isForVideo: Bool
    private let deadline: Deadline
    private var playback: (any EffectPlaying)?

    package var name: StageName { .effects }
    /// A GPU can then upload, draw and read back at once.
    package var framesAtOnce: Int { 3 }

    package init(
        _ compilation: Future<EffectRenderer>, using backends: any BackendProviding, on timeline: Timeline,
        isForVideo: Bool, deadline: Deadline
    ) {
        self.compilation = compilation
        self.backends = backends
        self.isForVideo = isForVideo
        self.deadline = deadline
        isSingle = timeline.isStill && !timeline.leadsUp
    }

    package func apply(to frame: TimedFrame) throws -> Deferred<Raster>? {
        let input = try frame.picture.value()
        let renderer = try compilation.value(by: deadline).on(backends)
        let isClear = if case .clear = input { true } else { false }
        guard !isSingle else {
            let strips = try renderer.strips(
                of: isClear ? nil : input.strips(), size: input.size, at: frame.moment, deadline: deadline)
            return Deferred(value: .strips(strips))
        }
        playback = try playback ?? renderer.chain(for: input.size)?.playback(deadline: deadline)
        guard let playback else { return frame.picture }
        let result = try playback.begin(isClear ? .clear(input.size) : Backdrop(input.frame()), at: frame.moment)
        guard frame.timing != nil else { return nil }
        return Deferred { [isForVideo] in .frame(try isForVideo ? result.videoFrame() : Frame(result.bitmap())) }
    }
}
