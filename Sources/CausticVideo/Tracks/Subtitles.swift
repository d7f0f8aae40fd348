import CausticSupport

/// The subtitle tracks of a video, or a part of them.
package struct Subtitles: Sendable {
    /// Those that ffmpeg decodes as text.
    private static let textCodecs = ["mov_text", "subrip", "srt", "ass", "ssa", "webvtt", "text", "eia_608"]
    private static let largestTrack = 64 << 20

    let name: String
    let file: VideoFile
    let tracks: [VideoProbe.Stream]
    /// The file's own time at which the clip starts.
    let zero: Double
    package var excerpt = Excerpt()

    /// A track that is whole, and in the format's own codec, is copied. Others pass through SubRip, and are cut there.
    func add(to options: inout MuxerOptions) throws {
        let codec = options.format == .mp4 ? "mov_text" : "webvtt"
        var number = 0
        for track in tracks {
            if track.codecName == codec, excerpt.isWhole, zero == 0 {
                let input = options.addInput(file.descriptor, options: file.input)
                options.outputs += ["-map", "\(input):\(track.index)", "-c:s:\(number)", "copy"]
            } else {
                guard let cues = try cues(of: track, for: options) else { continue }
                let input = options.addInput(cues) { ["-f", "srt", "-i", FFmpeg.file($0)] }
                options.outputs += ["-map", "\(input):0", "-c:s:\(number)", codec] + track.labels(asSubtitle: number)
            }
            number += 1
        }
    }

    /// Nil if there are none in the excerpt.
    private func cues(of track: VideoProbe.Stream, for options: MuxerOptions) throws -> Descriptor? {
        guard Self.textCodecs.contains(track.codecName ?? "") else {
            let codec = track.codecName ?? "an unknown codec"
            throw CausticError(
                .failure, "\(options.format) cannot hold the subtitles in track \(track.index), which are \(codec)",
                at: name)
        }
        let arguments = ["-copyts"] + file.input(0) + ["-map", "0:\(track.index)", "-f", "srt", FFmpeg.output]
        let subRip = try FFmpeg(arguments, files: [file.descriptor], deadline: options.deadline)
            .output(limit: Self.largestTrack)
        let kept = try String(textFile: subRip).split(separator: "\n\n").compactMap(moved)
        guard !kept.isEmpty else { return nil }
        let result = try Descriptor.scratch()
        try result.write(Array((kept.joined(separator: "\n\n") + "\n\n").utf8))
        return result
    }

    /// A cue is its number, its times and its text. Nil if it lies outside the excerpt.
    private func moved(_ cue: Substring) -> String? {
        let lines = cue.split(separator: "\n", maxSplits: 2)
        guard lines.count == 3 else { return nil }
        let times = lines[1].split(separator: " --> ").compactMap(Self.seconds).map { time in
            (time - zero).clamped(to: excerpt.start...excerpt.end) - excerpt.start
        }
        guard times.count == 2, times[0] < times[1] else { return nil }
        return "\(lines[0])\n\(Self.clock(times[0])) --> \(Self.clock(times[1]))\n\(lines[2])"
    }

    private static func seconds(_ clock: Substring) -> Double? {
        let parts = clock.prefix { $0 != " " }.split { ":,".contains($0) }.compactMap { Int32($0).map(Double.init) }
        return parts.count == 4 ? parts[0] * 3600 + parts[1] * 60 + parts[2] + parts[3] / 1000 : nil
    }

    private static func clock(_ seconds: Double) -> String {
        let total = Int((seconds * 1000).rounded())
        let fraction = String(1000 + total % 1000).dropFirst()
        return "\(total / 3_600_000):\(total / 60_000 % 60):\(total / 1000 % 60),\(fraction)"
    }
}

extension VideoProbe.Stream {
    /// What SubRip does not carry.
    fileprivate func labels(asSubtitle number: Int) -> [String] {
        let tags = ["language", "title"].compactMap { name in tag(name).map { "\(name)=\($0)" } }
        let flags = [disposition?.default == 1 ? "default" : nil, disposition?.forced == 1 ? "forced" : nil]
            .compactMap(\.self)
        return tags.flatMap { ["-metadata:s:s:\(number)", $0] }
            + ["-disposition:s:\(number)", flags.isEmpty ? "0" : flags.joined(separator: "+")]
    }
}
