import CausticCodecs
import CausticSupport

/// What goes into a video beside its frames.
package struct VideoOptions: Sendable {
    package var pace = Pace.steady
    package var sound: Sound?
    package var subtitles: Subtitles?

    package init() {}

    /// For frames of which the first is at this time in the clip.
    package func starting(at origin: Double) -> VideoOptions {
        var options = self
        options.sound?.excerpt.start = origin
        options.subtitles?.excerpt.start = origin
        return options
    }
}

/// An ffmpeg that encodes H.264 in MP4 or VP9 in WebM, as BT.709 with the index at the front.
///
/// It takes a tenth of a second to load, and needs to know nothing of the frames, so it can start before there are any.
package final class VideoEncoder {
    let options: AnimationOptions
    let video: VideoOptions
    /// What it writes.
    let file: Descriptor
    let ffmpeg: FFmpeg
    /// In a second. The usual frame lasts a whole number of them.
    private let ticks: Int

    var format: PictureFormat { options.encoder.format }
    var result: VideoFile { VideoFile(descriptor: file, container: format == .mp4 ? .mov : .matroska) }

    package init(options: AnimationOptions, video: VideoOptions) throws {
        let format = options.encoder.format
        let rate = Fraction(nearest: options.frameRate, limit: 100_000)
        self.options = options
        self.video = video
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
    }

    /// An encoder gives the last frame the usual length, so a copy has to mend it.
    func givingLastFrame(_ span: Range<Double>) throws -> Descriptor {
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
