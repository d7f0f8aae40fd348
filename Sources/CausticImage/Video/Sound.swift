import CausticSupport

/// The sound of a video, or a part of it.
package struct Sound: Sendable {
    let file: VideoFile
    let tracks: [VideoProbe.Stream]
    /// The file's own time at which the video starts.
    let zero: Double
    private(set) var start = 0.0
    private(set) var duration: Double?

    /// Nil leaves it to run to its end.
    package func part(from start: Double, lasting duration: Double?) -> Sound {
        var part = self
        (part.start, part.duration) = (start, duration)
        return part
    }

    /// Opens it as one of a run's files, with its start at the time 0.
    func input(_ index: Int) -> [String] {
        // A decoder needs a run-up.
        let seeking =
            start > 10 ? ["-seek_timestamp", "1", "-noaccurate_seek", "-ss", FFmpeg.time(zero + start - 5)] : []
        return ["-itsoffset", FFmpeg.time(-zero - start)] + seeking + file.input(index)
    }

    /// A track that is whole, and in the format's own codec, is copied. A broadcast's is too often damaged for that.
    func output(ofInput input: Int, as format: PictureFormat) -> [String] {
        let (own, encoder) = format == .mp4 ? (["aac"], "aac") : (["opus", "vorbis"], "libopus")
        return tracks.enumerated().flatMap { number, track in
            // MP4 can hide what comes before the time 0. WebM would shift the video instead.
            let isEarly = format == .webm && track.start < zero - 0.01
            let isCopied =
                start == 0 && duration == nil && own.contains(track.codecName ?? "") && !isEarly
                && file.container != .mpegts
            return ["-map", "\(input):\(track.index)", "-c:a:\(number)"]
                + (isCopied ? ["copy"] : [encoder, "-filter:a:\(number)", filters(for: track)])
        }
    }

    private func filters(for track: VideoProbe.Stream) -> String {
        // Many channels with no layout cannot be mixed down, and are usually a stereo mix and its sources.
        let picking =
            track.channels ?? 0 > 8 && [nil, "unknown"].contains(track.channelLayout) ? ["pan=stereo|c0=c0|c1=c1"] : []
        let trimming = "atrim=start=0" + (duration.map { ":end=\(FFmpeg.time($0))" } ?? "")
        return (picking + [trimming, "aresample=async=1", "aformat=channel_layouts=mono|stereo|5.1|7.1"]).joined(
            separator: ",")
    }
}
