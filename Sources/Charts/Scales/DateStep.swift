import CausticSupport
import Foundation

/// A whole number of one of a calendar's units.
struct DateStep {
    private static let roundSteps: [DateStep] = {
        let counts: [(Calendar.Component, [Int])] = [
            (.second, [1, 2, 5, 15, 30]), (.minute, [1, 2, 5, 15, 30]), (.hour, [1, 2, 3, 6, 12]), (.day, [1, 2]),
            (.weekOfYear, [1, 2]), (.month, [1, 2, 3, 6]), (.year, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]),
        ]
        return counts.flatMap { unit, counts in counts.map { DateStep(unit, $0) } }
    }()

    let unit: Calendar.Component
    let count: Int

    /// On average. It is NaN for a component that is no length of time.
    var seconds: Double {
        let day = 86400.0
        let each: Double =
            switch unit {
            case .second: 1
            case .minute: 60
            case .hour: 3600
            case .day: day
            case .weekOfYear: 7 * day
            case .month: 30.436875 * day
            case .year: 365.2425 * day
            default: .nan
            }
        return each * Double(count)
    }

    init(_ unit: Calendar.Component, _ count: Int) {
        let count = min(count, 1_000_000)
        self.unit =
            switch unit {
            case .weekday, .weekdayOrdinal, .dayOfYear: .day
            case .weekOfMonth: .weekOfYear
            case .quarter: .month
            case .yearForWeekOfYear: .year
            default: unit
            }
        self.count = unit == .quarter ? 3 * max(count, 0) : count
    }

    /// The round step that gives the nearest to `count` ticks.
    init(dividing extent: Band, count: Int, atLeast shortest: Double) {
        let wanted = extent.length / Double(count.clamped(to: 1...ChartLimits.ticks / 4))
        let allowed = Self.roundSteps.filter { !($0.seconds < shortest) }
        self = allowed.min { abs(log($0.seconds / wanted)) < abs(log($1.seconds / wanted)) } ?? Self(.year, 1000)
    }

    /// In seconds, from the start of the unit that the extent starts in, to the first at or past its end. Round ticks
    /// are multiples of the step, such as 6:00 and 12:00.
    func ticks(covering extent: Band, in calendar: Calendar, areRound: Bool = false) throws -> [Double] {
        guard seconds > 0 else { throw CausticError(.failure, "an axis cannot have a stride of \(count) × \(unit)") }
        guard extent.length / seconds <= Double(ChartLimits.ticks) else { throw ChartLimits.tooManyTicks }
        var start = calendar.period(of: unit, around: Date(timeIntervalSinceReferenceDate: extent.lower)).start
        if areRound, unit != .day, unit != .weekOfYear {
            let ordinal = calendar.component(unit, from: start) - (unit == .month ? 1 : 0)
            start = calendar.date(byAdding: unit, value: -(ordinal % count), to: start) ?? start
        }
        var ticks = [start.timeIntervalSinceReferenceDate]
        while let last = ticks.last, last < extent.upper,
            let next = calendar.date(byAdding: unit, value: ticks.count * count, to: start),
            next.timeIntervalSinceReferenceDate > last
        {
            ticks.append(next.timeIntervalSinceReferenceDate)
        }
        return ticks
    }
}
