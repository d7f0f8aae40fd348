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
