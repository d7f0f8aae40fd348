import CausticSupport

/// A kind of file that Caustic writes.
public enum PictureFormat: String, CaseIterable, Sendable {
    case png, jpeg, webp
    /// Raw frames: 8 bits, straight alpha, top row first. It is written only, since it does not say its size.
    case rgba

    package var fileExtension: String { self == .jpeg ? "jpg" : rawValue }
    package var hasAlpha: Bool { self != .jpeg }
    package var hasQuality: Bool { self == .jpeg || self == .webp }

    /// The format with this name or file extension, in any letter case.
    package init(name: String) throws {
        let isJPEG = ["jpg", "jpe", "jfif"].contains(name.lowercased())
        self = isJPEG ? .jpeg : try Self(named: name, as: "format")
    }

    /// The format that a file's first bytes announce.
    init(contents: [UInt8]) throws {
        func has(_ signature: String, at offset: Int = 0) -> Bool {
            contents.dropFirst(offset).starts(with: signature.unicodeScalars.map { UInt8($0.value) })
        }
        if has("\u{89}PNG") {
            self = .png
        } else if has("\u{ff}\u{d8}\u{ff}") {
            self = .jpeg
        } else if has("RIFF"), has("WEBP", at: 8) {
            self = .webp
        } else if let other = Self.unsupported.first(where: { has($0.signature, at: $0.offset) }) {
            throw CausticError(.failure, "\(other.name) is not supported; use PNG, JPEG or WebP")
        } else {
            throw CausticError(.failure, contents.isEmpty ? "the file is empty" : "not a PNG, JPEG or WebP picture")
        }
    }

    /// Refuses a picture that the format cannot hold, so that the caller can ask before the work is done.
    package func check(_ size: PixelSize) throws {
        let longestSide =
            switch self {
            case .jpeg: 65500
            case .webp: 16383
            case .png, .rgba: Int.max
            }
        guard size.longerSide <= longestSide else {
            throw CausticError(.size, "\(size) is past the \(rawValue) format's limit of \(longestSide) pixels a side")
        }
    }

    private static let unsupported: [(name: String, signature: String, offset: Int)] = [
        ("GIF", "GIF8", 0), ("BMP", "BM", 0), ("TIFF", "II*\0", 0), ("TIFF", "MM\0*", 0), ("PDF", "%PDF", 0),
        ("SVG", "<svg", 0), ("JPEG XL", "\u{ff}\n", 0), ("JPEG XL", "JXL ", 4), ("AVIF", "ftypavi", 4),
        ("HEIC", "ftyphe", 4), ("HEIC", "ftypmif1", 4), ("Video", "ftyp", 4), ("Video", "\u{1a}E\u{df}\u{a3}", 0),
    ]
}
