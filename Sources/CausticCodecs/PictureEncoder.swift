import CausticImage
import CausticSupport

/// The choices about a file. A format ignores those that are not among its features.
package struct EncodingOptions: Sendable {
    package static let qualities = 1...100
    package static let colorCounts = 2...256
    /// JPEG holds no more.
    package static let resolutions = 1...65535

    /// Nil leaves it to the format.
    package var quality: Int?
    /// In pixels to an inch. Nil states none.
    package var resolution: Double?
    package var isProgressive = false
    /// The most colours that a palette may have. Nil makes none.
    package var colorCount: Int?
    /// Its EXIF block starts with the TIFF header.
    package var metadata = Metadata()
    package var deadline = Deadline.never

    var qualityOrStandard: Int { quality ?? 85 }

    /// For a format that has no other place for the resolution.
    var exifWithResolution: [UInt8] {
        guard let resolution else { return metadata.exif }
        var tags = ExifTags(metadata.exif)
        tags.setResolution(resolution)
        return tags.bytes
    }

    package init(quality: Int? = nil) { self.quality = quality }
}

/// Turns pictures into files of one format.
package struct PictureEncoder: Sendable {
    package let format: PictureFormat
    package let options: EncodingOptions

    package var quality: Int { options.qualityOrStandard }

    package init(format: PictureFormat, options: EncodingOptions = EncodingOptions()) throws {
        self.format = format
        var options = options
        if !format.has(.palette) { options.colorCount = nil }
        self.options = options
        guard EncodingOptions.qualities.contains(quality) else {
            throw CausticError(.usage, "the quality must be from 1 to 100, not \(quality)")
        }
    }

    package func encode(_ strips: Strips, to output: ByteSink) throws {
        guard let write = format.codec.writer?.still else {
            throw format.isVideo ? format.needForDuration : format.needForScene
        }
        try format.check(strips.size)
        let depth = format.has(.sixteenBits) && options.colorCount == nil ? strips.format.fileDepth : .eight
        try write(strips.map { try stored($0, at: depth) }.detectingOpacity(), options, output)
    }

    package func encode(_ bitmap: consuming Bitmap) throws -> [UInt8] {
        let strips = Strips(bitmap)
        return try ByteSink.collect { try encode(strips, to: $0) }
    }

    /// As the format takes it: straight, and in front of white where the format has no alpha.
    package func stored(_ bitmap: consuming Bitmap, at depth: Bitmap.Depth) throws -> Bitmap {
        let shown = try bitmap.detectingOpacity().over(format.has(.alpha) ? .clear : .white)
        return try shown.unpremultiplied().converted(to: depth).detectingOpacity()
    }
}
