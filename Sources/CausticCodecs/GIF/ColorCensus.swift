import CausticImage

/// Counts the colours of any number of frames, in a fixed space: a cell for each 4×4×4 colours.
struct ColorCensus: Sendable {
    static let cellCount = 1 << 18

    private(set) var cells = [ColorTally](repeating: ColorTally(), count: cellCount)
    private(set) var hasAlpha = false
    /// In one frame, apart from clear. Counting stops past a palette's size.
    private var mostColours = 0

    /// Whether each frame could have a palette of all its colours.
    var fitsEveryFrame: Bool { mostColours <= (hasAlpha ? 255 : 256) }

    @inline(__always)
    static func cell(of colour: UInt32) -> Int {
        let (red, green, blue) = (colour >> 2 & 0x3f, colour >> 10 & 0x3f, colour >> 18 & 0x3f)
        return Int(red | green << 6 | blue << 12)
    }

    /// Takes pixels that are opaque or zero.
    mutating func count(_ frame: Bitmap) {
        hasAlpha = hasAlpha || frame.alpha != .opaque
        var own = ExactPalette()
        for y in 0..<frame.height {
            frame.plane.withRow(y, as: UInt32.self) { row in
                if fitsEveryFrame {
                    for x in row.indices where row[x] != 0 { _ = own.index(of: row[x]) }
                    mostColours = own.hasOverflowed ? .max : max(mostColours, own.colours.count)
                }
                var cells = cells.mutableSpan
                for x in row.indices where row[x] != 0 { cells[Self.cell(of: row[x])].add(row[x]) }
            }
        }
    }
}
