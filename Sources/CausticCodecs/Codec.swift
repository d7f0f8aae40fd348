import CausticImage
import CausticSupport

/// All that Caustic knows of one file format. Help, the service and `Image` all read `Codec.all`.
package struct Codec: Sendable {
    package struct Reader: Sendable {
        /// Whether a file is of this format. It may be given only the first `Codec.signatureSize` bytes.
        let sniff: @Sendable ([UInt8]) -> Bool
        /// Reads the header, and leaves the pixels for when they are asked for.
        let open: @Sendable ([UInt8], ReadingContext) throws -> Contents
    }

    enum Contents {
        case still(StoredPicture)
        case animation(AnimatedPicture)
    }

    package struct Writer: Sendable {
        /// Takes straight or opaque pixels, with only the depth and the alpha that the format can hold.
        typealias Still = @Sendable (Strips, EncodingOptions, ByteSink) throws -> Void
        package typealias Animation = @Sendable (_ first: Frame, AnimationOptions, ByteSink) throws -> any FrameWriter

        package let features: Features
        /// In pixels.
        var longestSide = Int.max
        var still: Still?
        /// Nil for video too, which ffmpeg encodes.
        package var animation: Animation?
    }

    /// What a format can hold, and the options that it heeds.
    package struct Features: OptionSet, Sendable {
        package static let alpha = Features(rawValue: 1 << 0)
        package static let sixteenBits = Features(rawValue: 1 << 1)
        package static let quality = Features(rawValue: 1 << 2)
        package static let progressive = Features(rawValue: 1 << 3)
        package static let palette = Features(rawValue: 1 << 4)
        package static let resolution = Features(rawValue: 1 << 5)
        package static let metadata = Features(rawValue: 1 << 6)
        /// An animation may be a numbered file for each frame.
        package static let numbering = Features(rawValue: 1 << 7)
        package static let video = Features(rawValue: 1 << 8)
        /// It is written from a scene's shapes and text, and never from pixels.
        package static let vectors = Features(rawValue: 1 << 9)

        package let rawValue: Int

        package init(rawValue: Int) { self.rawValue = rawValue }
    }

    package static let signatureSize = 4096

    /// As messages call it.
    package let title: String
    /// In lower case. The first is the one that a new file gets.
    package let extensions: [String]
    package let mediaType: String
    /// What `--format` calls it. For a format that is only read, it is what such a file is written as.
    package let format: PictureFormat
    /// What a file that is read is written as, if that cannot be its own format although that has a writer.
    package var standIn: PictureFormat?

    package var reader: Reader?
    package var writer: Writer?
}

extension Codec {
    package static var readable: [Codec] { all.filter { $0.reader != nil } }

    /// The format that a file's first bytes announce.
    package init?(sniffing file: [UInt8]) {
        guard let codec = Self.all.first(where: { $0.reader?.sniff(file) == true }) else { return nil }
        self = codec
    }

    /// In any letter case.
    package init?(extension ending: String) {
        guard let codec = Self.all.first(where: { $0.extensions.contains(ending.lowercased()) }) else { return nil }
        self = codec
    }
}

/// What a codec is told as it reads one file.
struct ReadingContext: Sendable {
    let name: String
    let limit: PixelLimit
    var deadline = Deadline.never
    /// It puts the file's name in front.
    let warn: WarningHandler
}
