import CausticCodecs
import CausticImage
import CausticSupport

/// Hands an animation's frames to a video encoder, as planes of Y′CbCr with their times.
package final class VideoWriter: FrameWriter {
    private let encoder: VideoEncoder
    private let output: ByteSink
    private let size: PixelSize
    private let hasAlpha: Bool
    /// That of the first frame.
    private let siting: YCbCrFormat.Siting
    private var last: (frame: Frame, planes: [Plane], span: Range<Double>)?

    package var heldByteCount: Int { get throws { try encoder.file.size } }

    private var options: AnimationOptions { encoder.options }
    private var sound: Sound? { encoder.video.sound }
    private var ffmpeg: FFmpeg { encoder.ffmpeg }

    package static func start(with first: Frame, on encoder: VideoEncoder, to output: ByteSink) throws
        -> any FrameWriter
    {
        let options = encoder.options
        let siting = first.standardPlanes?.format.siting ?? .left
        var unused: VideoEncoder? = encoder
        let start: LateAlpha.Start = { [size = first.size, video = encoder.video] hasAlpha, output in
            let encoder = try unused.take() ?? VideoEncoder(options: options, video: video)
            return try VideoWriter(on: encoder, size: size, siting: siting, hasAlpha: hasAlpha, output: output)
        }
        guard encoder.format.has(.alpha) else { return try start(false, output) }
        return try LateAlpha(startingWith: first, to: output, start) { file in
            let written = VideoFile(descriptor: file, container: .matroska)
            let clip = try Video(written, named: "the animation", warn: { _ in }, deadline: options.deadline)
            let frames = try clip.frames(from: 0, deadline: options.deadline)
            return { try frames.next()?.picture.value() }
        }
    }

    private init(
        on encoder: VideoEncoder, size: PixelSize, siting: YCbCrFormat.Siting, hasAlpha: Bool, output: ByteSink
    ) throws {
        // H.264 has no odd sides at this sampling.
        let even = PixelSize(width: (size.width + 1) & ~1, height: (size.height + 1) & ~1)
        self.size = encoder.format == .mp4 ? even : size
        self.encoder = encoder
        self.output = output
        self.hasAlpha = hasAlpha
        self.siting = siting
        let header = TimedFrames.header(
            size: self.size, hasAlpha: hasAlpha, siting: siting, frameRate: options.frameRate)
        try suspectingSound { try ffmpeg.send(header) }
    }

    package func add(_ frame: Frame, lasting span: Range<Double>) throws {
        let known = last?.frame.isIdentical(to: frame) == true ? last?.planes : nil
        let planes = try known ?? planes(of: frame)
        last = (frame, planes, span)
        try suspectingSound {
            try ffmpeg.send(TimedFrames.prefix(at: span.lowerBound, byteCount: planes.reduce(0) { $0 + $1.size.area }))
            for plane in planes { try plane.withPackedBytes(ffmpeg.send) }
        }
    }

    package func finish() throws {
        try suspectingSound(ffmpeg.finish)
        if let error = ffmpeg.decodingError {
            try sound?.checkResult(encoder.result, complaint: error, deadline: options.deadline)
        }
        guard let span = last?.span,
            abs(span.upperBound - span.lowerBound - 1 / options.frameRate) > 2 * ClipCursor.tolerance
        else { return try encoder.file.copy(to: output.write) }
        try encoder.givingLastFrame(span).copy(to: output.write)
    }

    private func planes(of frame: Frame) throws -> [Plane] {
        var picture = try frame.standardPlanes ?? YCbCrPlanes(frame.bitmap())
        if picture.format.siting != siting {
            picture = try picture.resampled(
                Resampling(keeping: frame.size), subsampling: .acrossAndDown, siting: siting)
        }
        var planes = picture.planes
        planes[0] = try planes[0].extended(to: size)
        return try hasAlpha ? planes + [frame.bitmap().alphaPlane()] : planes
    }

    /// The frames are Caustic's own, so sound is the likeliest thing for ffmpeg to fail on.
    private func suspectingSound(_ work: () throws -> Void) throws {
        do {
            try work()
        } catch let error as CausticError where error.kind == .failure {
            throw sound?.failure(error.message) ?? error
        }
    }
}

extension Plane {
    /// With its last column and its last row once more, where the size is larger.
    fileprivate func extended(to target: PixelSize) throws -> Plane {
        guard target != size else { return self }
        var result = try Plane(uninitialized: target, bytesPerPixel: bytesPerPixel)
        try result.updateRows(as: UInt8.self) { y, row in
            withRow(min(y, height - 1), as: UInt8.self) { row[row.count - 1] = $0[width - 1] }
        }
        try result.paste(self, y: 0)
        try result.paste(cropped(toRows: height - 1..<height), y: target.height - 1)
        return result
    }
}
