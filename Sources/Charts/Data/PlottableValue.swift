import CausticViews
import Foundation

/// A value for a mark. Its label is for accessibility, and is not drawn.
public struct PlottableValue<Value: Plottable> {
    package let base: PlotValue

    package init(_ base: PlotValue) { self.base = base }

    public static func value(_ labelKey: LocalizedStringKey, _ value: Value) -> Self { Self(.single(value.datum)) }
    public static func value(_ label: Text, _ value: Value) -> Self { Self(.single(value.datum)) }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ value: Value) -> Self { Self(.single(value.datum)) }
}

extension PlottableValue where Value: Comparable {
    public static func value(_ labelKey: LocalizedStringKey, _ range: Range<Value>) -> Self { Self(range) }
    public static func value(_ label: Text, _ range: Range<Value>) -> Self { Self(range) }

    @_disfavoredOverload
    public static func value(_ label: some StringProtocol, _ range: Range<Value>) -> Self { Self(range) }

    private init(_ range: Range<Value>) { base = .range(range.lowerBound.datum, range.upperBound.datum) }
}

extension PlottableValue where Value == Date {
    /// The whole day, month or other unit that the date is in. The default calendar is the environment's.
    public static func value(
        _ labelKey: LocalizedStringKey, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> Self {
        Self(.period(date, unit, calendar))
    }

    public static func value(_ label: Text, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil) -> Self {
        Self(.period(date, unit, calendar))
    }

    @_disfavoredOverload
    public static func value(
        _ label: some StringProtocol, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> Self {
        Self(.period(date, unit, calendar))
    }
}

/// A `PlottableValue` without its type.
package enum PlotValue {
    case single(Datum)
    indirect case range(Datum, Datum)
    indirect case period(Date, Calendar.Component, Calendar?)

    var datum: Datum {
        switch self {
        case .single(let datum), .range(let datum, _): datum
        case .period(let date, _, _): .date(date)
        }
    }

    /// Whether a bar can have it for its length.
    var isQuantity: Bool { if case .single(.number) = self { true } else { false } }
}
