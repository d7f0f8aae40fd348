import CISAL
import CausticSupport

struct PNGChunk {
    let type: String
    /// From its type to its checksum.
    private let bytes: ArraySlice<UInt8>

    var data: ArraySlice<UInt8> { bytes.dropFirst(4).dropLast(4) }

    var isIntact: Bool {
        let checksum = bytes.dropLast(4).withUnsafeBufferPointer {
            crc32_gzip_refl(0, $0.baseAddress, UInt64($0.count))
        }
        return checksum == bytes.suffix(4).bigEndian(at: 0)
    }

    /// Up to the end marker, or the first that is cut short.
    static func all(in file: [UInt8]) -> some Sequence<PNGChunk> {
        sequence(state: file.dropFirst(PNG.signature.count)) { rest in
            let length = rest.bigEndian(at: 0)
            guard length <= rest.count - 12 else { return nil }
            let bytes = rest.dropFirst(4).prefix(length + 8)
            let chunk = PNGChunk(type: String(decoding: bytes.prefix(4), as: UTF8.self), bytes: bytes)
            rest = chunk.type == "IEND" ? [] : rest.dropFirst(length + 12)
            return chunk
        }
    }
}
