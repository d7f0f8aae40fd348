import CTIFF
import CausticSupport

/// A table of tagged fields, of which both TIFF files and EXIF blocks are made.
///
/// libtiff cannot copy a field without knowing it, nor write to a pipe, so this does both.
struct TIFFDirectory {
    typealias Tag = Int32

    struct Field {
        let type: TIFFDataType
        let bytes: ArraySlice<UInt8>
        var isBigEndian = false

        var littleEndianBytes: [UInt8] {
            guard isBigEndian, type.wordSize > 1 else { return Array(bytes) }
            return words.flatMap { $0.reversed() }
        }

        var integers: some Sequence<Int> {
            words.lazy.map { isBigEndian ? $0.bigEndian(at: 0, size: 8) : $0.littleEndian(at: 0, size: 8) }
        }

        private var words: some Sequence<ArraySlice<UInt8>> {
            stride(from: 0, to: bytes.count, by: type.wordSize).lazy.map { bytes.dropFirst($0).prefix(type.wordSize) }
        }
    }

    static let headerSize = 8

    /// Where it was read from.
    var offset = 0
    var fields: [Tag: Field] = [:]
    /// The tags whose values lie outside the file.
    var missingValues: Set<Tag> = []
    /// Directories that fields point to.
    var children: [Tag: TIFFDirectory] = [:]

    func integer(_ tag: Tag) -> Int? { fields[tag]?.integers.first { _ in true } }
    func bytes(_ tag: Tag) -> [UInt8] { Array(fields[tag]?.bytes ?? []) }

    /// The start of a little-endian file.
    static func header(directoryAt offset: Int) -> [UInt8] { "II*\0".utf8 + offset.littleEndianBytes(4) }

    /// The table and then its longer values, for this place in a little-endian file.
    func encoded(at offset: Int) -> [UInt8] {
        let tags = Set(fields.keys).union(children.keys).sorted()
        let valuesOffset = offset + 2 + 12 * tags.count + 4
        var table = tags.count.littleEndianBytes(2)
        var values: [UInt8] = []
        for tag in tags {
            let place = valuesOffset + values.count
            let field = fields[tag] ?? .longs([place])
            let bytes = field.littleEndianBytes
            table += Int(tag).littleEndianBytes(2) + Int(field.type.rawValue).littleEndianBytes(2)
            table += (bytes.count / field.type.size).littleEndianBytes(4)
            if bytes.count > 4 {
                table += place.littleEndianBytes(4)
                values += bytes + repeatElement(0, count: bytes.count % 2)
            } else {
                table += bytes + repeatElement(0, count: 4 - bytes.count)
                values += children[tag]?.encoded(at: place) ?? []
            }
        }
        return table + 0.littleEndianBytes(4) + values
    }
}

extension TIFFDirectory.Field {
    static func shorts(_ values: [Int]) -> Self { Self(TIFF_SHORT, words: values) }
    static func longs(_ values: [Int]) -> Self { Self(TIFF_LONG, words: values) }
    static func short(_ value: Int32) -> Self { shorts([Int(value)]) }

    static func rational(_ value: Double) -> Self {
        let denominator = value == value.rounded() ? 1.0 : 1000
        return Self(TIFF_RATIONAL, words: [Int((value * denominator).rounded()), Int(denominator)])
    }

    private init(_ type: TIFFDataType, words: [Int]) {
        self.init(type: type, bytes: words.flatMap { $0.littleEndianBytes(type.wordSize) }[...])
    }
}

extension TIFFDataType {
    /// Of one value, in bytes. It is 0 for an unknown type.
    var size: Int {
        switch self {
        case TIFF_BYTE, TIFF_SBYTE, TIFF_ASCII, TIFF_UNDEFINED: 1
        case TIFF_SHORT, TIFF_SSHORT: 2
        case TIFF_LONG, TIFF_SLONG, TIFF_FLOAT, TIFF_IFD: 4
        case TIFF_RATIONAL, TIFF_SRATIONAL, TIFF_DOUBLE, TIFF_LONG8, TIFF_SLONG8, TIFF_IFD8: 8
        default: 0
        }
    }

    /// The unit that has a byte order.
    fileprivate var wordSize: Int { self == TIFF_RATIONAL || self == TIFF_SRATIONAL ? 4 : size }
}

extension Int {
    fileprivate func littleEndianBytes(_ count: Int) -> [UInt8] {
        (0..<count).map { UInt8(truncatingIfNeeded: self >> (8 * $0)) }
    }
}
