import CausticCodecs
import CausticImage
import CausticSupport

/// What goes into a video beside its frames.
package struct VideoOptions: Sendable {
    package var pace = Pace.steady
    package var sound: Sound?
    package var subtitles: Subtitles?

    package init() {}
}

/// Has ffmpeg encode H.264 in MP4 or VP9 in WebM, as BT.709 with the index at the front.
package final class VideoWriter: FrameWriter {
    private let options: AnimationOptions
    private let sound: Sound?
    private let output: ByteSink
    private let size: PixelSize
    private let hasAlpha: Bool
    /// That of the first frame.
    private let siting: YCbCrFormat.Siting
    private let file: Descriptor
    private let ffmpeg: FFmpeg
    /// In a second. The usual frame lasts a whole number of them.
    private let ticks: Int
    private var last: (frame: Frame, planes: [Plane], span: Range<Double>)?

    package var heldByteCount: Int { get throws { try file.size } }

    private var format: PictureFormat { options.encoder.format }
    private var result: VideoFile { VideoFile(descriptor: file, container: format == .mp4 ? .mov : .matroska) }

    package static func start(with first: Frame, options: AnimationOptions, video: VideoOptions, to output: ByteSink)
        throws -> any FrameWriter
    {
        let siting = first.standardPlanes?.format.siting ?? .left
        let start: LateAlpha.Start = { [size = first.size] hasAlpha, output in
            try VideoWriter(
                size: size, siting: siting, hasAlpha: hasAlpha, options: options, video: video, output: output)
        }
        guard options.encoder.format.has(.alpha) else { return try start(false, output) }
        return try LateAlpha(startingWith: first, to: output, start) { file in
            let written = VideoFile(descriptor: file, container: .matroska)
            let clip = try Video(written, named: "the animation", warn: { _ in }, deadline: options.deadline)
            let frames = try clip.frames(from: 0, deadline: options.deadline)
            return { try frames.next()?.picture.value() }
        }
    }

    private init(
        size: PixelSize, siting: YCbCrFormat.Siting, hasAlpha: Bool, options: AnimationOptions, video: VideoOptions,
        output: ByteSink
    )
        throws
    {
        let format = options.encoder.format
        let rate = Fraction(nearest: options.frameRate, limit: 100_000)
        // H.264 has no odd sides at this sampling.
        self.size = format == .mp4 ? PixelSize(width: (size.width + 1) & ~1, height: (size.height + 1) & ~1) : size
        self.options = options
        self.output = output
        self.hasAlpha = hasAlpha
        self.siting = siting
        sound = video.sound
        file = try .scratch()
        ticks = rate.numerator * 90_000.dividedRoundingUp(by: rate.numerator)
        var tracks = MuxerOptions(format: format, deadline: options.deadline)
        try video.sound?.add(to: &tracks)
        try video.subtitles?.add(to: &tracks)
        let parts = [
            ["-copyts", "-probesize", "32", "-f", "matroska", "-i", FFmpeg.input], tracks.inputs,
            ["-map", "0:v", "-fps_mode:v", "passthrough", "-enc_time_base:v", "1/\(ticks)"],
            Self.codec(for: options.encoder),
            // With frames out of order, an MP4 whose frames differ in length gets a wrong length itself.
            video.pace == .steady ? [] : ["-bf", "0"],
            // From version 7.1, ffmpeg converts frames that are not tagged as the output is.
            ["-filter:v", "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"],
            tracks.outputs, Self.container(for: format, ticks: ticks), tracks.trials,
        ]
        ffmpeg = try FFmpeg(parts.flatMap(\.self), files: [file] + tracks.files, deadline: options.deadline)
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
            try sound?.checkResult(result, complaint: error, deadline: options.deadline)
        }
        guard let span = last?.span,
            abs(span.upperBound - span.lowerBound - 1 / options.frameRate) > 2 * ClipCursor.tolerance
        else { return try file.copy(to: output.write) }
        try givingLastFrame(span).copy(to: output.write)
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

    /// An encoder gives the last frame the usual length, so a copy has to mend it.
    private func givingLastFrame(_ span: Range<Double>) throws -> Descriptor {
        let mended = try Descriptor.scratch()
        let start = Int((span.lowerBound - ClipCursor.tolerance) * 1e6)
        let length = span.length(inUnitsPerSecond: 1e6)
        let parts = [
            ["-copyts"], result.input(1),
            ["-map", "0", "-c", "copy"],
            [
                "-bsf:v",
                "setts=pts=PTS:dts=DTS:duration=if(gte(PTS*TB*1e6\\,\(start))\\,\(length)/TB/1e6\\,DURATION)",
            ],
            Self.container(for: format, ticks: ticks),
        ]
        try FFmpeg(parts.flatMap(\.self), files: [mended, file], deadline: options.deadline).finish()
        return mended
    }

    /// The standard quality of 85 is a rate factor of 20 for H.264, and 28 for VP9.
    private static func codec(for encoder: PictureEncoder) -> [String] {
        func factor(from worst: Double, standard: Double) -> String {
            String(Int((worst - (worst - standard) * Double(encoder.quality - 1) / 84).rounded()))
        }
        return encoder.format == .mp4
            ? ["-c:v", "libx264", "-preset", "veryfast", "-crf", factor(from: 51, standard: 20)]
            : [
                "-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "6", "-row-mt", "1", "-b:v", "0", "-crf",
                factor(from: 63, standard: 28),
            ]
    }

    private static func container(for format: PictureFormat, ticks: Int) -> [String] {
        let own =
            format == .mp4
            ? ["-movflags", "+faststart", "-video_track_timescale", "\(ticks)"] : ["-cues_to_front", "1"]
        return own + [
            "-map_metadata:g", "-1", "-map_chapters", "-1", "-fflags", "+bitexact", "-f", format.rawValue,
            FFmpeg.file(0),
        ]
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
