import CausticSupport

/// Reads PNG, JPEG and WebP into upright sRGB bitmaps.
package struct PictureDecoder: Sendable {
    /// libpng and libwebp hold sizes in 32 bits.
    package static let maximumFileSize = 2047 << 20

    private let limit: PixelLimit
    private let warn: WarningHandler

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
        guard
            ColorTable.isTable(file)
                || FileName(name).ending.lowercased() == "cube" && (try? PictureFormat(contents: file)) == nil
        else { return try decode(file, named: name).bitmap }
        return try blaming(name) { try ColorTable(file, named: name).bitmap() }
    }

    package func decode(_ file: [UInt8], named name: String) throws -> (bitmap: Bitmap, format: PictureFormat) {
        try blaming(name) {
            let format = try PictureFormat(contents: file)
            let stored =
                switch format {
                case .jpeg: try JPEG.decode(file, limit: limit)
                case .webp: try WebP.decode(file, limit: limit)
                default: try PNG.decode(file, limit: limit)
                }
            return (try stored.normalized { warn("\(name): \($0)") }, format)
        }
    }
}

/// A picture as its file holds it.
struct StoredPicture {
    var bitmap: Bitmap
    var model = ColorModel.rgb
    var profile: [UInt8] = []
    var hasDamagedProfile = false
    var hasStrayData = false
    var exif: [UInt8] = []

    consuming func normalized(warn: (String) -> Void) throws -> Bitmap {
        if hasStrayData { warn("bytes are left over after the pixels, so the picture may be damaged") }
        let isConverted = try !profile.isEmpty && ColorProfile(profile)?.convertToSRGB(&bitmap, from: model) == true
        if !isConverted, hasDamagedProfile || !profile.isEmpty {
            warn("the colour profile is damaged or does not fit the picture, so it is not applied")
        }
        if !isConverted, model == .cmyk { bitmap = try bitmap.applying(SubtractInks(), giving: .opaque) }
        return try Orientation(exif: exif).turnUpright(bitmap.detectingOpacity())
    }
}
