import Caustic

/// EXIF as its standard lays it out, big-endian and without a signature.
struct ExifBlock: Sendable {
    enum Value {
        case short(UInt16)
        case text(String)
        case ratios([Double])
        case directory([UInt16: Value])
    }

    let entries: [UInt16: Value]

    var bytes: [UInt8] { Array("MM\0*".utf8) + UInt32(8).bigEndianBytes + Self.directory(entries, at: 8) }

    /// The JPEG with this block after its first marker.
    func inserted(into jpeg: [UInt8]) -> [UInt8] {
        let body = "Exif\0\0".utf8 + bytes
        return jpeg.prefix(2) + [0xff, 0xe1] + UInt16(body.count + 2).bigEndianBytes + body + jpeg.dropFirst(2)
    }

    private static func directory(_ entries: [UInt16: Value], at offset: Int) -> [UInt8] {
        var table = UInt16(entries.count).bigEndianBytes
        var data: [UInt8] = []
        for (tag, value) in entries.sorted(by: { $0.key < $1.key }) {
            let place = offset + 6 + 12 * entries.count + data.count
            func add(type: UInt16, count: Int, field: [UInt8] = UInt32(place).bigEndianBytes) {
                table += tag.bigEndianBytes + type.bigEndianBytes + UInt32(count).bigEndianBytes + field
            }
            switch value {
            case .short(let number): add(type: 3, count: 1, field: number.bigEndianBytes + [0, 0])
            case .text(let text): add(type: 2, count: 4, field: text.utf8 + [0])
            case .ratios(let numbers):
                add(type: 5, count: numbers.count)
                data += numbers.flatMap { UInt32(($0 * 1e4).rounded()).bigEndianBytes + UInt32(10_000).bigEndianBytes }
            case .directory(let inner):
                add(type: 4, count: 1)
                data += directory(inner, at: place)
            }
        }
        return table + [0, 0, 0, 0] + data
    }
}
