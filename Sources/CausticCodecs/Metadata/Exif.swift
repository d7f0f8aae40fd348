import CExif
import CausticImage
import CausticSupport

/// What an EXIF block says about how to show its picture.
struct Exif: Sendable {
    private(set) var orientation = Orientation.upright
    /// Nil for sRGB, and where it does not say.
    private(set) var colorSpace: ColorSpace?

    init() {}

    /// With or without the signature that JPEG puts before it. A damaged block says nothing.
    init(_ bytes: some Collection<UInt8>) {
        let tags = ExifTags(bytes)
        func image(_ tag: ExifTag) -> [Double] { tags.numbers(in: tags.image[tag]) }
        func photo(_ tag: ExifTag) -> [Double] { tags.numbers(in: tags.photo[tag]) }
        orientation = Orientation(tag: Int(image(EXIF_TAG_ORIENTATION).first?.clamped(to: 0...9) ?? 1))

        // By the DCF standard, a camera marks Adobe RGB as uncalibrated, with the index R03. Some write 2 instead.
        let mark = photo(EXIF_TAG_COLOR_SPACE).first
        guard mark != 1 else { return }
        if mark == 2 || tags.interoperability[EXIF_TAG_INTEROPERABILITY_INDEX]?.data.has("R03") == true {
            colorSpace = .adobeRGB
        } else if let primaries = Primaries(
            coordinates: image(EXIF_TAG_WHITE_POINT) + image(EXIF_TAG_PRIMARY_CHROMATICITIES))
        {
            colorSpace = ColorSpace(gamma: photo(EXIF_TAG_GAMMA).first.map { 1 / $0 }, primaries: primaries)
        }
    }
}

/// How HEIF and JPEG XL hold an EXIF block: after the number of bytes that come before its TIFF header.
enum ExifBox {
    static func holding(_ block: [UInt8]) -> [UInt8] { UInt32(0).bigEndianBytes + block }

    static func block(in box: some RandomAccessCollection<UInt8>) -> [UInt8] {
        Array(box.dropFirst(4 + box.bigEndian(at: 0)))
    }
}
