import CausticSupport

/// A file that ffmpeg decodes.
struct Video: Clip {
    let name: String
    let file: VideoFile
    let stream: VideoProbe.Stream
    let sound: Sound?
    let warn: WarningHandler

    var size: PixelSize { stream.shownSize }
    var frameRate: Double { stream.frameRate }
    var duration: Double? { stream.length }

    /// Only these containers count their frames, and so show whether any are missing.
    var pace: Pace {
        let average = stream.avgFrameRate.flatMap(Double.ratio) ?? 0
        return [.mov, .avi].contains(file.container) && abs(average / frameRate - 1) < 0.005 ? .steady : .loose
    }

    /// ffprobe goes by the size of an AVI that has been cut short, while its header still counts every frame.
    var promisedDuration: Double? {
        guard file.container == .avi, let count = stream.nbFrames.flatMap(Double.init) else { return nil }
        return stream.timeBase.flatMap(Double.ratio).map { $0 * count }
    }

    init(_ given: VideoFile, named name: String, warn: @escaping WarningHandler, deadline: Deadline) throws {
        var (file, probe) = (given, try VideoProbe(of: given, deadline: deadline))
        if probe.video?.codecName != nil, probe.video?.pixFmt == nil {
            file.startsLate = true
            probe = try VideoProbe(of: file, deadline: deadline)
        }
        if let video = probe.video, video.pixFmt != nil,
            let mended = try file.withoutJumps(in: video, sounds: probe.sounds, deadline: deadline)
        {
            (file, probe) = (mended, try VideoProbe(of: mended, deadline: deadline))
        }
        guard let stream = probe.video else { throw CausticError(.failure, "the file holds no video") }
        guard stream.codecName != nil, stream.pixFmt != nil else {
            throw CausticError(.failure, "the video is damaged, or in a codec that ffmpeg cannot decode")
        }
        (self.name, self.file, self.stream, self.warn) = (name, file, stream, warn)
        sound = probe.sounds.isEmpty ? nil : Sound(file: file, tracks: probe.sounds, zero: stream.start)
    }

    func frames(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try VideoReader(self, from: time, by: VideoConversion(stream), deadline: deadline)
    }

    func timing(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try VideoReader(self, from: time, by: .none, deadline: deadline)
    }
}
