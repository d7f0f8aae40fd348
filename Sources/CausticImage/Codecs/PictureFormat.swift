import CausticSupport

/// A kind of file that Caustic writes.
@nonexhaustive public enum PictureFormat: String, CaseIterable, Sendable {
    case png, jpeg, webp, gif, apng
    /// H.264 video.
    case mp4
    /// VP9 video.
    case webm
    /// Raw frames: 8 bits, straight alpha, top row first. It is written only, since it does not say its size.
    case rgba

    package var fileExtension: String { self == .jpeg ? "jpg" : rawValue }
    package var hasAlpha: Bool { self != .jpeg && self != .mp4 }
    package var hasQuality: Bool { self == .jpeg || self == .webp || isVideo }
    package var isVideo: Bool { self == .mp4 || self == .webm }
    /// Whether one file can hold many frames.
    package var canMove: Bool { self != .png && self != .jpeg }
    /// Whether an animation may be a numbered file for each frame.
    package var canBeNumbered: Bool { [.png, .jpeg, .webp, .rgba].contains(self) }

    package var needForDuration: CausticError {
        CausticError(.usage, "a still picture needs a duration to become \(rawValue)")
    }

    package var refusalToMove: CausticError {
        CausticError(
            .usage, "a \(rawValue) holds one frame, so it cannot have a duration; choose apng, webp, gif, mp4 or webm")
    }

    /// The format with this name or file extension, in any letter case.
    package init(name: String) throws {
        let isJPEG = ["jpg", "jpe", "jfif"].contains(name.lowercased())
        self = isJPEG ? .jpeg : try Self(named: name, as: "format")
    }

    /// The format of picture that a file's first bytes announce.
    init(contents: [UInt8]) throws {
        if contents.has("\u{89}PNG") {
            self = .png
        } else if contents.has("\u{ff}\u{d8}\u{ff}") {
            self = .jpeg
        } else if contents.has("RIFF"), contents.has("WEBP", at: 8) {
            self = .webp
        } else if contents.has("GIF8") {
            self = .gif
        } else if VideoContainer(head: contents) != nil {
            throw CausticError(.failure, "a video cannot serve here; use a PNG, JPEG, WebP or GIF picture")
        } else if let other = Self.unsupported.first(where: { contents.has($0.signature, at: $0.offset) }) {
            throw CausticError(.failure, "\(other.name) is not supported; use PNG, JPEG, WebP, GIF or a video")
        } else {
            throw CausticError(
                .failure, contents.isEmpty ? "the file is empty" : "not a PNG, JPEG, WebP or GIF picture, nor a video")
        }
    }

    /// Refuses a picture that the format cannot hold, so that the caller can ask before the work is done.
    package func check(_ size: PixelSize) throws {
        let longestSide =
            switch self {
            case .jpeg: 65500
            case .gif: 65535
            case .webp: 16383
            case .mp4, .webm: 16000
            case .png, .apng, .rgba: Int.max
            }
        guard size.longerSide <= longestSide else {
            throw CausticError(.size, "\(size) is past the \(rawValue) format's limit of \(longestSide) pixels a side")
        }
    }

    private static let unsupported: [(name: String, signature: String, offset: Int)] = [
        ("BMP", "BM", 0), ("TIFF", "II*\0", 0), ("TIFF", "MM\0*", 0), ("PDF", "%PDF", 0), ("SVG", "<svg", 0),
        ("JPEG XL", "\u{ff}\n", 0), ("JPEG XL", "JXL ", 4), ("AVIF", "ftypavi", 4), ("HEIC", "ftyphe", 4),
        ("HEIC", "ftypmif1", 4), ("a playlist", "#EXTM3U", 0), ("a playlist", "ffconcat", 0),
    ]
}
