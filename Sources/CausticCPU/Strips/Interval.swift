/// The numbers from one to another. If either is infinite, NaN is among them too.
struct Interval: Equatable {
    static let everything = Interval(-.infinity, .infinity)

    let lower: Double
    let upper: Double

    var isFinite: Bool { lower.isFinite && upper.isFinite }

    /// A little wider, for a result that the kernels only approximate.
    var padded: Interval {
        let margin = 1e-5 * max(abs(lower), abs(upper))
        return Interval(lower - margin, upper + margin)
    }

    var magnitude: Interval { Interval(max(lower, -upper, 0), max(upper, -lower)) }

    /// The least that holds all of these. With a NaN among them, nothing is known.
    init(_ numbers: Double...) {
        let isKnown = !numbers.contains(where: \.isNaN)
        lower = isKnown ? numbers.reduce(.infinity, min) : -.infinity
        upper = isKnown ? numbers.reduce(-.infinity, max) : .infinity
    }

    func union(_ other: Interval) -> Interval { Interval(lower, upper, other.lower, other.upper) }

    /// Takes a function that only rises, or only falls.
    func map(_ function: (Double) -> Double) -> Interval { Interval(function(lower), function(upper)) }

    /// Takes a function whose extremes are at the corners.
    func combined(with other: Interval, by function: (Double, Double) -> Double) -> Interval {
        Interval(
            function(lower, other.lower), function(lower, other.upper), function(upper, other.lower),
            function(upper, other.upper))
    }

    static func + (a: Interval, b: Interval) -> Interval { a.combined(with: b, by: +) }
    static func - (a: Interval, b: Interval) -> Interval { a.combined(with: b, by: -) }
    static func * (a: Interval, b: Interval) -> Interval { a.combined(with: b, by: *) }
    static func / (a: Interval, b: Interval) -> Interval {
        b.lower > 0 || b.upper < 0 ? a.combined(with: b, by: /) : .everything
    }
}
