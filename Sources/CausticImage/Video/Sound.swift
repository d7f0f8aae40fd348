import CausticSupport

/// The sound of a video, or a part of it.
package struct Sound: Sendable {
    let file: Descriptor
    let container: VideoContainer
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
        let seeking = start > 10 ? ["-seek_timestamp", "1", "-noaccurate_seek", "-ss", (zero + start - 5).decimal] : []
        return ["-itsoffset", (-zero - start).decimal] + seeking + container.input(index)
    }

    /// A track that is whole, and in the format's own codec, is copied.
    func output(ofInput input: Int, as format: PictureFormat) -> [String] {
        let (own, encoder) = format == .mp4 ? (["aac"], "aac") : (["opus", "vorbis"], "libopus")
        let filters =
            ["atrim=start=0" + (duration.map { ":end=\($0.decimal)" } ?? ""), "aresample=async=1:first_pts=0"]
            + ["aformat=channel_layouts=mono|stereo|5.1|7.1"]
        return tracks.enumerated().flatMap { number, track in
            // MP4 can hide what comes before the time 0. WebM would shift the video instead.
            let isEarly = track.start < zero - (format == .mp4 ? .infinity : 0.01)
            let isCopied = start == 0 && duration == nil && own.contains(track.codecName ?? "") && !isEarly
            return ["-map", "\(input):\(track.index)", "-c:a:\(number)"]
                + (isCopied ? ["copy"] : [encoder, "-filter:a:\(number)", filters.joined(separator: ",")])
        }
    }
}
