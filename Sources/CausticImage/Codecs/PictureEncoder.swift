import CausticSupport

/// Turns bitmaps into files.
package struct PictureEncoder: Sendable {
    package static let qualities = 1...100

    package let format: PictureFormat
    let quality: Int

    package init(format: PictureFormat, quality: Int? = nil) throws {
        self.format = format
        self.quality = quality ?? 85
        guard Self.qualities.contains(self.quality) else {
            throw CausticError(.usage, "the quality must be from 1 to 100, not \(self.quality)")
        }
    }

    /// The file, in pieces, which saves joining them.
    package func encode(_ bitmap: consuming Bitmap, deadline: Deadline = .never) throws -> [[UInt8]] {
        let stored = try stored(bitmap)
        switch format {
        case .png, .apng: return try PNG.encode(stored)
        case .jpeg: return try JPEG.encode(stored, quality: quality)
        case .webp: return [try WebP.encode(stored, quality: quality)]
        case .rgba: return withExtendedLifetime(stored) { [Array($0.pixelBytes)] }
        case .gif:
            let (file, writer) = (
                try Descriptor.scratch(), try GIFWriter(loop: .times(1), frameRate: 1, deadline: deadline)
            )
            try writer.add(stored, lasting: 0..<0)
            try writer.finish(writingTo: file.write)
            try file.seek(to: 0)
            return [try file.read(file.size)]
        case .mp4, .webm: throw format.needForDuration
        }
    }

    /// As the format takes it: straight, and in front of white where the format has no alpha.
    func stored(_ bitmap: consuming Bitmap) throws -> Bitmap {
        try format.check(bitmap.size)
        let depth = format == .png ? bitmap.fileDepth : .eight
        return try bitmap.detectingOpacity().over(format.hasAlpha ? .clear : .white).unpremultiplied()
            .converted(to: depth).detectingOpacity()
    }
}
