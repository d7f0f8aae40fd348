import CausticSupport
import CausticViews
import Foundation

extension Library {
    private typealias Symbol = Date.FormatStyle.Symbol

    @Bindings static var dates: [BuiltIn] {
        for name in ["Date()", "Date.now"] {
            function(name) { (interpreter: Interpreter) in interpreter.now() }
        }
        function("Date(timeIntervalSince1970:)") { (seconds: Double) in
            try Date(timeIntervalSince1970: seconds).checked()
        }
        function("Date(timeIntervalSinceReferenceDate:)") { (seconds: Double) in
            try Date(timeIntervalSinceReferenceDate: seconds).checked()
        }
        properties([
            "timeIntervalSince1970": \Date.timeIntervalSince1970,
            "timeIntervalSinceReferenceDate": \.timeIntervalSinceReferenceDate,
        ])
        member("timeIntervalSince(_:)") { (date: Date, other: Date) in date.timeIntervalSince(other) }
        member("distance(to:)") { (date: Date, other: Date) in date.distance(to: other) }
        member("timeIntervalSinceNow") { (date: Date, interpreter: Interpreter) in
            date.timeIntervalSince(interpreter.now())
        }
        member("addingTimeInterval(_:)") { (date: Date, seconds: Double) in try (date + seconds).checked() }
        function("+(_:_:)") { (date: Date, seconds: Double) in try (date + seconds).checked() }
        function("-(_:_:)") { (date: Date, seconds: Double) in try (date - seconds).checked() }
        function("<(_:_:)") { (left: Date, right: Date) in left < right }

        function("Locale(identifier:)") { (identifier: String, interpreter: Interpreter) in
            try interpreter.budget.spend(Budget.locale)
            return Locale(identifier: String(identifier.prefix(100)))
        }
        function("Locale.current") { Locale.standard }
        member("identifier") { (locale: Locale) in locale.identifier }
        function("TimeZone(identifier:)") { (identifier: String) in
            TimeZone.knownTimeZoneIdentifiers.contains(identifier) || identifier == "UTC"
                ? TimeZone(identifier: identifier) : nil
        }
        function("TimeZone(secondsFromGMT:)") { (seconds: Int) in
            Int32(exactly: seconds).flatMap { TimeZone(secondsFromGMT: Int($0)) }
        }
        constants(of: TimeZone.self, ["gmt": .gmt, "current": .gmt])

        function("Text(_:style:)") { (date: Date, style: Text.DateStyle) in Text(date, style: style) }
        constants(of: Text.DateStyle.self, ["date": .date, "time": .time])
        member("formatted(_:)") { (date: Date, format: Date.FormatStyle) in format.format(date) }
        member("formatted(date:time:)") {
            (date: Date, day: Date.FormatStyle.DateStyle?, time: Date.FormatStyle.TimeStyle?) in
            Date.FormatStyle(standard: day ?? .numeric, time ?? .shortened).format(date)
        }
        function("Date.FormatStyle(date:time:)") {
            (day: Date.FormatStyle.DateStyle?, time: Date.FormatStyle.TimeStyle?) in
            Date.FormatStyle(standard: day, time)
        }
        function("Date.FormatStyle.dateTime") { Date.FormatStyle(standard: nil, nil) }
        member("year(_:)") { (format: Date.FormatStyle, style: Symbol.Year?) in format.year(style ?? .defaultDigits) }
        member("month(_:)") { (format: Date.FormatStyle, style: Symbol.Month?) in format.month(style ?? .abbreviated) }
        member("day(_:)") { (format: Date.FormatStyle, style: Symbol.Day?) in format.day(style ?? .defaultDigits) }
        member("weekday(_:)") { (format: Date.FormatStyle, style: Symbol.Weekday?) in
            format.weekday(style ?? .abbreviated)
        }
        member("hour()") { (format: Date.FormatStyle) in format.hour() }
        member("minute(_:)") { (format: Date.FormatStyle, style: Symbol.Minute?) in
            format.minute(style ?? .defaultDigits)
        }
        member("second()") { (format: Date.FormatStyle) in format.second() }
        member("locale(_:)") { (format: Date.FormatStyle, locale: Locale) in format.locale(locale) }
        constants(
            of: Date.FormatStyle.DateStyle.self,
            [
                "omitted": .omitted, "numeric": .numeric, "abbreviated": .abbreviated, "long": .long,
                "complete": .complete,
            ])
        constants(
            of: Date.FormatStyle.TimeStyle.self,
            ["omitted": .omitted, "shortened": .shortened, "standard": .standard, "complete": .complete])
        constants(of: Symbol.Year.self, ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits])
        constants(
            of: Symbol.Month.self,
            [
                "defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "abbreviated": .abbreviated, "wide": .wide,
                "narrow": .narrow,
            ])
        constants(of: Symbol.Day.self, ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits])
        constants(
            of: Symbol.Weekday.self, ["abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow, "short": .short])
        constants(of: Symbol.Minute.self, ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits])

        function("ISO8601DateFormatter()") { ISOFormatter() }
        member("date(from:)") { (_: ISOFormatter, text: String, interpreter: Interpreter) in
            try interpreter.date(from: text)
        }
        member("string(from:)") { (_: ISOFormatter, date: Date) in date.formatted(.iso8601) }
        function("DateFormatter()") { SceneDateFormatter() }
        fields(["dateFormat": \SceneDateFormatter.pattern])
        fields(["dateStyle": \SceneDateFormatter.formatter.dateStyle, "timeStyle": \.formatter.timeStyle])
        fields(["locale": \SceneDateFormatter.formatter.locale])
        fields(["timeZone": \SceneDateFormatter.formatter.timeZone])
        member("string(from:)") { (scene: SceneDateFormatter, date: Date, interpreter: Interpreter) in
            try scene.paid(by: interpreter).string(from: date)
        }
        member("date(from:)") { (scene: SceneDateFormatter, text: String, interpreter: Interpreter) in
            try scene.paid(by: interpreter).date(from: text)?.checked()
        }
        constants(
            of: DateFormatter.Style.self,
            ["none": .none, "short": .short, "medium": .medium, "long": .long, "full": .full])
    }
}

