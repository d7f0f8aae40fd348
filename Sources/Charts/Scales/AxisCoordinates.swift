import CausticSupport
import CausticViews
import Foundation

/// Turns the values along one axis into coordinates. Category `n` has the band from `n` to `n + 1`.
struct AxisCoordinates {
    enum Kind: String {
        case number = "numbers"
        case date = "dates"
        case category = "categories"
    }

    let axis: Axis
    let calendar: Calendar
    /// Nil while the axis has no values.
    private(set) var kind: Kind?
    private(set) var categories = DistinctValues<Datum>()
    /// That of the dates, if they have one.
    private(set) var unit: Calendar.Component?
    /// Whether any number is not whole, or any date is not at midnight.
    private(set) var hasFractions = false
    private let type: ScaleType
    private var takesNewCategories = true

    var isCategorical: Bool { kind == .category }

    init(_ axis: Axis, settings: AxisSettings, calendar: Calendar) throws {
        self.axis = axis
        self.calendar = calendar
        type = settings.type
        guard let values = settings.domain.values, !values.isEmpty else { return }
        for value in values { try register(.single(value)) }
        takesNewCategories = false
    }

    mutating func register(_ value: PlotValue) throws {
        let datum = value.datum
        // A missing number may stand for a missing value of any kind.
        guard !datum.isMissing else { return }
        let new = kind(of: datum)
        if let kind, kind != new {
            let name = axis == .horizontal ? "x" : "y"
            throw CausticError(.failure, "the chart's \(name) axis has both \(kind.rawValue) and \(new.rawValue)")
        }
        kind = new
        if new == .category, takesNewCategories { categories.insert(datum) }
        if new == .number, datum.magnitude != datum.magnitude.rounded() { hasFractions = true }
        if case .date(let date) = datum, !hasFractions { hasFractions = calendar.startOfDay(for: date) != date }
        if case .period(_, let component, _) = value { unit = unit ?? component }
    }

    /// It is missing if the value has no place on the axis.
    func band(of value: PlotValue) -> Band {
        guard kind == kind(of: value.datum), !value.datum.isMissing else { return .missing }
        if isCategorical {
            return categories.index(of: value.datum).map { Band(Double($0), Double($0 + 1)) } ?? .missing
        }
        switch value {
        case .single(let datum): return Band(at: datum.magnitude)
        case .range(let start, let end): return Band(start.magnitude, end.magnitude)
        case .period(let date, let unit, let own):
            let period = (own ?? calendar).period(of: unit, around: date)
            return Band(period.start.timeIntervalSinceReferenceDate, period.end.timeIntervalSinceReferenceDate)
        }
    }

    func datum(at coordinate: Double) -> Datum? {
        guard coordinate.isFinite, let kind else { return nil }
        switch kind {
        case .number: return .number(coordinate)
        case .date: return .date(Date(timeIntervalSinceReferenceDate: coordinate))
        case .category:
            return (0..<Double(categories.count)).contains(coordinate) ? categories.values[Int(coordinate)] : nil
        }
    }

    private func kind(of datum: Datum) -> Kind {
        datum.isCategory || type == .category ? .category : datum.isNumber ? .number : .date
    }
}

extension Calendar {
    /// The day, month or other unit that the date is in.
    func period(of unit: Component, around date: Date) -> DateInterval {
        dateInterval(of: unit, for: date) ?? DateInterval(start: date, duration: 0)
    }
}

extension EnvironmentValues {
    var zonedCalendar: Calendar {
        var zoned = calendar
        if zoned.timeZone != timeZone { zoned.timeZone = timeZone }
        return zoned
    }
}
