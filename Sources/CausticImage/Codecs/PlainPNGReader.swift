import CISAL
import CPixel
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
        let linesPerBand = (128 << 10).dividedRoundingUp(by: lineSize)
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
            for index in 0..<count {
                let row = pixels + (first + index) * size.width * 4
                let above = first + index == 0 ? zeros.start : row - size.width * 4
                guard restore(band.start + index * lineSize, above: above, into: row) else { return false }
            }
        }
        // Reaching the end is what checks the stream's checksum.
        return fillBand(count: 1) == 0
    }

    /// Undoes a line's filter. Each pixel needs the one before it, so its four samples are the vector.
    private func restore(_ line: UnsafeRawPointer, above: UnsafeRawPointer, into row: UnsafeMutableRawPointer) -> Bool {
        typealias Pixel = SIMD8<Int16>
        let (width, pixelSize) = (size.width, pixelSize)
        let opacity = UInt32(pixelSize == 3 ? 0xff00_0000 : 0).littleEndian

        @inline(__always)
        func restore(predicting prediction: (_ left: Pixel, _ above: Pixel, _ corner: Pixel) -> Pixel) {
            var (left, corner) = (Pixel.zero, Pixel.zero)
            for x in 0..<width {
                // With three samples the fourth lane is garbage, which never mixes with the others.
                let difference = pixel_widen(line.loadUnaligned(fromByteOffset: 1 &+ x &* pixelSize, as: UInt32.self))
                let over = pixel_widen(above.load(fromByteOffset: x &* 4, as: UInt32.self))
                left = pixel_add(difference, prediction(left, over, corner))
                row.storeBytes(of: pixel_narrow(left) | opacity, toByteOffset: x &* 4, as: UInt32.self)
                corner = over
            }
        }
        switch line.load(as: UInt8.self) {
        case 0: restore { _, _, _ in .zero }
        case 1: restore { left, _, _ in left }
        case 2: restore { _, above, _ in above }
        case 3: restore { left, above, _ in pixel_mean(left, above) }
        case 4: restore { pixel_paeth($0, $1, $2) }
        default: return false
        }
        return true
    }
}
