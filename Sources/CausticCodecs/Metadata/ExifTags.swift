import CExif
import CausticSupport
import Glibc

/// An EXIF block as a value. libexif reads and writes it, and leaves out the tags that it does not know.
struct ExifTags {
    struct Entry {
        let format: ExifFormat
        let data: [UInt8]
    }

    typealias Directory = [ExifTag: Entry]

    /// What JPEG puts before the block, and libexif expects.
    static let signature = Array("Exif\0\0".utf8)
    /// What a JPEG's segment holds. Few programs read more in any format.
    private static let largestSize = 65533 - signature.count

    var image = Directory()
    var photo = Directory()
    var place = Directory()
    var interoperability = Directory()
    private var order = EXIF_BYTE_ORDER_MOTOROLA

    var isEmpty: Bool { image.isEmpty && photo.isEmpty && place.isEmpty }

    init() {}

    /// With or without the signature. A damaged block is empty. The thumbnail and its directory are not read.
    init(_ bytes: some Collection<UInt8>) {
        guard !bytes.isEmpty, let data = Self.newData() else { return }
        defer { exif_data_unref(data) }
        let tiff = bytes.dropFirst(bytes.starts(with: Self.signature.dropLast()) ? Self.signature.count : 0)
        let block = Self.signature + tiff.prefix(Metadata.largestBlock)
        exif_data_load_data(data, block, UInt32(block.count))
        order = exif_data_get_byte_order(data)
        image = Directory(data.pointee.ifd.0)
        photo = Directory(data.pointee.ifd.2)
        place = Directory(data.pointee.ifd.3)
        interoperability = Directory(data.pointee.ifd.4)
    }

    /// From the TIFF header on. The largest entries are left out of a block that would be too large.
    var bytes: [UInt8] {
        guard !isEmpty else { return [] }
        var tags = self
        tags.addRequiredTags()
        var longestEntry = Self.largestSize
        while true {
            let block = tags.saved(withEntriesUpTo: longestEntry)
            if block.count <= Self.largestSize { return block }
            longestEntry /= 2
        }
    }

    func numbers(in entry: Entry?) -> [Double] {
        guard let entry else { return [] }
        func each(of size: Int, _ read: ([UInt8]) -> Double) -> [Double] {
            (0..<entry.data.count / size).map { read(Array(entry.data[$0 * size..<($0 + 1) * size])) }
        }
        return switch entry.format {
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

    /// A whole number as a short, a long or a rational.
    func entry(_ number: Int, as format: ExifFormat) -> Entry {
        var data = [UInt8](repeating: 0, count: Int(exif_format_get_size(format)))
        switch format {
        case EXIF_FORMAT_SHORT: exif_set_short(&data, order, UInt16(clamping: number))
        case EXIF_FORMAT_LONG: exif_set_long(&data, order, UInt32(clamping: number))
        default: exif_set_rational(&data, order, ExifRational(numerator: UInt32(clamping: number), denominator: 1))
        }
        return Entry(format: format, data: data)
    }

    private func saved(withEntriesUpTo longest: Int) -> [UInt8] {
        guard let data = Self.newData() else { return [] }
        defer { exif_data_unref(data) }
        exif_data_set_byte_order(data, order)
        image.add(to: data.pointee.ifd.0, upTo: longest)
        photo.add(to: data.pointee.ifd.2, upTo: longest)
        place.add(to: data.pointee.ifd.3, upTo: longest)
        var start: UnsafeMutablePointer<UInt8>?
        var count: UInt32 = 0
        exif_data_save_data(data, &start, &count)
        defer { free(start) }
        return Array(UnsafeBufferPointer(start: start, count: Int(count)).dropFirst(Self.signature.count))
    }

    private static func newData() -> UnsafeMutablePointer<ExifData>? {
        let data = exif_data_new()
        // Otherwise libexif drops some entries and invents others.
        exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION)
        return data
    }
}

extension ExifTags.Directory {
    fileprivate init(_ content: UnsafeMutablePointer<ExifContent>?) {
        self.init()
        let entries = UnsafeBufferPointer(start: content?.pointee.entries, count: Int(content?.pointee.count ?? 0))
        for entry in entries.compactMap({ $0?.pointee }) where entry.data != nil {
            let data = UnsafeBufferPointer(start: entry.data, count: Int(entry.size))
            self[entry.tag] = ExifTags.Entry(format: entry.format, data: Array(data))
        }
    }

    fileprivate func add(to content: UnsafeMutablePointer<ExifContent>?, upTo longest: Int) {
        for (tag, value) in sorted(by: { $0.key.rawValue < $1.key.rawValue }) where value.data.count <= longest {
            guard let entry = exif_entry_new() else { return }
            defer { exif_entry_unref(entry) }
            // The entry frees it.
            guard let data = malloc(value.data.count) else { return }
            entry.pointee.data = data.initializeMemory(as: UInt8.self, from: value.data, count: value.data.count)
            entry.pointee.size = UInt32(value.data.count)
            entry.pointee.tag = tag
            entry.pointee.format = value.format
            entry.pointee.components = UInt(value.data.count / Int(exif_format_get_size(value.format)))
            exif_content_add_entry(content, entry)
        }
    }
}
