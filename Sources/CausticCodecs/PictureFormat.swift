import CausticImage
import CausticSupport

/// A kind of file that Caustic writes.
@nonexhaustive public enum PictureFormat: String, CaseIterable, Sendable {
    case png, jpeg, webp, gif, apng, avif
    /// JPEG XL.
    case jxl
    case tiff
    /// H.264 video.
    case mp4
    /// VP9 video.
    case webm
    /// Raw frames: 8 bits, straight alpha, top row first. It is written only, since it does not say its size.
    case rgba
    /// Only for views, as is SVG.
    case pdf
    case svg

    package var codec: Codec {
        switch self {
        case .png: .png
        case .jpeg: .jpeg
        case .webp: .webP
        case .gif: .gif
        case .apng: .apng
        case .avif: .avif
        case .jxl: .jpegXL
        case .tiff: .tiff
        case .mp4: .mp4
        case .webm: .webM
        case .rgba: .rawPixels
        case .pdf: .pdf
        case .svg: .svg
        }
    }
}

extension Codec {
    /// Those that are written, and then those that are only read.
    package static let all: [Codec] = PictureFormat.allCases.map(\.codec) + [.heic]
}

extension PictureFormat {
    package var fileExtension: String { codec.extensions[0] }
    package var isVideo: Bool { has(.video) }
    /// Whether one file can hold many frames.
    package var canMove: Bool { isVideo || codec.writer?.animation != nil }

    package var needForDuration: CausticError {
        CausticError(.usage, "a still picture needs a duration to become \(rawValue)")
    }

    package var needForScene: CausticError {
        CausticError(.usage, "\(codec.title) is written only from a scene or a view, and not from a picture")
    }

    package var refusalToMove: CausticError {
        let others = Self.allCases.filter(\.canMove).map(\.rawValue).listed(with: "or")
        return CausticError(.usage, "\(rawValue) holds one frame, so it cannot have a duration; choose \(others)")
    }

    /// The format with this name or file extension, in any letter case.
    package init(name: String) throws {
        guard let codec = Codec(extension: name) else {
            self = try Self(named: name, as: "format")
            return
        }
        guard codec.writer != nil else {
            let others = Self.allCases.map(\.rawValue).listed(with: "or")
            throw CausticError(.usage, "\(codec.title) can be read but not written; choose \(others)")
        }
        guard name.lowercased() != "svgz" else {
            throw CausticError(.usage, "SVG is not written compressed; choose svg")
        }
        self = codec.format
    }

    package func has(_ features: Codec.Features) -> Bool { codec.writer?.features.isSuperset(of: features) == true }

    /// Refuses a picture that the format cannot hold, so that the caller can ask before the work is done.
    package func check(_ size: PixelSize) throws {
        guard let longestSide = codec.writer?.longestSide, size.longerSide > longestSide else { return }
        throw CausticError(.size, "\(size) is past the \(rawValue) format's limit of \(longestSide) pixels a side")
    }
}