private struct ISOFormatter: Native {
    static let sceneName = "ISO8601DateFormatter"
}

private final class SceneDateFormatter: Native {
    static let sceneName = "DateFormatter"

    let formatter = DateFormatter()

    var pattern: String {
        get { formatter.dateFormat }
        set { formatter.dateFormat = newValue }
    }

    init() { (formatter.locale, formatter.timeZone, formatter.calendar) = (.standard, .gmt, .standard) }

    func paid(by interpreter: Interpreter) throws -> DateFormatter {
        try interpreter.budget.spend(500)
        return formatter
    }
}

extension Interpreter {
    /// Nil for text that spells no date.
    func date(from text: String) throws -> Value? {
        try Date(spelt: text).map { .native(try $0.checked()) }
    }
}

extension Date {
    /// Calendars misbehave far from now.
    func checked() throws -> Date {
        guard abs(timeIntervalSince1970) < 1e12 else {
            throw CausticError("a date must be within 30,000 years of 1970")
        }
        return self
    }
}

// A scene gives the same picture on every machine, whatever that is set to.
extension Locale {
    static var standard: Locale { EnvironmentValues().locale }
}

extension Calendar {
    static var standard: Calendar {
        var calendar = Calendar(identifier: .gregorian)
        (calendar.timeZone, calendar.locale) = (.gmt, .standard)
        return calendar
    }
}

extension Date.FormatStyle {
    fileprivate init(standard date: DateStyle?, _ time: TimeStyle?) {
        self.init(date: date, time: time, locale: .standard, calendar: .standard, timeZone: .gmt)
    }
}
