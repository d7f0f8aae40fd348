/// A picture as its file holds it.
struct StoredPicture {
    var bitmap: Bitmap
    var model = ColorModel.rgb
    var profile: [UInt8] = []
    /// It holds where there is no profile, and goes before what EXIF says.
    var colorSpace: ColorSpace?
    var hasDamagedProfile = false
    var hasStrayData = false
    var exif = Exif()

    consuming func normalized(warn: (String) -> Void) throws -> Bitmap {
        if hasStrayData { warn("bytes are left over after the pixels, so the picture may be damaged") }
        let isConverted = try !profile.isEmpty && ColorProfile(profile)?.convertToSRGB(&bitmap, from: model) == true
        if !isConverted, hasDamagedProfile || !profile.isEmpty {
            warn("the colour profile is damaged or does not fit the picture, so it is not applied")
        }
        if !isConverted, model == .cmyk {
            bitmap = try bitmap.applying(SubtractInks(), giving: .opaque)
        } else if !isConverted, let space = colorSpace ?? exif.colorSpace {
            try ColorConverter(from: space, depth: bitmap.depth)?.convert(&bitmap)
        }
        return try exif.orientation.turnUpright(bitmap.detectingOpacity())
    }
}
