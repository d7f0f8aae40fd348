import CausticSupport

/// Reads PNG, JPEG, WebP and GIF into upright sRGB bitmaps.
package struct PictureDecoder: Sendable {
    /// libpng and libwebp hold sizes in 32 bits.
    package static let maximumFileSize = 2047 << 20

    let limit: PixelLimit
    let warn: WarningHandler
    /// What the caller will make of a still picture. A decoder that can save work by it gives that size at once.
    package var resizing: (size: RequestedSize, fit: Fit)?

    package init(limit: PixelLimit = .standard, warn: @escaping WarningHandler = { _ in }) {
        self.limit = limit
        self.warn = warn
    }

    package func read(_ location: Location) throws -> (bitmap: Bitmap, format: PictureFormat) {
        try decode(location.read(limit: Self.maximumFileSize), named: location.nameAsInput)
    }

    /// A picture, or a `.cube` table laid out as one.
    package func readTexture(_ location: Location) throws -> Bitmap {
        let (file, name) = (try location.read(limit: Self.maximumFileSize), location.nameAsInput)
        return try table(in: file, named: name) ?? decode(file, named: name).bitmap
    }

    /// An animation gives its first frame.
    package func decode(_ file: [UInt8], named name: String) throws -> (bitmap: Bitmap, format: PictureFormat) {
        try blaming(name) {
            let format = try PictureFormat(contents: file)
            return (
                try animation(in: file, as: format, named: name)?.firstFrame() ?? still(file, as: format, named: name),
                format
            )
        }
    }

    package func footage(in file: [UInt8], named name: String) throws -> (Footage, PictureFormat) {
        let format = try PictureFormat(contents: file)
        guard let animation = try animation(in: file, as: format, named: name) else {
            return (.still(try still(file, as: format, named: name)), format)
        }
        return (try animation.footage, format == .png ? .apng : format)
    }

    /// Nil for what is not meant as a table.
    package func table(in file: [UInt8], named name: String) throws -> Bitmap? {
        guard
            ColorTable.isTable(file)
                || FileName(name).ending.lowercased() == "cube" && (try? PictureFormat(contents: file)) == nil
        else { return nil }
        return try blaming(name) { try ColorTable(file, named: name).bitmap() }
    }

    private func animation(in file: [UInt8], as format: PictureFormat, named name: String) throws -> AnimatedPicture? {
        let finish: @Sendable (StoredPicture) throws -> Bitmap = { try $0.normalized { warn("\(name): \($0)") } }
        return switch format {
        case .gif: try GIFReader.animation(in: file, named: name, limit: limit, finish: finish)
        case .png: try APNG.animation(in: file, named: name, limit: limit, finish: finish)
        case .webp: try WebP.animation(in: file, named: name, limit: limit, finish: finish)
        default: nil
        }
    }

    private func still(_ file: [UInt8], as format: PictureFormat, named name: String) throws -> Bitmap {
        if format == .jpeg, let (size, fit) = resizing {
            return try JPEG.decode(file, resizedTo: size, fit: fit, limit: limit) { warn("\(name): \($0)") }
        }
        let stored =
            switch format {
            case .jpeg: try JPEG.decode(file, limit: limit)
            case .webp: try WebP.decode(file, limit: limit)
            default: try PNG.decode(file, limit: limit)
            }
        return try stored.normalized { warn("\(name): \($0)") }
    }
}
