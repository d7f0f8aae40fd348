/// Numbers by their colours. It is asked for every pixel, which `Dictionary`'s keyed hash is too slow for.
struct ColorMap: Sendable {
    private struct Slot {
        var colour: UInt32 = 0
        /// Negative while the slot is free.
        var number: Int32 = -1
    }

    private var slots: [Slot]
    private let shift: Int
    /// Random, so that no picture can be made whose colours all collide. No result depends on it.
    private let multiplier = UInt64.random(in: 0 ... .max) | 1

    /// It must never be given more colours than this.
    init(capacity: Int) {
        shift = UInt64(max(2 * capacity, 4096) - 1).leadingZeroBitCount
        slots = Array(repeating: Slot(), count: 1 << (64 - shift))
    }

    @inline(__always)
    subscript(colour: UInt32) -> Int? {
        let number = slots[place(of: colour)].number
        return number < 0 ? nil : Int(number)
    }

    mutating func insert(_ number: Int, for colour: UInt32) {
        slots[place(of: colour)] = Slot(colour: colour, number: Int32(number))
    }

    @inline(__always)
    private func place(of colour: UInt32) -> Int {
        // One multiplication would leave the evenly spaced colours of a gradient in clumps.
        let mixed = UInt64(colour) &* multiplier
        var place = Int(truncatingIfNeeded: ((mixed ^ mixed >> 32) &* multiplier) &>> shift)
        while slots[place].number >= 0, slots[place].colour != colour { place = (place &+ 1) & (slots.count &- 1) }
        return place
    }
}
