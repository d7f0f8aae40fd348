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
        let signature = Array("Exif\0\0".utf8)
        let block = signature + bytes.dropFirst(bytes.starts(with: signature.dropLast()) ? signature.count : 0)
        guard !bytes.isEmpty, let data = exif_data_new() else { return }
        defer { exif_data_unref(data) }
        // Otherwise libexif drops some entries and invents others.
        exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION)
        exif_data_load_data(data, block, UInt32(clamping: block.count))

        let order = exif_data_get_byte_order(data)
        let image = Directory(content: data.pointee.ifd.0, order: order)
        let photo = Directory(content: data.pointee.ifd.2, order: order)
        let interoperability = Directory(content: data.pointee.ifd.4, order: order)
        orientation = Orientation(tag: Int(image.numbers(EXIF_TAG_ORIENTATION).first?.clamped(to: 0...9) ?? 1))

        // By the DCF standard, a camera marks Adobe RGB as uncalibrated, with the index R03. Some write 2 instead.
        let mark = photo.numbers(EXIF_TAG_COLOR_SPACE).first
        guard mark != 1 else { return }
        if mark == 2 || interoperability.bytes(EXIF_TAG_INTEROPERABILITY_INDEX).starts(with: "R03".utf8) {
            colorSpace = .adobeRGB
        } else if let primaries = Primaries(
            coordinates: image.numbers(EXIF_TAG_WHITE_POINT) + image.numbers(EXIF_TAG_PRIMARY_CHROMATICITIES))
        {
            colorSpace = ColorSpace(gamma: photo.numbers(EXIF_TAG_GAMMA).first.map { 1 / $0 }, primaries: primaries)
        }
    }
}

private struct Directory {
    let content: UnsafeMutablePointer<ExifContent>?
    let order: ExifByteOrder

    func bytes(_ tag: ExifTag) -> [UInt8] {
        guard let entry = exif_content_get_entry(content, tag)?.pointee else { return [] }
        return Array(UnsafeBufferPointer(start: entry.data, count: entry.data == nil ? 0 : Int(entry.size)))
    }

    func numbers(_ tag: ExifTag) -> [Double] {
        let bytes = bytes(tag)
        func each(of size: Int, _ read: ([UInt8]) -> Double) -> [Double] {
            (0..<bytes.count / size).map { read(Array(bytes[$0 * size..<($0 + 1) * size])) }
        }
        return switch exif_content_get_entry(content, tag)?.pointee.format {
        case EXIF_FORMAT_SHORT: each(of: 2) { Double(exif_get_short($0, order)) }
        case EXIF_FORMAT_LONG: each(of: 4) { Double(exif_get_long($0, order)) }
        case EXIF_FORMAT_RATIONAL:
            each(of: 8) { bytes in
                let ratio = exif_get_rational(bytes, order)
                return Double(ratio.numerator) / Double(max(ratio.denominator, 1))
            }
        default: []
        }
    }
}
