import Foundation

public enum CGLineCap: Sendable {
    case butt, round, square
}

public enum CGLineJoin: Sendable {
    case miter, round, bevel
}

public struct StrokeStyle: Equatable, Sendable {
    static let maximumDashes: CGFloat = 1_000_000

    public var lineWidth: CGFloat
    public var lineCap: CGLineCap
    public var lineJoin: CGLineJoin
    public var miterLimit: CGFloat
    /// The lengths of dashes and gaps in turn.
    public var dash: [CGFloat]
    public var dashPhase: CGFloat

    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        self.lineWidth = lineWidth
        self.lineCap = lineCap
        self.lineJoin = lineJoin
        self.miterLimit = miterLimit
        self.dash = dash
        self.dashPhase = dashPhase
    }

    /// Whole pairs of dash and gap, and a phase within one period. Nil if the line is solid, as it is with a
    /// pattern that makes no sense.
    package var dashPattern: (lengths: [CGFloat], phase: CGFloat)? {
        let lengths = dash.count.isMultiple(of: 2) ? dash : dash + dash
        let period = lengths.reduce(0, +)
        guard period.isNormal, lengths.allSatisfy({ $0 >= 0 }) else { return nil }
        let phase = dashPhase.isFinite ? fmod(dashPhase, period) : 0
        return (lengths, phase < 0 ? phase + period : phase)
    }

    /// How far the stroke can stick out from its path.
    package var reach: CGFloat {
        let miter = lineJoin == .miter ? miterLimit.nonNegative.clamped(to: 1...100) : 1
        return lineWidth.nonNegative / 2 * max(miter, lineCap == .square ? 2.squareRoot() : 1)
    }
}

public struct FillStyle: Equatable, Sendable {
    /// Whether a place inside an even number of loops stays empty.
    public var isEOFilled: Bool
    public var isAntialiased: Bool

    public init(eoFill: Bool = false, antialiased: Bool = true) {
        isEOFilled = eoFill
        isAntialiased = antialiased
    }
}
