import CausticEffects
import CausticImage
import CausticSupport
import CausticVideo

/// Which frames an animation has: when each is, and which of a clip's it shows.
package struct FrameSchedule: Sendable {
    package struct Timing: Sendable {
        /// In seconds from the first frame's start.
        package let span: Range<Double>
        /// The clip's own time at the first frame's start.
        package let origin: Double
    }

    package struct Slot: Sendable {
        package let timing: Timing
        /// Nil without a clip.
        package let picture: Deferred<Frame>?
    }

    private static let roundingError = 1e-6

    package let start: Double
    package let frameRate: Double
    private let clip: (any Clip)?
    /// Nil runs to the clip's end.
    private let duration: Double?
    /// Otherwise the clip's frames keep their own times.
    private let isSteady: Bool

    package var pace: Pace { isSteady ? .steady : clip?.pace ?? .steady }

    /// Nil where a clip does not say how long it is.
    package var expectedDuration: Double? {
        let rest = clip?.loop == .forever ? nil : clip?.duration.map { $0 - start }
        return [duration, rest].compactMap(\.self).min()
    }

    /// With no clip, the duration is needed.
    package init(from start: Double, lasting duration: Double?, frameRate: Double?, clip: (any Clip)? = nil) throws {
        self.start = start
        self.clip = clip
        isSteady = clip == nil || frameRate != nil
        self.frameRate = frameRate ?? clip?.frameRate ?? Moment.standardRate
        guard clip == nil || (0...AnimationLimit.seconds).contains(start) else {
            throw CausticError(.usage, "the time of a clip must be from 0 to a year, not \(start.compactDescription)")
        }
        // A loop plays on to the end of its round.
        let round = clip?.loop == .forever ? clip?.duration : nil
        self.duration =
            duration
            ?? round.map { $0 - (start + Self.roundingError).truncatingRemainder(dividingBy: $0) + Self.roundingError }
        if clip == nil { try Self.check(duration: duration ?? 0, at: self.frameRate) }
    }

    /// The frames from the time 0 up to its start.
    func leadUp() throws -> FrameSchedule {
        try FrameSchedule(from: 0, lasting: start, frameRate: isSteady ? frameRate : nil, clip: clip)
    }

    package static func check(duration: Double, at frameRate: Double) throws {
        guard !((duration * frameRate).rounded() >= 1) else { return }
        throw CausticError(
            .usage, "\(duration.compactDescription) s at \(frameRate.compactDescription) frames a second has no frames")
    }

    /// Throws what can be known without decoding.
    package func check(against limit: AnimationLimit) throws {
        guard isSteady || clip?.loop == .forever else { return }
        try limit.check(frames: ((expectedDuration ?? 0) * frameRate).rounded())
    }

    /// It may have to decode the clip.
    package func frameCount(limit: AnimationLimit, deadline: Deadline) throws -> Int {
        guard let clip else { return Int(steadyCount) }
        var count = 0
        try forEachFrame(of: ClipCursor(clip.timing(from: start, deadline: deadline))) { _ in
            count += 1
            try limit.check(frames: Double(count))
        }
        return count
    }

    /// There is at least one.
    package func forEachFrame(deadline: Deadline, _ body: (Slot) throws -> Void) throws {
        try forEachFrame(of: clip.map { try ClipCursor($0.frames(from: start, deadline: deadline)) }, body)
    }

    private var steadyCount: Double { duration.map { max(1, ($0 * frameRate).rounded()) } ?? .infinity }

    private func forEachFrame(of cursor: ClipCursor?, _ body: (Slot) throws -> Void) throws {
        if let end = try cursor?.frame(at: start).span.upperBound, end <= start + ClipCursor.tolerance {
            throw CausticError(
                .failure,
                "the clip ends at \(((end * 1000).rounded() / 1000).compactDescription) s, so it has no frame at \(start.compactDescription) s"
            )
        }
        if let cursor, !isSteady { try passOn(from: cursor, to: body) } else { try resample(from: cursor, to: body) }
    }

    private func resample(from cursor: ClipCursor?, to body: (Slot) throws -> Void) throws {
        for index in stride(from: 0, to: steadyCount, by: 1) {
            let span = index / frameRate..<(index + 1) / frameRate
            let shown = try cursor?.frame(at: start + span.lowerBound)
            // The last frame is the last whose middle the clip reaches.
            let middle = start + (index + 0.5) / frameRate - 2 * ClipCursor.tolerance
            if index > 0, let end = try cursor?.frame(at: middle).span.upperBound, end <= middle + ClipCursor.tolerance
            {
                return
            }
            try body(Slot(timing: Timing(span: span, origin: start), picture: shown?.picture))
        }
    }

    /// A cut goes between the nearest two frames of a video, and through any frame that is longer than usual.
    private func passOn(from cursor: ClipCursor, to body: (Slot) throws -> Void) throws {
        let usual = pace == .free ? 0 : 1 / frameRate
        var frame = try cursor.frame(at: start)
        let origin = start - frame.span.lowerBound < usual ? frame.span.lowerBound : start
        let end = duration ?? .infinity
        // A video's frame is kept if half of it comes before the end, and a picture's if any does.
        let latestStart = usual > 0 ? end - usual / 2 + Self.roundingError : end - Self.roundingError
        while true {
            let first = max(frame.span.lowerBound - origin, 0)
            let last = frame.span.upperBound - origin
            let isLong = last - first > 1.5 * usual
            let overruns = last > end + usual / 2 + Self.roundingError
            let timing = Timing(span: first..<(isLong && overruns ? end : last), origin: origin)
            try body(Slot(timing: timing, picture: frame.picture))
            guard last < latestStart, let next = try cursor.advance() else { return }
            frame = next
        }
    }
}
