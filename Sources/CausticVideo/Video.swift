import CausticImage
import CausticSupport

/// A file that ffmpeg decodes.
struct Video: Clip {
    /// Encoders start their sound up to this many seconds early, to prime the decoder.
    static let longestPriming = 0.05
    /// ffmpeg would take these for Y′CbCr.
    private static let unsupportedMatrices = ["ycgco", "ycgco-re", "ycgco-ro", "ictcp", "ipt-c2", "smpte2085"]

    let name: String
    let file: VideoFile
    let probe: VideoProbe
    let stream: VideoProbe.Stream
    let geometry: VideoGeometry
    /// Seconds for which there is sound before the first frame, which is shown all that time.
    let lead: Double
    let warn: WarningHandler
    /// Where frames are to have another size than their own.
    var fixedSize: PixelSize?

    var size: PixelSize { fixedSize ?? geometry.size }
    var frameRate: Double { stream.frameRate }
    var duration: Double? { stream.length.map { $0 + lead } }
    /// The file's own time at the clip's start.
    var zero: Double { stream.start - lead }

    var sound: Sound? {
        probe.sounds.isEmpty ? nil : Sound(name: name, source: .tracks(probe.sounds, of: file, zero: zero), warn: warn)
    }

    var subtitles: Subtitles? {
        probe.subtitles.isEmpty ? nil : Subtitles(name: name, file: file, tracks: probe.subtitles, zero: zero)
    }

    /// Only these containers count their frames, and so show whether any are missing.
    var pace: Pace {
        let average = stream.avgFrameRate.flatMap(Double.ratio) ?? 0
        let isEven = lead == 0 && abs(average / frameRate - 1) < 0.005
        return [.mov, .avi].contains(file.container) && isEven ? .steady : .loose
    }

    /// ffprobe goes by the size of an AVI that has been cut short, while its header still counts every frame.
    var promisedDuration: Double? {
        guard file.container == .avi, stream.isCounted, let count = stream.nbFrames.flatMap(Double.init) else {
            return nil
        }
        return stream.timeBase.flatMap(Double.ratio).map { $0 * count }
    }

    init(_ given: VideoFile, named name: String, warn: @escaping WarningHandler, deadline: Deadline) throws {
        var file = given
        var probe = try VideoProbe(of: file, deadline: deadline)
        let lacksVideo = probe.video.map { $0.codecName != nil && $0.pixFmt == nil } ?? !file.container.listsStreams
        let lacksSound =
            try probe.sounds.isEmpty && file.announcesSound
            || probe.sounds.contains { $0.codecName != nil && !$0.isDecodableSound }
        if lacksVideo || lacksSound && !file.container.isMPEGStream {
            file.startsLate = true
            probe = try VideoProbe(of: file, deadline: deadline)
        }
        guard let stream = probe.video else { throw CausticError(.failure, "the file holds no video") }
        guard stream.codecName != nil, stream.pixFmt != nil else {
            throw CausticError(.failure, "the video is damaged, or in a codec that ffmpeg cannot decode")
        }
        if let matrix = stream.colorSpace, Self.unsupportedMatrices.contains(matrix) {
            throw CausticError(.failure, "video with the colour matrix '\(matrix)' is not supported")
        }
        self.name = name
        self.file = file
        self.probe = probe
        self.stream = stream
        self.warn = warn
        geometry = try VideoGeometry(of: stream, in: file, probe: probe)
        lead = Self.lead(of: probe.sounds.filter(\.isDecodableSound), before: stream)
    }

    func frames(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try VideoReader(self, from: time, by: VideoConversion(of: self), deadline: deadline)
    }

    func timing(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try VideoReader(self, from: time, by: .none, deadline: deadline)
    }

    /// In whole frames, so that they all stay on the beat of the frame rate.
    private static func lead(of sounds: [VideoProbe.Stream], before video: VideoProbe.Stream) -> Double {
        let seconds = video.start - (sounds.filter { $0.startTime != nil }.map(\.start).min() ?? video.start)
        guard seconds > longestPriming else { return 0 }
        let nearest = (seconds * video.frameRate).rounded() / video.frameRate
        return seconds - nearest > longestPriming ? nearest + 1 / video.frameRate : nearest
    }
}
