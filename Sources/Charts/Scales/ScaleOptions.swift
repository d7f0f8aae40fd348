import Foundation

/// The values that a scale covers: a closed range, an array, or `.automatic`.
public protocol ScaleDomain {
    /// Not for use outside the library.
    var _domain: _ScaleDomain { get }
}

/// Not for use outside the library.
public struct _ScaleDomain {
    /// Categories, or the two ends of a range. Nil leaves them to the data.
    let values: [Datum]?
    var includesZero: Bool?
    var isReversed = false

    static var automatic: Self { Self(values: nil) }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
    public var _domain: _ScaleDomain { _ScaleDomain(values: [lowerBound.datum, upperBound.datum]) }
}

extension Array: ScaleDomain where Element: Plottable {
    public var _domain: _ScaleDomain { _ScaleDomain(values: map(\.datum)) }
}

/// A domain that is found from the data.
public struct AutomaticScaleDomain: ScaleDomain {
    public let _domain: _ScaleDomain
}

extension ScaleDomain where Self == AutomaticScaleDomain {
    public static var automatic: AutomaticScaleDomain { automatic() }

    /// A linear scale of numbers includes zero unless it is told not to.
    public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> AutomaticScaleDomain {
        Self(_domain: _ScaleDomain(values: nil, includesZero: includesZero, isReversed: reversed ?? false))
    }
}

/// The part of the plot that a scale uses: a closed range of points, or `.plotDimension`.
public protocol PositionScaleRange {
    /// Not for use outside the library.
    func _ends(in length: CGFloat) -> (start: CGFloat, end: CGFloat)
}

extension ClosedRange: PositionScaleRange where Bound: BinaryFloatingPoint {
    public func _ends(in length: CGFloat) -> (start: CGFloat, end: CGFloat) {
        (CGFloat(lowerBound), CGFloat(upperBound))
    }
}

public struct PlotDimensionScaleRange: PositionScaleRange {
    fileprivate let startPadding: CGFloat
    fileprivate let endPadding: CGFloat

    public func _ends(in length: CGFloat) -> (start: CGFloat, end: CGFloat) { (startPadding, length - endPadding) }
}

extension PositionScaleRange where Self == PlotDimensionScaleRange {
    public static var plotDimension: PlotDimensionScaleRange { plotDimension(padding: 0) }

    public static func plotDimension(padding: CGFloat) -> PlotDimensionScaleRange {
        plotDimension(startPadding: padding, endPadding: padding)
    }

    public static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> PlotDimensionScaleRange {
        Self(startPadding: startPadding.isFinite ? startPadding : 0, endPadding: endPadding.isFinite ? endPadding : 0)
    }
}

/// How a scale spaces its values.
public struct ScaleType: Hashable, Sendable {
    private enum Kind: Hashable {
        case linear, category, log
        case power(Double)
        case symmetricLog(slope: Double)
    }

    public static let linear = Self(kind: .linear)
    public static let date = Self(kind: .linear)
    /// Each value gets a band, even if it is a number or a date.
    public static let category = Self(kind: .category)
    /// Zero and negative values are left out.
    public static let log = Self(kind: .log)
    public static let squareRoot = power(exponent: 0.5)
    public static let symmetricLog = symmetricLog(slopeAtZero: 1)

    private let kind: Kind

    /// An exponent that is not positive gives a linear scale.
    public static func power(exponent: Double) -> Self {
        exponent > 0 && exponent.isFinite ? Self(kind: .power(exponent)) : .linear
    }

    public static func symmetricLog(slopeAtZero: Double) -> Self {
        slopeAtZero > 0 && slopeAtZero.isFinite ? Self(kind: .symmetricLog(slope: slopeAtZero)) : .linear
    }

    var isSymmetricLog: Bool { if case .symmetricLog = kind { true } else { false } }

    /// To numbers that are evenly spaced.
    func transform(_ value: Double) -> Double {
        switch kind {
        case .linear, .category: value
        case .log: value > 0 ? log10(value) : .nan
        case .power(let exponent): copysign(pow(abs(value), exponent), value)
        case .symmetricLog(let slope): copysign(log1p(abs(value) * slope), value)
        }
    }

    func invert(_ value: Double) -> Double {
        switch kind {
        case .linear, .category: value
        case .log: pow(10, value)
        case .power(let exponent): copysign(pow(abs(value), 1 / exponent), value)
        case .symmetricLog(let slope): copysign(expm1(abs(value)) / slope, value)
        }
    }
}
