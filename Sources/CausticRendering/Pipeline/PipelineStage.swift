import CausticCodecs
import CausticEffects
import CausticImage
import CausticSupport

/// A picture between two stages.
package enum Raster: Sendable {
    /// Nothing, for effects that make their own picture.
    case clear(PixelSize)
    /// A file that is yet to be decoded.
    case file(StillPicture)
    /// Whole. An animation's frames are so.
    case frame(Frame)
    /// Read once. A still is so.
    case strips(Strips)

    package var size: PixelSize {
        switch self {
        case .clear(let size): size
        case .file(let picture): picture.size
        case .frame(let frame): frame.size
        case .strips(let strips): strips.size
        }
    }

    package func frame() throws -> Frame {
        switch self {
        case .clear(let size): Frame(try Bitmap(clear: size))
        case .file(let picture): Frame(try picture.bitmap())
        case .frame(let frame): frame
        case .strips(let strips): Frame(try strips.whole())
        }
    }

    package func strips() throws -> Strips {
        guard case .strips(let strips) = self else { return Strips(try frame().bitmap()) }
        return strips
    }
}

/// One frame on its way through a pipeline.
package struct TimedFrame: Sendable {
    package let moment: Moment
    /// Nil for one that only leads up to the first, for the sake of an effect that feeds back.
    let timing: FrameSchedule.Timing?
    package var picture: Deferred<Raster>
}

/// One step that every frame takes.
package protocol PipelineStage: AnyObject {
    var name: StageName { get }
    /// How many of an animation's results may be in the making together.
    var framesAtOnce: Int { get }

    /// It is called with the frames in order, and does what the next frame depends on. The rest of the work waits in the
    /// result, and may overlap other frames. Nil drops the frame.
    func apply(to frame: TimedFrame) throws -> Deferred<Raster>?
    /// After the last frame.
    func finish() throws
}

extension PipelineStage {
    /// Each frame in hand takes memory, which is worth it only where cores would otherwise be idle.
    package var framesAtOnce: Int { min(max(Parallel.coreCount / 2, 1), 3) }

    package func finish() {}
}

/// What time is reported under.
package enum StageName: String, Sendable {
    case decode, scene, effects, encode
    /// All of an animation, in which the others overlap.
    case frames
}

/// Takes frames in order.
package protocol FrameSink: AnyObject {
    func add(_ frame: TimedFrame) throws
    func finish() throws
}
