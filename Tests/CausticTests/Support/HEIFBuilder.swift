import CausticSupport
import Testing

/// Puts pictures that ffmpeg has coded into a HEIF file, by ISO/IEC 23008-12. The first item is the primary one.
struct HEIFBuilder {
    struct Item {
        var type: String
        var data: [UInt8] = []
        var properties: [[UInt8]] = []
        /// Items count from 1.
        var references: [String: [Int]] = [:]
    }

    var items: [Item]
    var brand = "heic"

    var bytes: [UInt8] {
        let head = Self.box("ftyp", brand.utf8 + [0, 0, 0, 0] + "mif1".utf8)
        let start = head.count + meta(dataAt: 0).count + 8
        return head + meta(dataAt: start) + Self.box("mdat", items.flatMap(\.data))
    }

    static func box(_ type: String, _ contents: [UInt8]) -> [UInt8] { long(contents.count + 8) + type.utf8 + contents }
    static func short(_ numbers: Int...) -> [UInt8] { numbers.flatMap { UInt16($0).bigEndianBytes } }
    static func long(_ numbers: Int...) -> [UInt8] { numbers.flatMap { Int32($0).bigEndianBytes } }
    static func size(_ width: Int, _ height: Int) -> [UInt8] { box("ispe", long(0, width, height)) }

    static func colours(primaries: Int = 1, transfer: Int = 13, matrix: Int, isFullRange: Bool = true) -> [UInt8] {
        box("colr", "nclx".utf8 + short(primaries, transfer, matrix) + [isFullRange ? 0x80 : 0])
    }

    private func meta(dataAt start: Int) -> [UInt8] {
        var entries = Self.short(0, 0, items.count)
        var places = Self.short(0, 0, 0x4400, items.count)
        var associations = Self.long(0, items.count)
        var references = Self.long(0)
        var offset = start
        var propertyCount = 0
        for (id, item) in zip(1..., items) {
            entries += Self.box("infe", Self.short(0x200, 0, id, 0) + item.type.utf8 + [0])
            places += Self.short(id, 0, 1) + Self.long(offset, item.data.count)
            associations += Self.short(id) + [UInt8(item.properties.count)]
            associations += item.properties.indices.map { UInt8(propertyCount + $0 + 1) | 0x80 }
            for (kind, targets) in item.references {
                references += Self.box(kind, Self.short(id, targets.count) + targets.flatMap { Self.short($0) })
            }
            offset += item.data.count
            propertyCount += item.properties.count
        }
        let properties = Self.box("ipco", items.flatMap(\.properties).flatMap(\.self)) + Self.box("ipma", associations)
        let boxes = [
            Self.box("hdlr", Self.long(0, 0) + "pict".utf8 + Self.long(0, 0, 0, 0)),
            Self.box("pitm", Self.short(0, 0, 1)), Self.box("iinf", entries), Self.box("iloc", places),
            Self.box("iref", references), Self.box("iprp", properties),
        ]
        return Self.box("meta", Self.long(0) + boxes.joined())
    }
}

extension HEIFBuilder.Item {
    /// Codes planes of raw samples without loss. The format is ffmpeg's name for their layout.
    static func hevc(_ samples: [UInt8], format: String, width: Int = 64, height: Int = 64, _ options: String = "")
        throws -> Self
    {
        let folder = try TemporaryFolder()
        try folder.write(samples, to: "raw")
        try folder.succeed(
            "ffmpeg -v error -f rawvideo -pix_fmt \(format) -s \(width)x\(height) -i raw -c:v libx265 "
                + "-x265-params lossless=1:log-level=none:info=0:ctu=16\(options) -tag:v hvc1 coded.mp4")
        let movie = try folder.read("coded.mp4")
        func box(_ type: String) -> [UInt8] {
            let start = (movie.firstRange(of: type.utf8)?.lowerBound ?? 4) - 4
            return Array(movie[start...].prefix(movie.bigEndian(at: start)))
        }
        return Self(
            type: "hvc1", data: Array(box("mdat").dropFirst(8)),
            properties: [box("hvcC"), HEIFBuilder.size(width, height)])
    }

    /// 64 pixels square.
    static func flat(_ samples: [UInt8], format: String = "yuv444p", _ options: String = "") throws -> Self {
        let chromaCount = format == "yuv420p" ? 32 * 32 : 64 * 64
        let planes = zip(samples, [64 * 64, chromaCount, chromaCount]).flatMap { repeatElement($0, count: $1) }
        return try hevc(planes, format: format, options)
    }

    func with(_ more: [UInt8]...) -> Self {
        var item = self
        item.properties += more
        return item
    }
}
