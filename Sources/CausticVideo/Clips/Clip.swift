import CausticCodecs
import CausticImage
import CausticSupport

/// A moving picture, upright. Its times are in seconds from its start.
package protocol Clip: Sendable {
    var size: PixelSize { get }
    /// Frames a second. Some frames may last longer than this says.
    var frameRate: Double { get }
    /// Nil where the file does not say.
    var duration: Double? { get }
    var pace: Pace { get }
    /// Nil where the format has no such thing.
    var loop: Loop? { get }
    var sound: Sound? { get }
    var subtitles: Subtitles? { get }

    /// From the frame that shows at `time`, or one before it. A clip that loops for ever has no last frame.
    func frames(from time: Double, deadline: Deadline) throws -> any FrameReader
    /// The same, for a caller that will ask for none of the pictures.
    func timing(from time: Double, deadline: Deadline) throws -> any FrameReader
}

extension Clip {
    package var loop: Loop? { nil }
    package var sound: Sound? { nil }
    package var subtitles: Subtitles? { nil }

    package func timing(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try frames(from: time, deadline: deadline)
    }
}

/// How closely a clip's frames keep to its rate.
package enum Pace: Sendable {
    case steady
    /// Some frames may last much longer, as when a recorded screen stands still.
    case loose
    /// Each frame has a delay of its own, and the rate is only their mean.
    case free
}

package protocol FrameReader: AnyObject {
    /// Each frame starts as the one before it ends.
    func next() throws -> ClipFrame?
}

package struct ClipFrame: Sendable {
    package let span: Range<Double>
    package let picture: Deferred<Frame>
}

/// Finds the frames of a clip that show at later and later times.
package final class ClipCursor {
    /// Matroska rounds times to milliseconds.
    package static let tolerance = 0.0006

    private let reader: any FrameReader
    private var current: ClipFrame

    package init(_ reader: any FrameReader) throws {
        guard let first = try reader.next() else { throw CausticError(.failure, "the clip has no frames") }
        self.reader = reader
        current = first
    }

    /// Past the end, the last one.
    package func frame(at time: Double) throws -> ClipFrame {
        while current.span.upperBound <= time + Self.tolerance, let next = try reader.next() { current = next }
        return current
    }

    /// The one after the last that was found.
    package func advance() throws -> ClipFrame? {
        guard let next = try reader.next() else { return nil }
        current = next
        return next
    }
}
