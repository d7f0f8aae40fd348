import CausticSupport
import FoundationEssentials

extension Bitmap {
    /// Reads a PNG, JPEG, WebP or GIF file, turned upright and converted to sRGB. An animation gives its first frame.
    public init(contentsOf url: URL) throws {
        self = try PictureDecoder().read(Location(url)).bitmap
    }

    /// Decodes such a file that is in memory.
    public init(data: Data) throws {
        self = try PictureDecoder().decode(Array(data), named: "the picture").bitmap
    }

    /// Writes the picture in the format that the file's extension names. A failure leaves an existing file as it was.
    ///
    /// - Parameters:
    ///   - url: A file whose extension is `png`, `jpg`, `webp`, `gif` or `rgba`.
    ///   - quality: From 1 to 100, for JPEG and WebP. The default is 85, and WebP at 100 is lossless.
    public func write(to url: URL, quality: Int? = nil) throws {
        try OutputFile.write(PictureEncoder(for: url, quality: quality).encode(self), to: Location(url))
    }

    /// The bytes of the picture as a file. A video format throws, and `.apng` gives a plain PNG.
    public func data(as format: PictureFormat, quality: Int? = nil) throws -> Data {
        try PictureEncoder(format: format, quality: quality).encode(self).reduce(into: Data()) {
            $0.append(contentsOf: $1)
        }
    }
}

extension PictureEncoder {
    package init(for url: URL, quality: Int?) throws {
        self = try blaming(url.path) { try Self(format: PictureFormat(name: url.pathExtension), quality: quality) }
    }
}

extension Location {
    package init(_ url: URL) throws {
        guard url.isFileURL else { throw CausticError(.usage, "only file URLs are supported", at: url.absoluteString) }
        self = .file(url.path)
    }
}
