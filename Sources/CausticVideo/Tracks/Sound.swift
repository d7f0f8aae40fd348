import CausticCodecs
import CausticSupport

/// The sound of a video, or a part of it.
package struct Sound: Sendable {
    enum Source {
        /// `zero` is the file's own time at which the clip starts.
        case tracks([VideoProbe.Stream], of: VideoFile, zero: Double)
        /// For each track, its pieces in order.
        case pieces([[SoundPiece]])
    }

    let name: String
    let source: Source
    let warn: WarningHandler
    package var excerpt = Excerpt()

    func failure(_ cause: String) -> CausticError {
        CausticError(.failure, "\(cause); give --mute to leave the sound out", at: name)
    }

    func add(to options: inout MuxerOptions) throws {
        switch source {
        case .tracks(let tracks, let file, let zero):
            let usable = try usable(tracks, of: file, deadline: options.deadline)
            if !usable.isEmpty { add(usable, of: file, zero: zero, to: &options) }
        case .pieces(let tracks):
            let joined = try tracks.compactMap { try JoinedSound($0, of: self, deadline: options.deadline) }
            for (number, track) in joined.enumerated() {
                let input = options.addInput(track.samples, options: track.input)
                options.outputs += ["-map", "\(input):0"] + encoding(track: number, as: options.format, after: [])
            }
        }
    }

    /// For a writer that ffmpeg has complained to. Sound that is damaged in places goes on, but not sound that is gone.
    func checkResult(_ result: VideoFile, complaint: String, deadline: Deadline) throws {
        guard case .tracks(let tracks, _, let zero) = source else { return }
        let probe = try VideoProbe(of: result, deadline: deadline)
        let written = probe.sounds.map { $0.start + ($0.length ?? 0) }
        for (number, track) in tracks.filter(\.isDecodableSound).enumerated() {
            // A track that does not say how long it is should last as the video does.
            let end = track.length.map { min(track.start - zero + $0, excerpt.end) - excerpt.start }
            let expected = end ?? probe.video?.length ?? 0
            guard written.dropFirst(number).first ?? 0 > expected - min(0.5, expected / 2) || expected <= 0 else {
                throw failure("the sound in track \(track.index) cannot be decoded: \(complaint)")
            }
        }
        warn("\(name): the sound may be damaged: \(complaint)")
    }

    /// A phone may add a track that ffmpeg cannot decode beside an ordinary one. A track may also be empty.
    private func usable(_ tracks: [VideoProbe.Stream], of file: VideoFile, deadline: Deadline) throws -> [VideoProbe
        .Stream]
    {
        let usable = tracks.filter(\.isDecodableSound)
        for track in tracks where try !track.isDecodableSound && file.hasPackets(in: track, deadline: deadline) {
            let cause = "ffmpeg cannot decode the sound in track \(track.index) (\(track.codecName ?? "unknown codec"))"
            guard !usable.isEmpty else { throw failure(cause) }
            warn("\(name): \(cause), so that track is left out")
        }
        return usable
    }

    /// A track that is whole, and in the format's own codec, is copied. A broadcast's is too often damaged for that.
    private func add(_ tracks: [VideoProbe.Stream], of file: VideoFile, zero: Double, to options: inout MuxerOptions) {
        let shift = ["-itsoffset", FFmpeg.time(-zero - excerpt.start)]
        // A decoder needs a run-up.
        let seeking =
            excerpt.start > 10
            ? ["-seek_timestamp", "1", "-noaccurate_seek", "-ss", FFmpeg.time(zero + excerpt.start - 5)] : []
        let input = options.addInput(file.descriptor) { shift + seeking + file.input($0) }
        let ownCodecs = options.format == .mp4 ? ["aac"] : ["opus", "vorbis"]
        for (number, track) in tracks.enumerated() {
            // MP4 can hide what comes before the time 0. WebM would shift the video instead.
            let isEarly = options.format == .webm && track.start < zero - 0.01
            let isCopied =
                excerpt.isWhole && ownCodecs.contains(track.codecName ?? "") && !isEarly && file.container != .mpegts
            let choice = ["-map", "\(input):\(track.index)"]
            if isCopied { options.trials += choice + ["-f", "null", "-"] }
            options.outputs += choice
            options.outputs +=
                isCopied
                ? ["-c:a:\(number)", "copy"] : encoding(track: number, as: options.format, after: track.channelPicking)
        }
    }

    private func encoding(track number: Int, as format: PictureFormat, after filters: [String]) -> [String] {
        let trimming = "atrim=start=0" + (excerpt.duration.map { ":end=\(FFmpeg.time($0))" } ?? "")
        let all = filters + [trimming, SoundPiece.gapFilling, "aformat=channel_layouts=mono|stereo|5.1|7.1"]
        return [
            "-c:a:\(number)", format == .mp4 ? "aac" : "libopus", "-filter:a:\(number)", all.joined(separator: ","),
        ]
    }
}

extension VideoProbe.Stream {
    /// Many channels with no layout cannot be mixed down, and are usually a stereo mix and its sources.
    fileprivate var channelPicking: [String] {
        channels ?? 0 > 8 && [nil, "unknown"].contains(channelLayout) ? ["pan=stereo|c0=c0|c1=c1"] : []
    }
}

extension VideoFile {
    fileprivate func hasPackets(in stream: VideoProbe.Stream, deadline: Deadline) throws -> Bool {
        let listing = [
            "-select_streams", "\(stream.index)", "-read_intervals", "%+#1", "-show_entries", "packet=size", "-of",
            "csv",
        ]
        return try !FFmpeg(listing + input(0), tool: .ffprobe, files: [descriptor], deadline: deadline)
            .output(limit: 1 << 20).isEmpty
    }
}
