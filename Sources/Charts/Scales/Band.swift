/// A stretch of an axis's coordinates. Those are numbers, a date's seconds, or the indices of categories.
struct Band {
    static let missing = Band(at: .nan)

    var lower: Double
    var upper: Double

    var middle: Double { (lower + upper) / 2 }
    var length: Double { upper - lower }
    var isFinite: Bool { lower.isFinite && upper.isFinite }

    init(_ first: Double, _ second: Double) {
        lower = second < first ? second : first
        upper = second < first ? first : second
    }

    init(at coordinate: Double) { self.init(coordinate, coordinate) }

    /// It allows for rounding errors at the ends.
    func contains(_ coordinate: Double) -> Bool {
        coordinate >= lower - length * 1e-9 && coordinate <= upper + length * 1e-9
    }

    /// A band that is not finite holds nothing yet.
    mutating func include(_ coordinate: Double) {
        guard coordinate.isFinite else { return }
        self = isFinite ? Band(min(lower, coordinate), max(upper, coordinate)) : Band(at: coordinate)
    }

    /// The same, unless it is too short to be divided.
    func widened(by least: Double) -> Band {
        let size = max(abs(lower), abs(upper))
        guard length <= max(size * 1e-12, 1e-290) else { return self }
        let margin = max(least, size * 1e-6)
        return Band(lower == 0 ? 0 : lower - margin, upper + margin)
    }
}
