import CausticImage
import CausticSupport
import FoundationEssentials

extension Bitmap {
    /// Reads a picture's file, turned upright and converted to sRGB. An animation gives its first frame.
    public init(contentsOf url: URL) throws {
        self = try PictureDecoder().read(Location(url))
    }

    /// Decodes such a file that is in memory.
    public init(data: Data) throws {
        self = try PictureDecoder().decode(Array(data), named: "the picture")
    }

    /// Writes the picture in the format that the file's extension names. A failure leaves an existing file as it was.
    ///
    /// - Parameters:
    ///   - url: A file whose extension is `png`, `jpg`, `webp`, `gif`, `jxl`, `tiff` or `rgba`.
    ///   - quality: From 1 to 100, for JPEG, WebP and JPEG XL. The default is 85, and the last two are lossless at 100.
    public func write(to url: URL, quality: Int? = nil) throws {
        let encoder = try PictureEncoder(for: url, quality: quality)
        try OutputFile.filled(at: Location(url)) { try encoder.encode(Strips(self), to: $0) }.commit()
    }

    /// The bytes of the picture as a file. A video format throws, and `.apng` gives a plain PNG.
    public func data(as format: PictureFormat, quality: Int? = nil) throws -> Data {
        Data(try PictureEncoder(format: format, options: EncodingOptions(quality: quality)).encode(self))
    }
}

extension PictureEncoder {
    package init(for url: URL, quality: Int?) throws {
        self = try blaming(url.path) {
            try Self(format: PictureFormat(name: url.pathExtension), options: EncodingOptions(quality: quality))
        }
    }
}

extension Location {
    package init(_ url: URL) throws {
        guard url.isFileURL else { throw CausticError(.usage, "only file URLs are supported", at: url.absoluteString) }
        self = .file(url.path)
    }
}
