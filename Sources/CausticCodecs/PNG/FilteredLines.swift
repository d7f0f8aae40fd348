import CPixel

/// Lines of an 8-bit PNG as they are inflated: a byte that names a filter, and what that filter left unpredicted.
struct FilteredLines {
    /// So many lines are restored at once.
    static let abreast = Int(png_rows_abreast)

    let start: UnsafeRawPointer
    let count: Int
    let width: Int
    /// Three bytes or four. Four are read regardless, so the lines need `Memory.slack` after them.
    let pixelSize: Int

    /// Writes rows of RGBA that follow the row `above`. Returns false if a filter is unknown.
    func restore(under above: UnsafeRawPointer, into rows: UnsafeMutableRawPointer) -> Bool {
        guard (0..<count).allSatisfy({ line($0).pointee <= 4 }) else { return false }
        for y in stride(from: 0, to: count, by: Self.abreast) {
            let lines = png_lines(
                start: line(y), count: min(Self.abreast, count - y), width: width, pixel_size: pixelSize)
            let row = rows.assumingMemoryBound(to: UInt32.self) + y * width
            png_restore(lines, y == 0 ? above.assumingMemoryBound(to: UInt32.self) : UnsafePointer(row - width), row)
        }
        return true
    }

    private func line(_ y: Int) -> UnsafePointer<UInt8> {
        start.assumingMemoryBound(to: UInt8.self) + y * (1 + width * pixelSize)
    }
}
