import CausticImage
import CausticSupport

/// One of a GIF's images, still compressed.
struct GIFImage: Sendable {
    static let empty = GIFImage(area: PixelRect(size: PixelSize(width: 0, height: 0)))

    private static let widestCode = 12

    var area: PixelRect
    var isInterlaced = false
    /// Red, green and blue in turn. For a file that has none, the specification advises black and then white.
    var palette: ArraySlice<UInt8> = [0, 0, 0, 255, 255, 255]
    var codeSize = 0
    var blocks: [ArraySlice<UInt8>] = []

    var isEmpty: Bool { area.size.area == 0 }

    /// One clear pixel if it is empty.
    func bitmap(clearIndex: Int?) throws -> Bitmap {
        guard !isEmpty else { return try Bitmap(clear: PixelSize(width: 1, height: 1)) }
        var colours = [SIMD4<UInt8>](repeating: [0, 0, 0, 255], count: 256)
        for (index, start) in stride(from: palette.startIndex, to: palette.endIndex, by: 3).enumerated() {
            colours[index] = SIMD4(palette[start], palette[start + 1], palette[start + 2], 255)
        }
        if let clearIndex { colours[clearIndex] = .zero }

        var indices = try Plane(uninitialized: area.size, bytesPerPixel: 1)
        try indices.withUnsafeMutablePixels { start, _ in
            try decompress(into: .init(start: start, count: area.size.area))
        }
        let pixels = try (isInterlaced ? deinterlaced(indices) : indices).map { [colours] (index: UInt8) in
            colours[Int(index)]
        }
        return Bitmap(pixels, format: Bitmap.Format(depth: .eight, alpha: .straight))
    }

    private func deinterlaced(_ lines: Plane) throws -> Plane {
        let passes: [(first: Int, step: Int)] = [(0, 8), (4, 8), (2, 4), (1, 2)]
        var rows = try Plane(uninitialized: lines.size, bytesPerPixel: 1)
        for (line, y) in passes.flatMap({ stride(from: $0.first, to: lines.height, by: $0.step) }).enumerated() {
            try rows.paste(lines.cropped(toRows: line..<line + 1), y: y)
        }
        return rows
    }

    /// LZW. Every string in its table has been written already, so an entry is only a place in the output.
    private func decompress(into output: UnsafeMutableRawBufferPointer) throws {
        guard (1..<Self.widestCode).contains(codeSize) else { throw GIFReader.failure("the data is damaged") }
        let clearCode = 1 << codeSize
        var input = BitReader(bytes: blocks.reduce(into: []) { $0 += $1 })
        var table = [Range<Int>](repeating: 0..<0, count: 1 << Self.widestCode)
        var nextCode = clearCode + 2
        var width = codeSize + 1
        var previous: Range<Int>?
        var written = 0
        while written < output.count {
            guard let code = input.read(width), code != clearCode + 1 else { break }
            guard code != clearCode else {
                nextCode = clearCode + 2
                width = codeSize + 1
                previous = nil
                continue
            }
            if let previous, nextCode < table.count {
                table[nextCode] = previous.lowerBound..<previous.upperBound + 1
                nextCode += 1
            }
            guard code < nextCode else { break }
            let start = written
            if code < clearCode {
                output[written] = UInt8(truncatingIfNeeded: code)
                written += 1
            } else {
                // Byte by byte, since the newest string ends with its own first byte.
                for source in table[code].prefix(output.count - written) {
                    output[written] = output[source]
                    written += 1
                }
            }
            previous = start..<written
            if nextCode >= 1 << width, width < Self.widestCode { width += 1 }
        }
        guard written == output.count else { throw GIFReader.failure("the data is damaged") }
    }
}

/// From the lowest bit of each byte.
private struct BitReader {
    let bytes: [UInt8]
    var position = 0
    var bits = 0
    var bitCount = 0

    /// Nil at the end.
    mutating func read(_ count: Int) -> Int? {
        while bitCount < count {
            guard position < bytes.count else { return nil }
            bits |= Int(bytes[position]) &<< bitCount
            position += 1
            bitCount += 8
        }
        let value = bits & (1 &<< count - 1)
        bits &>>= count
        bitCount -= count
        return value
    }
}
