import CISAL
import CausticImage
import CausticSupport

/// Reads the pixels of the commonest PNGs, 8-bit RGB and RGBA without interlacing, in a third of libpng's time.
///
/// It only ever accepts or declines. Whatever is unusual or damaged goes to libpng, which says what is wrong.
final class PlainPNGReader {
    private typealias Stream = UnsafeMutablePointer<inflate_state>

    private let file: PinnedBytes
    private let width: Int
    private let pixelSize: Int
    private let linesPerBand: Int
    private let state: Memory
    private let band: Memory
    /// The last row that was restored, which at first is zeros.
    private let rowAbove: Memory
    /// The places in the file of the compressed data that is left.
    private var compressed: ArraySlice<Range<Int>>
    private var rowsLeft: Int

    private var lineSize: Int { 1 + width * pixelSize }

    /// Takes a file whose header libpng has checked. Nil if it declines.
    init?(_ file: PinnedBytes) throws {
        let bytes = file.array
        guard bytes.count > 33, bytes.has("IHDR", at: 12) else { return nil }
        let colourType = bytes[25]
        let isInterlaced = bytes[28] != 0
        guard bytes[24] == 8, colourType == 2 || colourType == 6, !isInterlaced, let places = Self.pixelData(in: bytes)
        else { return nil }
        self.file = file
        width = bytes.bigEndian(at: 16)
        rowsLeft = bytes.bigEndian(at: 20)
        pixelSize = colourType == 2 ? 3 : 4
        compressed = places[...]
        linesPerBand = (8 << 10).dividedRoundingUp(by: 1 + width * pixelSize) * FilteredLines.abreast
        state = try Memory(count: MemoryLayout<inflate_state>.size)
        band = try Memory(count: linesPerBand * (1 + width * pixelSize))
        rowAbove = try Memory(zeros: width * 4)
        withStream { stream in
            isal_inflate_init(stream)
            stream.pointee.crc_flag = UInt32(ISAL_ZLIB)
        }
    }

    /// Writes the next rows as packed RGBA. Returns false if it declines.
    func read(_ count: Int, into pixels: UnsafeMutableRawPointer) -> Bool {
        withStream { stream in
            band.withUnsafeStart { band in
                rowAbove.withUnsafeStart { read(count, from: stream, through: band, under: $0, into: pixels) }
            }
        }
    }

    private func withStream<Result>(_ body: (Stream) -> Result) -> Result {
        state.withUnsafeStart { body($0.assumingMemoryBound(to: inflate_state.self)) }
    }

    private func read(
        _ count: Int, from stream: Stream, through band: UnsafeMutableRawPointer,
        under rowAbove: UnsafeMutableRawPointer,
        into pixels: UnsafeMutableRawPointer
    ) -> Bool {
        let rowSize = width * 4
        for first in stride(from: 0, to: count, by: linesPerBand) {
            let lineCount = min(linesPerBand, count - first)
            guard inflate(lineCount * lineSize, from: stream, into: band) == lineCount * lineSize else { return false }
            let lines = FilteredLines(start: band, count: lineCount, width: width, pixelSize: pixelSize)
            let rows = pixels + first * rowSize
            guard lines.restore(under: first == 0 ? rowAbove : rows - rowSize, into: rows) else { return false }
        }
        rowAbove.copyMemory(from: pixels + (count - 1) * rowSize, byteCount: rowSize)
        rowsLeft -= count
        // Reaching the end is what checks the stream's checksum.
        return rowsLeft > 0 || inflate(1, from: stream, into: band) == 0
    }

    /// Nil unless every chunk is intact, and none has a say in the pixels.
    private static func pixelData(in file: [UInt8]) -> [Range<Int>]? {
        var places: [Range<Int>] = []
        var isPastPixels = false
        for chunk in PNGChunk.all(in: file) {
            guard chunk.isIntact else { return nil }
            switch chunk.type {
            case "IEND": return places
            case "tRNS": return nil
            case "IDAT" where !isPastPixels: places.append(chunk.data.indices)
            case _ where places.isEmpty: break
            case "tEXt", "zTXt", "iTXt", "tIME", "eXIf": isPastPixels = true
            default: return nil
            }
        }
        return nil
    }

    /// Inflates until the band has `count` bytes or the stream ends, and returns how many it has. Nil if it is damaged.
    private func inflate(_ count: Int, from stream: Stream, into band: UnsafeMutableRawPointer) -> Int? {
        stream.pointee.next_out = band.assumingMemoryBound(to: UInt8.self)
        stream.pointee.avail_out = UInt32(count)
        while true {
            guard isal_inflate(stream) == ISAL_DECOMP_OK else { return nil }
            if stream.pointee.avail_out == 0 || stream.pointee.block_state == ISAL_BLOCK_FINISH { break }
            guard stream.pointee.avail_in == 0, let next = compressed.popFirst() else { return nil }
            stream.pointee.next_in = UnsafeMutablePointer(
                mutating: file.buffer.baseAddress?.advanced(by: next.lowerBound))
            stream.pointee.avail_in = UInt32(next.count)
        }
        return count - Int(stream.pointee.avail_out)
    }
}
