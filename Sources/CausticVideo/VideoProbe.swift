import CausticSupport
import FoundationEssentials

/// What ffprobe says of a file.
struct VideoProbe: Decodable {
    struct Stream: Decodable, Sendable {
        struct Disposition: Decodable { let attachedPic, `default`, forced: Int? }
        struct SideData: Decodable { let displaymatrix: String? }

        let index: Int
        let codecType, codecName, pixFmt, fieldOrder, sampleAspectRatio: String?
        let colorRange, colorSpace, colorTransfer, colorPrimaries, chromaLocation: String?
        let width, height, channels: Int?
        let id, channelLayout, sampleFmt, sampleRate, nbFrames: String?
        let timeBase, rFrameRate, avgFrameRate, startTime, duration: String?
        let disposition: Disposition?
        let sideDataList: [SideData]?
        let tags: [String: String]?

        var start: Double { startTime.flatMap(Double.init) ?? 0 }
        var isInterlaced: Bool { ["tt", "bb", "tb", "bt"].contains(fieldOrder) }
        /// VP8 and VP9 keep alpha beside the picture, where only libvpx looks for it.
        var hasSeparateAlpha: Bool { tag("alpha_mode") == "1" && ["vp8", "vp9"].contains(codecName) }

        /// Without a decoder, or a packet to try it on, ffprobe knows no format of samples.
        var isDecodableSound: Bool { channels ?? 0 > 0 && ![nil, "unknown"].contains(sampleFmt) }

        /// Nine numbers. ffprobe prints them in three rows, each after its own number and a colon.
        var displayMatrix: [Double]? {
            let words = sideDataList?.compactMap(\.displaymatrix).first?.split(whereSeparator: \.isWhitespace)
            let numbers = words?.compactMap { Int($0).map(Double.init) }
            return numbers?.count == 9 ? numbers : nil
        }

        /// An AVI that was written to a pipe has this in place of its count, and ffprobe makes a length of it.
        var isCounted: Bool { nbFrames != "\(1 << 30)" }

        /// Matroska has a tag instead, for the time of the end.
        var length: Double? {
            guard isCounted else { return nil }
            let end = tag("duration")?.split(separator: ":").reduce(0) { $0 * 60 + (Double($1) ?? .nan) }
            return (duration.flatMap(Double.init) ?? end.map { $0 - start }).flatMap {
                $0 > 0 && $0.isFinite ? $0 : nil
            }
        }

        /// ffprobe's first guess counts fields, and for a screen recording may be only the unit of time.
        var frameRate: Double {
            let (guess, average) = (rFrameRate.flatMap(Double.ratio), avgFrameRate.flatMap(Double.ratio))
            let candidates = (isInterlaced ? [average, guess] : [guess, average]).compactMap(\.self)
            return candidates.first { $0 >= 0.001 && $0 <= (guess == average && $0 < 1000 ? 1000 : 240) } ?? 30
        }

        func tag(_ name: String) -> String? { tags?.first { $0.key.lowercased() == name }?.value }
    }

    let streams: [Stream]

    /// The one that a player would show. Cover art is no video.
    var video: Stream? {
        let videos = streams.filter { $0.codecType == "video" && $0.disposition?.attachedPic != 1 }
        return videos.first { $0.disposition?.default == 1 } ?? videos.first
    }

    var sounds: [Stream] { streams.filter { $0.codecType == "audio" } }
    var subtitles: [Stream] { streams.filter { $0.codecType == "subtitle" } }

    init(of file: VideoFile, deadline: Deadline) throws {
        let json = try FFmpeg(
            ["-show_streams", "-of", "json"] + file.input(0), tool: .ffprobe, files: [file.descriptor],
            deadline: deadline
        )
        .output(limit: 16 << 20)
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let probe = try? decoder.decode(Self.self, from: Data(json)) else {
            throw CausticError(.failure, "ffprobe's answer cannot be read")
        }
        self = probe
    }
}
