import CausticSupport

/// Takes an animation's frames, and writes them whole or not at all.
package final class AnimationFile {
    package enum Destination: Sendable {
        case one(Location)
        /// A file for each frame, from 0.
        case numbered(NumberedPath, removing: LeftoverFiles)
    }

    private var settings: AnimationSettings
    private let destination: Destination
    /// Opened for the first bytes, since opening a pipe waits for its reader.
    private let output: LateOutput?
    private var writer: (any FrameWriter)?
    private var last: (given: Bitmap, stored: Bitmap)?
    private var count = 0

    package init(_ destination: Destination, settings: AnimationSettings) throws {
        (self.destination, self.settings) = (destination, settings)
        output = if case .one(let location) = destination { LateOutput(location) } else { nil }
        if case .one(let location) = destination { try OutputFile.checkWritable(location) }
        guard output == nil || settings.encoder.format.canMove else { throw settings.encoder.format.refusalToMove }
    }

    /// Before the first frame. Only video has room for them.
    package func include(sound: Sound?, subtitles: Subtitles?) {
        settings.sound = sound
        settings.subtitles = subtitles
    }

    /// The span is in seconds from the first frame's start.
    package func add(_ frame: Bitmap, lasting span: Range<Double>) throws {
        count += 1
        try settings.deadline.check()
        try settings.limit.check(frames: Double(count))
        guard span.upperBound <= AnimationLimit.seconds else {
            throw CausticError(.size, "the animation is past the limit of a year")
        }
        let known = last?.given.memory === frame.memory ? last?.stored : nil
        let stored = try known ?? settings.encoder.stored(frame.over(settings.background))
        last = (frame, stored)
        let writer = try writer ?? makeWriter(for: stored)
        self.writer = writer
        try writer.add(stored, lasting: span)
        try settings.limit.check(bytes: writer.byteCount)
    }

    package func finish(deferringTo batch: OutputBatch? = nil) throws {
        guard let writer else { throw CausticError(.failure, "the animation has no frames") }
        var written = 0
        try writer.finish { piece in
            written += piece.count
            try settings.limit.check(bytes: written)
            try output?.file.write(piece)
        }
        try settings.deadline.check()
        try output?.file.commit(deferringTo: batch)
    }

    private func makeWriter(for first: Bitmap) throws -> any FrameWriter {
        if case .numbered(let pattern, let leftovers) = destination {
            return NumberedWriter(pattern, removing: leftovers, encoder: settings.encoder)
        }
        return switch settings.encoder.format {
        case .gif: try GIFWriter(loop: settings.loop, frameRate: settings.frameRate, deadline: settings.deadline)
        case .webp: try WebPWriter(size: first.size, settings)
        case .apng: try LateAlpha<APNGWriter>(startingWith: first, settings)
        case .mp4, .webm: try LateAlpha<VideoWriter>(startingWith: first, settings)
        case .rgba, .png, .jpeg: RawWriter(output: try output?.file)
        }
    }
}

private final class LateOutput {
    private let location: Location
    private var opened: OutputFile?

    var file: OutputFile {
        get throws {
            let file = try opened ?? OutputFile(location)
            opened = file
            return file
        }
    }

    init(_ location: Location) { self.location = location }
}
