import CausticSupport

/// An open file that holds video, or a part of an MPEG stream.
struct VideoFile: Sendable {
    let descriptor: Descriptor
    let container: VideoContainer
    /// Nil for all of it.
    var bytes: Range<Int>?
    /// Whether one of its streams begins later than ffmpeg usually looks.
    var startsLate = false

    /// An FLV lists no streams, but its header says whether there is sound to come.
    var announcesSound: Bool {
        get throws { try container == .flv && descriptor.read(1, at: 4).bigEndian(at: 0) & 4 != 0 }
    }

    func part(_ bytes: Range<Int>) -> VideoFile {
        VideoFile(descriptor: descriptor, container: container, bytes: bytes)
    }

    /// The options that open it as one of a run's files.
    func input(_ index: Int) -> [String] {
        let part = bytes.map { "subfile,,start,\($0.lowerBound),end,\($0.upperBound),,:" } ?? ""
        return (startsLate ? ["-analyzeduration", "120M", "-probesize", "200M"] : []) + [
            "-protocol_whitelist", "file,subfile", "-f", container.rawValue, "-i", part + FFmpeg.file(index),
        ]
    }
}
