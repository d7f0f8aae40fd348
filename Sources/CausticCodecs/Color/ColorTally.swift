import CausticImage

/// Counts the pixels of some colours that are alike. A colour is a straight 8-bit pixel, and zero if it is clear.
struct ColorTally {
    private static let mostTallies = 1 << 16

    private(set) var count = 0
    /// If one colour has most of the pixels, it is this one, and it has at least `lead` of them.
    private(set) var colour: UInt32 = 0
    private(set) var lead = 0

    /// Boyer and Moore's majority vote.
    @inline(__always)
    mutating func add(_ new: UInt32) {
        count &+= 1
        colour = lead == 0 ? new : colour
        lead &+= colour == new ? 1 : -1
    }

    /// Colours are told apart by as many of their bits as keeps the tallies few.
    static func all(in pixels: Plane) -> [ColorTally] {
        let masks: [UInt32] = [0xffff_ffff, 0xfefe_fefe, 0xfcfc_fcfc, 0xf8f8_f8f8, 0xf0f0_f0f0]
        for mask in masks {
            if let tallies = all(in: pixels, mask: mask) { return tallies }
        }
        preconditionFailure("the last mask leaves no more colours than there are tallies")
    }

    /// Nil if there are too many.
    private static func all(in pixels: Plane, mask: UInt32) -> [ColorTally]? {
        var places = ColorMap(capacity: min(mostTallies, pixels.size.area))
        // Clear has the first to itself.
        var tallies = [ColorTally()]
        for y in 0..<pixels.height {
            let fits = pixels.withRow(y, as: UInt32.self) { row in
                for x in row.indices {
                    guard let place = row[x] == 0 ? 0 : places[row[x] & mask] else {
                        guard tallies.count <= mostTallies else { return false }
                        places.insert(tallies.count, for: row[x] & mask)
                        tallies.append(ColorTally(count: 1, colour: row[x], lead: 1))
                        continue
                    }
                    tallies[place].add(row[x])
                }
                return true
            }
            guard fits else { return nil }
        }
        return tallies.filter { $0.count > 0 }
    }
}
