import CausticSupport
import FoundationEssentials

/// What ffprobe says of a file.
struct VideoProbe: Decodable {
    struct Stream: Decodable, Sendable {
        struct Disposition: Decodable { let attachedPic: Int? }
        struct SideData: Decodable { let rotation: Double? }

        let index: Int
        let codecType, codecName, pixFmt, fieldOrder, sampleAspectRatio: String?
        let colorRange, colorSpace, colorTransfer, colorPrimaries: String?
        let width, height, channels: Int?
        let channelLayout, nbFrames: String?
        let timeBase, rFrameRate, avgFrameRate, startTime, duration: String?
        let disposition: Disposition?
        let sideDataList: [SideData]?
        let tags: [String: String]?

        var start: Double { startTime.flatMap(Double.init) ?? 0 }
        var rotation: Double? { sideDataList?.compactMap(\.rotation).first }
        var isInterlaced: Bool { ["tt", "bb", "tb", "bt"].contains(fieldOrder) }
        /// VP8 and VP9 keep alpha beside the picture, where only libvpx looks for it.
        var hasSeparateAlpha: Bool { tag("alpha_mode") == "1" && ["vp8", "vp9"].contains(codecName) }

        var hasAlpha: Bool {
            hasSeparateAlpha
                || ["yuva", "gbrap", "rgba", "bgra", "argb", "abgr", "ya", "pal8"].contains {
                    pixFmt?.hasPrefix($0) == true
                }
        }

        /// Matroska has a tag instead, for the time of the end.
        var length: Double? {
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

        /// Upright, and with square pixels.
        var shownSize: PixelSize {
            let stretch = min(max(sampleAspectRatio.flatMap(Double.ratio) ?? 1, 0.1), 10)
            let size = PixelSize(width: Int((Double(width ?? 0) * stretch).rounded()), height: height ?? 0)
            return abs(abs((rotation ?? 0).remainder(dividingBy: 180)) - 90) < 1 ? size.transposed : size
        }

        private func tag(_ name: String) -> String? { tags?.first { $0.key.lowercased() == name }?.value }
    }

    let streams: [Stream]

    /// Cover art is no video.
    var video: Stream? { streams.first { $0.codecType == "video" && $0.disposition?.attachedPic != 1 } }
    /// A phone may add a track that ffmpeg cannot decode, beside an ordinary one, and a broadcast one that is empty.
    var sounds: [Stream] {
        streams.filter {
            $0.codecType == "audio" && $0.channels ?? 0 > 0 && ![nil, "none", "unknown"].contains($0.codecName)
        }
    }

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
