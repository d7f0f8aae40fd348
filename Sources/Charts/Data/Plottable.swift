import Foundation

/// A type whose values a chart can show: a number, a date or a string, or anything that converts to one.
public protocol Plottable {
    associatedtype PrimitivePlottable: PrimitivePlottableProtocol

    var primitivePlottable: PrimitivePlottable { get }

    init?(primitivePlottable: PrimitivePlottable)
}

/// The numbers, `Date` and `String`.
public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {
    // These are not for use outside the library.
    var _datum: _Datum { get }
    static func _value(of datum: _Datum) -> Self?
}

package typealias Datum = _Datum

/// A plotted value without its type. It is not for use outside the library.
public enum _Datum: Hashable, Sendable {
    case number(Double)
    case date(Date)
    case category(String)

    /// Larger numbers are left out, so that sums and differences stay finite.
    private static let largestNumber = 1e300

    /// A number, or a date's seconds. It is NaN for a category, and for what cannot be plotted.
    var magnitude: Double {
        switch self {
        case .number(let number): abs(number) <= Self.largestNumber ? number : .nan
        case .date(let date): date.isPlottable ? date.timeIntervalSinceReferenceDate : .nan
        case .category: .nan
        }
    }

    var isNumber: Bool { if case .number = self { true } else { false } }
    var isCategory: Bool { if case .category = self { true } else { false } }
    var isMissing: Bool { !isCategory && magnitude.isNaN }
}

extension Date {
    /// A calendar cannot count far beyond these.
    var isPlottable: Bool { self >= .distantPast && self <= .distantFuture && !timeIntervalSinceReferenceDate.isNaN }
}

extension Plottable {
    package var datum: Datum { primitivePlottable._datum }

    package init?(datum: Datum) {
        guard let primitive = PrimitivePlottable._value(of: datum) else { return nil }
        self.init(primitivePlottable: primitive)
    }
}

extension Plottable where Self: RawRepresentable, RawValue: PrimitivePlottableProtocol {
    public var primitivePlottable: RawValue { rawValue }

    public init?(primitivePlottable: RawValue) { self.init(rawValue: primitivePlottable) }
}

extension PrimitivePlottableProtocol {
    public var primitivePlottable: Self { self }

    public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension PrimitivePlottableProtocol where Self: BinaryInteger {
    public var _datum: _Datum { .number(Double(self)) }

    public static func _value(of datum: _Datum) -> Self? {
        datum.isNumber ? Self(exactly: datum.magnitude.rounded(.towardZero)) : nil
    }
}

extension PrimitivePlottableProtocol where Self: BinaryFloatingPoint {
    public var _datum: _Datum { .number(Double(self)) }

    public static func _value(of datum: _Datum) -> Self? { datum.isNumber ? Self(datum.magnitude) : nil }
}

extension Int: PrimitivePlottableProtocol {}
extension Int8: PrimitivePlottableProtocol {}
extension Int16: PrimitivePlottableProtocol {}
extension Int32: PrimitivePlottableProtocol {}
extension Int64: PrimitivePlottableProtocol {}
extension UInt: PrimitivePlottableProtocol {}
extension UInt8: PrimitivePlottableProtocol {}
extension UInt16: PrimitivePlottableProtocol {}
extension UInt32: PrimitivePlottableProtocol {}
extension UInt64: PrimitivePlottableProtocol {}
extension Float: PrimitivePlottableProtocol {}
extension Double: PrimitivePlottableProtocol {}
extension CGFloat: PrimitivePlottableProtocol {}

extension Decimal: PrimitivePlottableProtocol {
    public var _datum: _Datum { .number(Double(description) ?? .nan) }

    public static func _value(of datum: _Datum) -> Decimal? {
        datum.isNumber ? Decimal(string: String(datum.magnitude)) : nil
    }
}

extension Date: PrimitivePlottableProtocol {
    public var _datum: _Datum { .date(self) }

    public static func _value(of datum: _Datum) -> Date? { if case .date(let date) = datum { date } else { nil } }
}

extension String: PrimitivePlottableProtocol {
    public var _datum: _Datum { .category(self) }

    public static func _value(of datum: _Datum) -> String? {
        if case .category(let name) = datum { name } else { nil }
    }
}
