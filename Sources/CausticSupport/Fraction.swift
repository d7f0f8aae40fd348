package struct Fraction: Equatable, Sendable {
    package let numerator, denominator: Int

    /// The closest convergent of a positive number whose parts are within the limit: 30000/1001 for 29.97003.
    package init(nearest value: Double, limit: Int) {
        var (best, before, rest) = ((1, 0), (0, 1), min(max(value, 1 / Double(limit)), Double(limit)))
        while rest <= Double(limit) {
            let whole = Int(rest + 1e-9)
            let next = (whole * best.0 + before.0, whole * best.1 + before.1)
            guard max(next.0, next.1) <= limit else { break }
            (before, best, rest) = (best, next, 1 / max(rest - Double(whole), 0))
        }
        (numerator, denominator) = best.0 == 0 ? (1, limit) : best
    }
}

extension Double {
    /// Reads a positive number such as `30000/1001` or `4:3`.
    package static func ratio(_ text: String) -> Double? {
        let parts = text.split(omittingEmptySubsequences: false) { "/:".contains($0) }.map { Double($0) ?? .nan }
        guard parts.count == 2, parts.allSatisfy({ $0 > 0 && $0.isFinite }) else { return nil }
        return parts[0] / parts[1]
    }
}
