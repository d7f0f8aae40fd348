/// Numbers colours as they come, up to the 256 that a palette can have.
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
