import CausticEffects
import CausticImage
import CausticSupport

/// Applies a job's shaders.
package final class EffectsStage: PipelineStage {
    private let compilation: Future<EffectRenderer>
    /// Whether there is only one frame, which no other leads up to.
    private let isSingle: Bool
    private let deadline: Deadline
    private var playback: (any EffectPlaying)?

    package var name: StageName { .effects }

    package init(_ compilation: Future<EffectRenderer>, on timeline: Timeline, deadline: Deadline) {
        self.compilation = compilation
        self.deadline = deadline
        isSingle = timeline.isStill && !timeline.leadsUp
    }

    package func apply(to frame: TimedFrame) throws -> Deferred<Raster>? {
        let input = try frame.picture.value()
        let renderer = try compilation.value(by: deadline)
        let isClear = if case .clear = input { true } else { false }
        guard !isSingle else {
            let strips = try renderer.strips(
                of: isClear ? nil : input.strips(), size: input.size, at: frame.moment, deadline: deadline)
            return Deferred(value: .strips(strips))
        }
        let playback = try playback ?? renderer.playback(on: input.size, deadline: deadline)
        self.playback = playback
        let result = try playback.begin(
            isClear ? .clear(input.size) : .picture(input.frame().bitmap()), at: frame.moment)
        return frame.timing == nil ? nil : Deferred { .frame(Frame(try result.value())) }
    }
}
