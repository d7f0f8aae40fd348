import CausticSupport

/// Turns bitmaps into files.
package struct PictureEncoder: Sendable {
    package static let qualities = 1...100

    package let format: PictureFormat
    private let quality: Int

    package init(format: PictureFormat, quality: Int? = nil) throws {
        self.format = format
        self.quality = quality ?? 85
        guard Self.qualities.contains(self.quality) else {
            throw CausticError(.usage, "the quality must be from 1 to 100, not \(self.quality)")
        }
    }

    /// The file, in pieces, which saves joining them. A format with no alpha shows white behind the picture.
    package func encode(_ bitmap: consuming Bitmap) throws -> [[UInt8]] {
        try format.check(bitmap.size)
        let depth = format == .png ? bitmap.fileDepth : .eight
        let stored = try bitmap.detectingOpacity().over(format.hasAlpha ? .clear : .white).unpremultiplied()
            .converted(to: depth).detectingOpacity()
        switch format {
        case .png: return try PNG.encode(stored)
        case .jpeg: return try JPEG.encode(stored, quality: quality)
        case .webp: return [try WebP.encode(stored, quality: quality)]
        case .rgba: return withExtendedLifetime(stored) { [Array($0.memory.bytes[..<($0.size.area * 4)])] }
        }
    }
}
