import CausticCodecs
import CausticSupport

/// A kind of file that holds video, by ffmpeg's name for it. ffmpeg is never left to guess, since it would also take a
/// playlist, and open whatever that names.
enum VideoContainer: String {
    case mov, matroska, avi, flv, ogg, asf, mxf, ivf, mpeg, mpegts
    case y4m = "yuv4mpegpipe"

    static let signatureSize = 1024

    /// Of files whose contents have to be written in another format.
    static let foreignExtensions = [
        "mov", "m4v", "3gp", "mkv", "avi", "flv", "ogv", "wmv", "mxf", "ivf", "mpg", "mpeg", "ts", "mts", "m2ts", "y4m",
    ]

    private static let signatures: [(text: String, offset: Int, container: Self)] =
        ["ftyp", "moov", "mdat", "wide", "free", "skip"].map { ($0, 4, .mov) } + [
            ("\u{1a}E\u{df}\u{a3}", 0, .matroska), ("AVI LIST", 8, .avi), ("FLV\u{1}", 0, .flv), ("OggS", 0, .ogg),
            ("0&\u{b2}u", 0, .asf), ("\u{6}\u{e}+4", 0, .mxf), ("DKIF", 0, .ivf), ("\0\0\u{1}\u{ba}", 0, .mpeg),
            ("YUV4MPEG2", 0, .y4m),
        ]

    /// Whether files of it can be joined by putting one after the other.
    var isMPEGStream: Bool { self == .mpeg || self == .mpegts }
    /// Otherwise a stream is found only when its first packet comes.
    var listsStreams: Bool { self != .flv && !isMPEGStream }

    init?(head: [UInt8]) {
        // Text may happen to have one of the words.
        guard head.has("YUV4") || head.prefix(Self.signatureSize).contains(0) else { return nil }
        if let known = Self.signatures.first(where: { head.has($0.text, at: $0.offset) }) {
            self = known.container
        } else if Self.transportPacketSpacing(in: head) != nil {
            self = .mpegts
        } else {
            return nil
        }
    }

    /// A transport stream's packets have 188 bytes, and camcorders put a time of four before each. It may begin inside one.
    static func transportPacketSpacing(in head: [UInt8]) -> Int? {
        [188, 192].first { step in
            (0..<step).contains { first in (0..<4).allSatisfy { head.has("G", at: first + $0 * step) } }
        }
    }
}

extension PictureFormat {
    /// What a file that has this extension is written as, if the extension itself cannot be.
    package init?(standingInFor ending: String) {
        if let codec = Codec(extension: ending), codec.writer == nil || codec.standIn != nil {
            self = codec.standIn ?? codec.format
            return
        }
        guard VideoContainer.foreignExtensions.contains(ending.lowercased()) else { return nil }
        self = .mp4
    }
}
