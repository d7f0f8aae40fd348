import CZlib
import Caustic

/// A PNG put together as the specification describes it, for the kinds that encoders will not write on request.
struct PNGFile {
    enum ColourType: UInt8 {
        case grey = 0
        case rgb = 2
        case palette = 3
        case greyAlpha = 4
        case rgba = 6
    }

    private typealias Pass = (left: Int, top: Int, across: Int, down: Int)
    private static let adam7: [Pass] = [
        (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
    ]

    var width = 11
    var height = 9
    var type = ColourType.rgb
    var depth = 8
    var isInterlaced = false
    /// These go between the header and the pixels.
    var chunks: [(name: String, data: [UInt8])] = []

    static func deflate(_ bytes: [UInt8]) -> [UInt8] {
        var length = compressBound(uLong(bytes.count))
        var output = [UInt8](repeating: 0, count: Int(length))
        compress(&output, &length, bytes, uLong(bytes.count))
        return Array(output.prefix(Int(length)))
    }

    func bytes(samples: (_ x: Int, _ y: Int) -> [Int]) -> [UInt8] {
        let passes: [Pass] = isInterlaced ? Self.adam7 : [(0, 0, 1, 1)]
        let rows: [UInt8] = passes.filter { $0.left < width }.flatMap { pass in
            stride(from: pass.top, to: height, by: pass.down).flatMap { y -> [UInt8] in
                [0] + packed(stride(from: pass.left, to: width, by: pass.across).flatMap { samples($0, y) })
            }
        }
        return bytes(filteredRows: rows)
    }

    func bytes(filteredRows: [UInt8]) -> [UInt8] {
        let layout: [UInt8] = [UInt8(depth), type.rawValue, 0, 0, isInterlaced ? 1 : 0]
        let header = UInt32(width).bigEndianBytes + UInt32(height).bigEndianBytes + layout
        let all = [("IHDR", header)] + chunks + [("IDAT", Self.deflate(filteredRows)), ("IEND", [])]
        return all.reduce(into: [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]) { file, chunk in
            let body = Array(chunk.0.utf8) + chunk.1
            file += UInt32(chunk.1.count).bigEndianBytes + body
            file += UInt32(crc32(0, body, uInt(body.count))).bigEndianBytes
        }
    }

    private func packed(_ samples: [Int]) -> [UInt8] {
        if depth == 16 { return samples.flatMap { UInt16($0).bigEndianBytes } }
        var row = [UInt8](repeating: 0, count: (samples.count * depth).dividedRoundingUp(by: 8))
        for (index, sample) in samples.enumerated() {
            row[index * depth / 8] |= UInt8(sample) << (8 - depth - index * depth % 8)
        }
        return row
    }
}
