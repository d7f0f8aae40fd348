import CISAL
import CausticSupport

/// Reads the pixels of the commonest PNGs, 8-bit RGB and RGBA without interlacing, in a third of libpng's time.
///
/// It only ever accepts or declines. Whatever is unusual or damaged goes to libpng, which says what is wrong.
struct PlainPNGReader {
    private let size: PixelSize
    private let pixelSize: Int
    private var compressed: [UnsafeRawBufferPointer] = []

    /// Takes a file whose header libpng has checked, and writes RGBA. Returns false if it declines.
    static func read(_ file: [UInt8], into pixels: UnsafeMutableRawPointer) -> Bool {
        file.withUnsafeBytes { (try? PlainPNGReader($0)?.inflate(into: pixels)) ?? false }
    }

    private init?(_ file: UnsafeRawBufferPointer) {
        func word(at offset: Int) -> UInt32 { file.loadUnaligned(fromByteOffset: offset, as: UInt32.self).bigEndian }
        guard file.count > 33, file[12..<16].elementsEqual("IHDR".utf8) else { return nil }
        let (depth, colourType, isInterlaced) = (file[24], file[25], file[28] != 0)
        guard depth == 8, colourType == 2 || colourType == 6, !isInterlaced else { return nil }
        size = PixelSize(width: Int(word(at: 16)), height: Int(word(at: 20)))
        pixelSize = colourType == 2 ? 3 : 4

        var (offset, isPastPixels) = (8, false)
        while offset + 12 <= file.count {
            let length = Int(word(at: offset))
            guard offset + 12 + length <= file.count else { return nil }
            let chunk = UnsafeRawBufferPointer(rebasing: file[offset + 4..<offset + 8 + length])
            let checksum = crc32_gzip_refl(
                0, chunk.assumingMemoryBound(to: UInt8.self).baseAddress, UInt64(chunk.count))
            guard checksum == word(at: offset + 8 + length) else { return nil }
            offset += 12 + length

            switch String(decoding: chunk[..<4], as: UTF8.self) {
            case "IEND": return
            case "tRNS": return nil
            case "IDAT" where !isPastPixels: compressed.append(UnsafeRawBufferPointer(rebasing: chunk[4...]))
            case _ where compressed.isEmpty: break
            case "tEXt", "zTXt", "iTXt", "tIME": isPastPixels = true
            default: return nil
            }
        }
        return nil
    }

    private func inflate(into pixels: UnsafeMutableRawPointer) throws -> Bool {
        let lineSize = 1 + size.width * pixelSize
        let linesPerBand = (32 << 10).dividedRoundingUp(by: lineSize) * FilteredLines.abreast
        let (state, band, zeros) = try (
            Memory(count: MemoryLayout<inflate_state>.size), Memory(count: linesPerBand * lineSize),
            Memory(count: size.width * 4)
        )
        defer { extendLifetime((state, band, zeros)) }
        zeros.bytes.initializeMemory(as: UInt8.self, repeating: 0)
        let stream = state.start.bindMemory(to: inflate_state.self, capacity: 1)
        isal_inflate_init(stream)
        stream.pointee.crc_flag = UInt32(ISAL_ZLIB)

        var rest = compressed[...]
        /// Inflates until the band has `count` bytes or the stream ends, and returns how many it has.
        func fillBand(count: Int) -> Int? {
            (stream.pointee.next_out, stream.pointee.avail_out) = (
                band.start.assumingMemoryBound(to: UInt8.self), UInt32(count)
            )
            while true {
                guard isal_inflate(stream) == ISAL_DECOMP_OK else { return nil }
                if stream.pointee.avail_out == 0 || stream.pointee.block_state == ISAL_BLOCK_FINISH { break }
                guard stream.pointee.avail_in == 0, let next = rest.popFirst() else { return nil }
                stream.pointee.next_in = UnsafeMutablePointer(
                    mutating: next.assumingMemoryBound(to: UInt8.self).baseAddress)
                stream.pointee.avail_in = UInt32(next.count)
            }
            return count - Int(stream.pointee.avail_out)
        }

        for first in stride(from: 0, to: size.height, by: linesPerBand) {
            let count = min(linesPerBand, size.height - first)
            guard fillBand(count: count * lineSize) == count * lineSize else { return false }
            let lines = FilteredLines(start: band.start, count: count, width: size.width, pixelSize: pixelSize)
            let rows = pixels + first * size.width * 4
            guard lines.restore(under: first == 0 ? zeros.start : rows - size.width * 4, into: rows) else {
                return false
            }
        }
        // Reaching the end is what checks the stream's checksum.
        return fillBand(count: 1) == 0
    }
}
