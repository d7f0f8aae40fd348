import CausticSupport

/// Has ffmpeg encode H.264 in MP4 or VP9 in WebM, as BT.709 with the index at the front.
final class VideoWriter: AlphaDeclaringWriter {
    private let settings: AnimationSettings
    private let size: PixelSize
    private let hasAlpha: Bool
    private let file: Descriptor
    private let ffmpeg: FFmpeg
    /// In a second. The usual frame lasts a whole number of them.
    private let ticks: Int
    private var last: (frame: Bitmap, planes: Memory, span: Range<Double>)?

    var byteCount: Int { get throws { try file.size } }

    private var result: VideoFile {
        VideoFile(descriptor: file, container: settings.encoder.format == .mp4 ? .mov : .matroska)
    }

    init(size: PixelSize, hasAlpha: Bool, _ settings: AnimationSettings) throws {
        let (format, rate) = (settings.encoder.format, Fraction(nearest: settings.frameRate, limit: 100_000))
        // H.264 has no odd sides at this sampling.
        self.size = format == .mp4 ? PixelSize(width: (size.width + 1) & ~1, height: (size.height + 1) & ~1) : size
        (self.settings, self.hasAlpha, file) = (settings, hasAlpha, try .scratch())
        ticks = rate.numerator * 90_000.dividedRoundingUp(by: rate.numerator)
        var tracks = MuxerOptions(format: format, deadline: settings.deadline)
        try settings.sound?.add(to: &tracks)
        try settings.subtitles?.add(to: &tracks)
        let parts = [
            ["-copyts", "-probesize", "32", "-f", "matroska", "-i", FFmpeg.input], tracks.inputs,
            ["-map", "0:v", "-fps_mode:v", "passthrough", "-enc_time_base:v", "1/\(ticks)"],
            Self.codec(for: settings.encoder),
            // With frames out of order, an MP4 whose frames differ in length gets a wrong length itself.
            settings.pace == .steady ? [] : ["-bf", "0"],
            // From version 7.1, ffmpeg converts frames that are not tagged as the output is.
            ["-filter:v", "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"],
            tracks.outputs, Self.container(for: format, ticks: ticks), tracks.trials,
        ]
        ffmpeg = try FFmpeg(parts.flatMap(\.self), files: [file] + tracks.files, deadline: settings.deadline)
        let header = TimedFrames.header(size: self.size, hasAlpha: hasAlpha, frameRate: settings.frameRate)
        try suspectingSound { try ffmpeg.send(header) }
    }

    static func clip(in file: Descriptor, deadline: Deadline) throws -> Footage {
        .clip(
            try Video(
                VideoFile(descriptor: file, container: .matroska), named: "the animation", warn: { _ in },
                deadline: deadline))
    }

    func add(_ frame: Bitmap, lasting span: Range<Double>) throws {
        let known = last?.frame.memory === frame.memory ? last?.planes : nil
        let planes = try known ?? YUV.standard.planes(of: frame, size: size, withAlpha: hasAlpha)
        last = (frame, planes, span)
        try suspectingSound {
            try ffmpeg.send(TimedFrames.prefix(at: span.lowerBound, byteCount: planes.bytes.count))
            try ffmpeg.send(UnsafeRawBufferPointer(planes.bytes))
        }
    }

    func finish(writingTo output: ([UInt8]) throws -> Void) throws {
        try suspectingSound(ffmpeg.finish)
        if let error = ffmpeg.decodingError {
            try settings.sound?.checkResult(result, complaint: error, deadline: settings.deadline)
        }
        guard let span = last?.span,
            abs(span.upperBound - span.lowerBound - 1 / settings.frameRate) > 2 * ClipCursor.tolerance
        else {
            return try file.copy(to: output)
        }
        try givingLastFrame(span).copy(to: output)
    }

    /// The frames are Caustic's own, so sound is the likeliest thing for ffmpeg to fail on.
    private func suspectingSound(_ work: () throws -> Void) throws {
        do {
            try work()
        } catch let error as CausticError where error.kind == .failure {
            throw settings.sound?.failure(error.message) ?? error
        }
    }

    /// An encoder gives the last frame the usual length, so a copy has to mend it.
    private func givingLastFrame(_ span: Range<Double>) throws -> Descriptor {
        let (format, mended) = (settings.encoder.format, try Descriptor.scratch())
        let (start, length) = (Int((span.lowerBound - ClipCursor.tolerance) * 1e6), span.length(inUnitsPerSecond: 1e6))
        let parts = [
            ["-copyts"], result.input(1),
            ["-map", "0", "-c", "copy"],
            [
                "-bsf:v",
                "setts=pts=PTS:dts=DTS:duration=if(gte(PTS*TB*1e6\\,\(start))\\,\(length)/TB/1e6\\,DURATION)",
            ],
            Self.container(for: format, ticks: ticks),
        ]
        try FFmpeg(parts.flatMap(\.self), files: [mended, file], deadline: settings.deadline).finish()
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
