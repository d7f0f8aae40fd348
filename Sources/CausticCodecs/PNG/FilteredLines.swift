import CPixel

/// Lines of an 8-bit PNG as they are inflated: a byte that names a filter, and what that filter left unpredicted.
///
/// A pixel needs those to its left and above it. So four rows are restored abreast, each a pixel behind the last.
struct FilteredLines {
    private typealias Pixels = SIMD4<UInt32>

    static let abreast = Pixels.scalarCount

    let start: UnsafeRawPointer
    let count: Int
    let width: Int
    /// Three bytes or four. Four are read regardless, so the lines need `Memory.slack` after them.
    let pixelSize: Int

    private var lineSize: Int { 1 + width * pixelSize }

    /// Writes rows of RGBA that follow the row `above`. Returns false if a filter is unknown.
    func restore(under above: UnsafeRawPointer, into rows: UnsafeMutableRawPointer) -> Bool {
        guard (0..<count).allSatisfy({ filter(of: $0) <= 4 }) else { return false }
        for y in stride(from: 0, to: count, by: Self.abreast) {
            let row = rows + y * width * 4
            restore(
                y..<min(count, y + Self.abreast), under: y == 0 ? above : UnsafeRawPointer(row - width * 4), into: row)
        }
        return true
    }

    private func filter(of line: Int) -> UInt8 { start.load(fromByteOffset: line * lineSize, as: UInt8.self) }

    private func restore(_ lines: Range<Int>, under top: UnsafeRawPointer, into rows: UnsafeMutableRawPointer) {
        let (width, pixelSize, lineSize) = (width, pixelSize, lineSize)
        let source = start + lines.lowerBound * lineSize + 1
        let opacity = UInt32(pixelSize == 3 ? 0xff00_0000 : 0).littleEndian
        var (filters, left, corner) = (Pixels.zero, Pixels.zero, Pixels.zero)
        for (lane, line) in lines.enumerated() { filters[lane] = UInt32(filter(of: line)) * 0x0101_0101 }

        // A lane that has not reached its row yet gets zeros, which is what PNG has left of the first pixel.
        @inline(__always)
        func advance(to step: Int, isInside: (_ lane: Int) -> Bool) {
            var differences = Pixels.zero
            for lane in 0..<Self.abreast where isInside(lane) {
                let offset = lane &* lineSize &+ (step &- lane) &* pixelSize
                differences[lane] = source.loadUnaligned(fromByteOffset: offset, as: UInt32.self)
            }
            let first = isInside(0) ? top.load(fromByteOffset: step &* 4, as: UInt32.self) : 0
            let above = Pixels(first, left.x, left.y, left.z)
            (left, corner) = (png_unfilter(filters, differences, left, above, corner), above)
            for lane in 0..<Self.abreast where isInside(lane) {
                rows.storeBytes(
                    of: left[lane] | opacity, toByteOffset: (lane &* width &+ step &- lane) &* 4, as: UInt32.self)
            }
        }
        for step in 0..<width + lines.count - 1 {
            if lines.count == Self.abreast, step >= Self.abreast - 1, step < width {
                advance(to: step) { _ in true }
            } else {
                advance(to: step) { $0 < lines.count && (0..<width).contains(step - $0) }
            }
        }
    }
}
