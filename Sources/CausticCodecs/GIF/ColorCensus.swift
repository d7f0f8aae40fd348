import CausticImage

/// Counts the colours of any number of frames, in a fixed space: a cell for each 4×4×4 colours.
struct ColorCensus: Sendable {
    struct Cell {
        var count = 0
        /// If one colour has most of the cell's pixels, it is this one, and it has at least `lead` of them.
        var colour: UInt32 = 0
        var lead = 0
    }

    static let cellCount = 1 << 18

    private(set) var cells = [Cell](repeating: Cell(), count: cellCount)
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

extension ColorCensus.Cell {
    /// Boyer and Moore's majority vote.
    @inline(__always)
    fileprivate mutating func add(_ new: UInt32) {
        count &+= 1
        colour = lead == 0 ? new : colour
        lead &+= colour == new ? 1 : -1
    }
}

/// Numbers colours as they come, up to the 256 that a GIF's frame can have.
struct ExactPalette {
    private(set) var colours: [UInt32] = []
    private(set) var hasOverflowed = false
    /// By a colour's low bits, a guess at its number.
    private var guesses = [UInt8](repeating: 0, count: 4093)

    @inline(__always)
    mutating func index(of colour: UInt32) -> UInt8 {
        let slot = Int(colour % 4093)
        if colours.isEmpty || colours[Int(guesses[slot])] != colour { guesses[slot] = find(colour) }
        return guesses[slot]
    }

    private mutating func find(_ colour: UInt32) -> UInt8 {
        if let index = colours.firstIndex(of: colour) { return UInt8(index) }
        hasOverflowed = colours.count == 256
        if !hasOverflowed { colours.append(colour) }
        return UInt8(colours.count - 1)
    }
}
