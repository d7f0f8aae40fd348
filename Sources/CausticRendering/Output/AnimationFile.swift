import CausticCodecs
import CausticImage
import CausticSupport
import CausticVideo

/// Takes an animation's frames, and writes one file of them, or a numbered file each.
package final class AnimationFile: FrameSink {
    package typealias Progress = @Sendable (_ frames: Int, _ seconds: Double) -> Void

    /// These three are set before the first frame. Only video has room for sound and subtitles.
    package var loop = Loop.forever
    package var video = VideoOptions()
    package var progress: Progress = { _, _ in }

    private let output: Output
    private let schedule: FrameSchedule
    /// Nil for one file.
    private let sequence: (pattern: NumberedPath, leftovers: LeftoverFiles)?
    private let file: LateFile
    private var writer: (any FrameWriter)?
    /// Started in the hope that the first frame is at the schedule's start.
    private var earlyEncoder: VideoEncoder?
    private var last: (given: Frame, stored: Frame)?
    private var count = 0
    /// Those that come a second time, and have left through a pipe already.
    private var framesToSkip = 0

    package init(_ output: Output, on schedule: FrameSchedule) throws {
        let format = output.encoder.format
        self.output = output
        self.schedule = schedule
        file = LateFile(output.location, limit: output.limit)
        video.pace = schedule.pace
        try schedule.check(against: output.limit)
        if let pattern = output.numbering, format.has(.numbering) {
            let leftovers = try output.leftovers {
                try schedule.frameCount(limit: output.limit, deadline: output.deadline)
            }
            sequence = (pattern, leftovers)
        } else {
            sequence = nil
            try OutputFile.checkWritable(output.location)
            guard format.canMove else { throw format.refusalToMove }
        }
    }

    /// Lets a video's encoder load while the first frame is made.
    package func prepare() throws {
        guard output.encoder.format.isVideo else { return }
        earlyEncoder = try blaming(output.location.nameAsOutput) { try encoder(startingAt: schedule.start) }
    }

    package func add(_ frame: TimedFrame) throws {
        guard let timing = frame.timing else { return }
        guard framesToSkip == 0 else {
            framesToSkip -= 1
            return
        }
        let picture = try frame.picture.value().frame()
        count += 1
        try blaming(output.location.nameAsOutput) {
            try output.deadline.check()
            try output.limit.check(frames: Double(count))
            guard timing.span.upperBound <= AnimationLimit.seconds else {
                throw CausticError(.size, "the animation is past the limit of a year")
            }
            let stored = try stored(picture)
            let writer = try writer ?? startWriter(with: stored, at: timing.origin)
            self.writer = writer
            try writer.add(stored, lasting: timing.span)
            try output.limit.check(bytes: writer.heldByteCount)
        }
        progress(count, timing.span.upperBound)
    }

    package func finish() throws {
        try blaming(output.location.nameAsOutput) {
            guard let writer else { throw CausticError(.failure, "the animation has no frames") }
            try writer.finish()
            try output.deadline.check()
            try file.opened?.commit(deferringTo: output.batch)
        }
    }

    /// Prepares for the frames to come again from the first.
    package func restart() {
        guard file.opened?.isDirect != true else {
            framesToSkip = count
            return
        }
        writer = nil
        file.discard()
        count = 0
    }

    /// A frame that has not changed gives the same result, so that a writer can tell.
    private func stored(_ frame: Frame) throws -> Frame {
        if output.encoder.format.isVideo, frame.standardPlanes != nil { return frame }
        if let last, last.given.isIdentical(to: frame) { return last.stored }
        let bitmap = try frame.bitmap().over(output.background)
        let keepsDepth = sequence != nil && output.encoder.format.has(.sixteenBits)
        let stored = Frame(try output.encoder.stored(bitmap, at: keepsDepth ? bitmap.fileDepth : .eight))
        last = (frame, stored)
        return stored
    }

    /// The origin is the clip's own time at the first frame.
    private func startWriter(with first: Frame, at origin: Double) throws -> any FrameWriter {
        if let sequence {
            return NumberedWriter(sequence.pattern, removing: sequence.leftovers, encoder: output.encoder)
        }
        let sink = ByteSink(file.write)
        if let start = output.encoder.format.codec.writer?.animation { return try start(first, options, sink) }
        let early = earlyEncoder.take().flatMap { origin == schedule.start ? $0 : nil }
        return try VideoWriter.start(with: first, on: early ?? encoder(startingAt: origin), to: sink)
    }

    private var options: AnimationOptions {
        var options = AnimationOptions(encoder: output.encoder, frameRate: schedule.frameRate)
        options.loop = loop
        return options
    }

    private func encoder(startingAt origin: Double) throws -> VideoEncoder {
        try VideoEncoder(options: options, video: video.starting(at: origin))
    }
}

/// It is opened for the first bytes, since opening a pipe waits for its reader.
private final class LateFile {
    private let location: Location
    private let limit: AnimationLimit
    private var byteCount = 0
    private(set) var opened: OutputFile?

    init(_ location: Location, limit: AnimationLimit) {
        self.location = location
        self.limit = limit
    }

    func discard() {
        opened = nil
        byteCount = 0
    }

    func write(_ bytes: UnsafeRawBufferPointer) throws {
        byteCount += bytes.count
        try limit.check(bytes: byteCount)
        let file = try opened ?? OutputFile(location)
        opened = file
        try file.write(bytes)
    }
}
