import CausticSupport

/// A file that ffmpeg decodes.
struct Video: Clip {
    let name: String
    let file: Descriptor
    let container: VideoContainer
    let stream: VideoProbe.Stream
    let sound: Sound?
    let warn: WarningHandler

    var size: PixelSize { stream.shownSize }
    var frameRate: Double { stream.frameRate }
    var duration: Double? { stream.length }

    /// Only these containers count their frames, and so show whether any are missing.
    var pace: Pace {
        let average = stream.avgFrameRate.flatMap(Double.ratio) ?? 0
        return [.mov, .avi].contains(container) && abs(average / frameRate - 1) < 0.005 ? .steady : .loose
    }

    init(
        _ file: Descriptor, in container: VideoContainer, named name: String, warn: @escaping WarningHandler,
        deadline: Deadline
    ) throws {
        let probe = try VideoProbe(of: file, in: container, deadline: deadline)
        guard let stream = probe.video else { throw CausticError(.failure, "the file holds no video") }
        guard stream.codecName != nil, stream.pixFmt != nil else {
            throw CausticError(.failure, "the video is damaged, or in a codec that ffmpeg cannot decode")
        }
        (self.name, self.file, self.container, self.stream, self.warn) = (name, file, container, stream, warn)
        sound =
            probe.sounds.isEmpty
            ? nil : Sound(file: file, container: container, tracks: probe.sounds, zero: stream.start)
    }

    func frames(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try VideoReader(self, from: time, by: VideoConversion(stream), deadline: deadline)
    }

    func timing(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try VideoReader(self, from: time, by: .none, deadline: deadline)
    }
}
