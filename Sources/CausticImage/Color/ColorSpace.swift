/// What a file's red, green and blue mean, where it says so in numbers and not in an ICC profile.
package struct ColorSpace: Hashable, Sendable {
    package static let sRGB = ColorSpace(primaries: .sRGB, curve: .sRGB)
    package static let adobeRGB = ColorSpace(primaries: .adobeRGB, curve: .power(563.0 / 256))

    package var primaries: Primaries
    package var curve: TransferCurve
    /// Whether black is 16 and white 235, as in video.
    package var isNarrowRange: Bool

    package var isSRGB: Bool { primaries.areSRGB && curve == .sRGB && !isNarrowRange }

    package init(primaries: Primaries, curve: TransferCurve, isNarrowRange: Bool = false) {
        self.primaries = primaries
        self.curve = curve
        self.isNarrowRange = isNarrowRange
    }
}

extension ColorSpace {
    /// The gamma is the power that turns light into values. With sRGB's primaries, about 1/2.2 is how files spell sRGB.
    package init?(gamma: Double?, primaries: Primaries?) {
        let primaries = primaries ?? .sRGB
        guard primaries.areValid, (0.01...100).contains(gamma ?? 1) else { return nil }
        guard let gamma, !primaries.areSRGB || abs(gamma - 1 / 2.2) > 0.01 else {
            self.init(primaries: primaries, curve: .sRGB)
            return
        }
        self.init(primaries: primaries, curve: .power(1 / gamma))
    }
}
