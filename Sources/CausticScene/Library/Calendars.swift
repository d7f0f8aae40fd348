import CausticSupport
import CausticViews
import Foundation

extension Library {
    @Bindings static var calendars: [BuiltIn] {
        function("Calendar.current") { Calendar.standard }
        function("Calendar(identifier:)") { (_: Calendar.Identifier) in Calendar.standard }
        constants(of: Calendar.Identifier.self, ["gregorian": .gregorian])
        fields(["firstWeekday": \Calendar.checkedFirstWeekday])
        fields(["timeZone": \Calendar.timeZone])
        fields(["locale": \Calendar.locale])
        properties([
            "weekdaySymbols": \Calendar.weekdaySymbols, "shortWeekdaySymbols": \.shortWeekdaySymbols,
            "veryShortWeekdaySymbols": \.veryShortWeekdaySymbols,
            "monthSymbols": \.monthSymbols, "shortMonthSymbols": \.shortMonthSymbols,
        ])
        member("component(_:from:)") { (calendar: Calendar, part: Calendar.Component, date: Date) in
            calendar.component(part, from: date)
        }
        member("startOfDay(for:)") { (calendar: Calendar, date: Date) in calendar.startOfDay(for: date) }
        member("isDate(_:inSameDayAs:)") { (calendar: Calendar, date: Date, other: Date) in
            calendar.isDate(date, inSameDayAs: other)
        }
        member("isDateInWeekend(_:)") { (calendar: Calendar, date: Date) in calendar.isDateInWeekend(date) }
        member("date(byAdding:value:to:)") {
            (calendar: Calendar, part: Calendar.Component, count: DatePart, date: Date) in
            try calendar.date(byAdding: part, value: count.value, to: date)?.checked()
        }
        member("date(byAdding:to:)") { (calendar: Calendar, parts: DateComponents, date: Date) in
            try calendar.date(byAdding: parts, to: date)?.checked()
        }
        member("date(from:)") { (calendar: Calendar, parts: DateComponents) in try calendar.date(from: parts)?.checked()
        }
        member("dateComponents(_:from:)") { (calendar: Calendar, parts: [Calendar.Component], date: Date) in
            calendar.dateComponents(Set(parts), from: date)
        }
        member("dateComponents(_:from:to:)") {
            (calendar: Calendar, parts: [Calendar.Component], start: Date, end: Date) in
            calendar.dateComponents(Set(parts), from: start, to: end)
        }
        member("range(of:in:for:)") {
            (calendar: Calendar, part: Calendar.Component, whole: Calendar.Component, date: Date) in
            calendar.range(of: part, in: whole, for: date).map {
                Value.range(Interval(lower: .int($0.lowerBound), upper: .int($0.upperBound), isClosed: false))
            }
        }
        constants(
            of: Calendar.Component.self,
            [
                "year": .year, "month": .month, "day": .day, "hour": .hour, "minute": .minute, "second": .second,
                "nanosecond": .nanosecond, "weekday": .weekday, "weekOfYear": .weekOfYear,
            ])

        function("DateComponents(year:month:day:hour:minute:second:)") {
            (year: DatePart?, month: DatePart?, day: DatePart?, hour: DatePart?, minute: DatePart?, second: DatePart?)
            in
            DateComponents(
                year: year?.value, month: month?.value, day: day?.value, hour: hour?.value, minute: minute?.value,
                second: second?.value)
        }
        fields([
            "year": \DateComponents[part: .year], "month": \.[part: .month], "day": \.[part: .day],
            "hour": \.[part: .hour], "minute": \.[part: .minute], "second": \.[part: .second],
            "weekday": \.[part: .weekday],
        ])
    }
}

/// Calendars overflow on large numbers.
private struct DatePart: Bridged {
    static let sceneName = "Int"

    let value: Int
    var sceneValue: Value { .int(value) }

    init(_ value: Int) { self.value = value }

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard let integer = try Int(value, in: interpreter) else { return nil }
        guard integer.magnitude <= 100_000_000 else {
            throw CausticError("\(integer) is too large for a part of a date")
        }
        self.init(integer)
    }
}

extension DateComponents {
    fileprivate subscript(part part: Calendar.Component) -> DatePart? {
        get { value(for: part).map(DatePart.init) }
        set { setValue(newValue?.value, for: part) }
    }
}

extension Calendar {
    fileprivate var checkedFirstWeekday: Int {
        get { firstWeekday }
        set { firstWeekday = min(max(newValue, 1), 7) }
    }
}
