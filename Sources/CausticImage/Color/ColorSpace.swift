/// What a file's red, green and blue mean, where it says so in numbers and not in an ICC profile.
struct ColorSpace: Equatable, Sendable {
    static let sRGB = ColorSpace(primaries: .sRGB, curve: .sRGB)
    static let adobeRGB = ColorSpace(primaries: .adobeRGB, curve: .power(563.0 / 256))

    var primaries: Primaries
    var curve: TransferCurve
    /// Whether black is 16 and white 235, as in video.
    var isNarrowRange = false

    var isSRGB: Bool { primaries.areSRGB && curve == .sRGB && !isNarrowRange }
}

extension ColorSpace {
    /// The gamma is the power that turns light into values. With sRGB's primaries, about 1/2.2 is how files spell sRGB.
    init?(gamma: Double?, primaries: Primaries?) {
        let primaries = primaries ?? .sRGB
        guard primaries.toSRGB != nil, (0.01...100).contains(gamma ?? 1) else { return nil }
        guard let gamma, !primaries.areSRGB || abs(gamma - 1 / 2.2) > 0.01 else {
            self.init(primaries: primaries, curve: .sRGB)
            return
        }
        self.init(primaries: primaries, curve: .power(1 / gamma))
    }
}
