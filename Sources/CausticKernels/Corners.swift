import CLanes

/// The four texels around each lane's position.
struct Corners<Format: Texels> {
    let lowerLeft: Format, lowerRight: Format, upperLeft: Format, upperRight: Format

    @inline(__always)
    func blended(across: Floats, up: Floats) -> Colors {
        let lower = Format.blend(lowerLeft.colors, lowerRight.colors, by: across)
        return Format.blend(lower, Format.blend(upperLeft.colors, upperRight.colors, by: across), by: up)
    }
}

extension Corners<Unorm8Texels> {
    @inline(__always)
    init(consecutiveAt lower: UnsafeRawPointer, _ upper: UnsafeRawPointer) {
        self.init(
            lowerLeft: .init(consecutiveAt: lower), lowerRight: .init(consecutiveAt: lower + 4),
            upperLeft: .init(consecutiveAt: upper), upperRight: .init(consecutiveAt: upper + 4))
    }

    @inline(__always)
    func permuted(by lanes: Ints) -> Self {
        Self(
            lowerLeft: .init(words: lanes_permute(lowerLeft.words, lanes)),
            lowerRight: .init(words: lanes_permute(lowerRight.words, lanes)),
            upperLeft: .init(words: lanes_permute(upperLeft.words, lanes)),
            upperRight: .init(words: lanes_permute(upperRight.words, lanes)))
    }

    /// The lower two alone.
    @inline(__always)
    func blended(across: Ints) -> Colors {
        let row = Row(lowerLeft.words, lowerRight.words, weights: (16384 &- across &<< 6) | across &<< 22)
        return Colors(red: row.red.floats, green: row.green.floats, blue: row.blue.floats, alpha: row.alpha.floats)
            .map { $0 * (1 / (255 * 16384)) }
    }

    /// Takes weights in 256ths. The four that come of them add up to exactly 2¹⁴, so a flat colour stays as it is.
    @inline(__always)
    func blended(across: Ints, up: Ints) -> Colors {
        let upperRightWeight = lanes_dot_halves(across, up) &>> 2
        let lowerRightWeight = across &<< 6 &- upperRightWeight
        let upperLeftWeight = up &<< 6 &- upperRightWeight
        let lowerLeftWeight = (16384 &- up &<< 6) &- lowerRightWeight
        let lower = Row(lowerLeft.words, lowerRight.words, weights: lowerLeftWeight | lowerRightWeight &<< 16)
        let upper = Row(upperLeft.words, upperRight.words, weights: upperLeftWeight | upperRightWeight &<< 16)
        return Colors(
            red: (lower.red &+ upper.red).floats, green: (lower.green &+ upper.green).floats,
            blue: (lower.blue &+ upper.blue).floats, alpha: (lower.alpha &+ upper.alpha).floats
        ).map { $0 * (1 / (255 * 16384)) }
    }

    /// Two neighbours' channels side by side in the halves of each lane, where one instruction weighs both.
    private struct Row {
        private let redAndGreen: Ints, blueAndAlpha: Ints, weights: Ints

        @inline(__always)
        init(_ left: Ints, _ right: Ints, weights: Ints) {
            redAndGreen = lanes_blend_halves(left, right &<< 16)
            blueAndAlpha = lanes_blend_halves(left.shiftedRight(by: 16), right)
            self.weights = weights
        }

        @inline(__always) var red: Ints { lanes_dot_halves(redAndGreen & 0x00ff_00ff, weights) }
        @inline(__always) var green: Ints { lanes_dot_halves(redAndGreen &>> 8 & 0x00ff_00ff, weights) }
        @inline(__always) var blue: Ints { lanes_dot_halves(blueAndAlpha & 0x00ff_00ff, weights) }
        @inline(__always) var alpha: Ints { lanes_dot_halves(blueAndAlpha &>> 8 & 0x00ff_00ff, weights) }
    }
}
