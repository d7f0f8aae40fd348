import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    /// What would read the machine's clock or its settings. A scene gives the same picture on every machine.
    static func dates(_ key: String) -> Routine? {
        switch key {
        case "Date.init()", "Date.now": { .native($0.runtime.now()) }
        case "UUID.init()": { .native($0.runtime.newIdentifier()) }
        case "Locale.current", "Locale.autoupdatingCurrent": { _ in .native(Locale.standard) }
        case "Locale.init(identifier:)":
            { call in
                // Its data may have to be loaded.
                try call.runtime.budget.spend(400)
                return .native(Locale(identifier: String(try call[0, String.self].prefix(100))))
            }
        case "TimeZone.current": { _ in .native(TimeZone.gmt) }
        case "TimeZone.init(identifier:)":
            { call in
                // Any other name would be taken for the path of a file.
                let name = try call[0, String.self]
                return try call.give(
                    TimeZone.knownTimeZoneIdentifiers.contains(name) || name == "UTC" ? TimeZone(identifier: name) : nil
                )
            }
        case "TimeZone.init(secondsFromGMT:)":
            { try $0.give(Int32(exactly: $0[0, Int.self]).flatMap { TimeZone(secondsFromGMT: Int($0)) }) }
        case "Calendar.current", "Calendar.autoupdatingCurrent": { _ in .native(Calendar.standard()) }
        case "Calendar.init(identifier:)": { .native(Calendar.standard(try $0[0, Calendar.Identifier.self])) }
        case "Calendar.firstWeekday=":
            { call in
                try call.changeReceiver(as: Calendar.self) { calendar, call in
                    calendar.firstWeekday = try call[0, Int.self].clamped(to: 1...7)
                    return .void
                }
            }
        case "Calendar.date(byAdding:value:to:)":
            { call in
                let count = try call[1, Int.self]
                try DateComponents(day: count).checkLimits()
                let calendar = try call.receiver(as: Calendar.self)
                return try call.give(
                    calendar.date(byAdding: call[0, Calendar.Component.self], value: count, to: call[2, Date.self]))
            }
        case "DateInterval.init(start:end:)":
            { call in
                let start = try call[0, Date.self]
                let end = try call[1, Date.self]
                guard start <= end else { throw CausticError("a DateInterval cannot end before it starts") }
                return .native(DateInterval(start: start, end: end))
            }
        case "DateFormatter.init()":
            { _ in
                let formatter = DateFormatter()
                formatter.locale = .standard
                formatter.timeZone = .gmt
                formatter.calendar = .standard()
                return .native(formatter)
            }
        case "Date.FormatStyle.init(date:time:)":
            { call in
                .native(
                    Date.FormatStyle(
                        date: try call[0, Date.FormatStyle.DateStyle?.self],
                        time: try call[1, Date.FormatStyle.TimeStyle?.self],
                        locale: .standard, calendar: .standard(), timeZone: .gmt))
            }
        default: nil
        }
    }
}

extension Locale {
    static var standard: Locale { EnvironmentValues().locale }
}

extension Calendar {
    fileprivate static func standard(_ identifier: Identifier = .gregorian) -> Calendar {
        var calendar = Calendar(identifier: identifier)
        calendar.timeZone = .gmt
        calendar.locale = .standard
        return calendar
    }
}
