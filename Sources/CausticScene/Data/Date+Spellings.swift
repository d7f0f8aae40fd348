import CausticViews
import Foundation

extension Date {
    /// A day, with or without a time and a zone; a year; or seconds since 1970. Nil for anything else, for a day that can
    /// be read in two ways, and for a number that is more likely a day than seconds.
    init?(spelt given: String, in notation: Notation = .typed) {
        guard given.utf8.count <= 80 else { return nil }
        var text = given.uppercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
        // A table's column with a gap in it turns whole numbers into these.
        if text.hasSuffix(".0"), text.dropLast(2).isDigits { text.removeLast(2) }
        let (day, time) = Self.dayAndTime(in: text)
        let column: ColumnFormat? = if case .cell(let format) = notation { format } else { nil }
        if let midnight = CalendarDay(spelt: day, order: column?.dayOrder)?.midnight,
            let seconds = Self.secondsAfterMidnight(spelt: time)
        {
            self = midnight + seconds
        } else if let seconds = Double(text), !CalendarDay.isResembled(by: text[...]) {
            // In a cell, a small number is a spreadsheet's own count of days.
            guard column == nil || !(1..<20_000).contains(seconds) else { return nil }
            self.init(timeIntervalSince1970: seconds)
        } else {
            return nil
        }
    }

    /// The time follows ISO 8601's `T`, or begins at the first word with a colon.
    private static func dayAndTime(in text: String) -> (day: Substring, time: Substring) {
        let separator =
            text.indices.first {
                text[$0] == "T" && text[..<$0].last?.isNumber == true && text[$0...].dropFirst().first?.isNumber == true
            }
            ?? text.firstIndex(of: ":").flatMap { text[..<$0].lastIndex(of: " ") }
        guard let separator else { return (text[...], "") }
        return (text[..<separator], text[separator...].dropFirst())
    }

    /// In GMT, from a time such as `09:30:00.5+01:00` or `9:30 PM UTC`.
    private static func secondsAfterMidnight(spelt time: Substring) -> Double? {
        guard !time.isEmpty else { return 0 }
        let clock = time.prefix { $0.isNumber || ":.".contains($0) }
        guard var seconds = seconds(onClock: clock) else { return nil }
        // Java and Temporal put the name of a place in brackets, after the offset.
        var zone = time[clock.endIndex...].prefix { $0 != "[" }.filter { $0 != " " }[...]
        if let half = ["AM", "PM"].firstIndex(where: zone.hasPrefix) {
            guard (1..<13).contains(seconds / 3600) else { return nil }
            seconds = seconds.truncatingRemainder(dividingBy: 12 * 3600) + Double(half) * 12 * 3600
            zone.removeFirst(2)
        }
        if let name = ["Z", "UTC", "GMT"].first(where: zone.hasPrefix) { zone.removeFirst(name.count) }
        guard let sign = zone.popFirst() else { return time.contains("[") && !time.contains("Z[") ? nil : seconds }
        guard "+-".contains(sign), let offset = Self.seconds(onClock: zone) else { return nil }
        return sign == "+" ? seconds - offset : seconds + offset
    }

    /// From hours, and perhaps minutes and seconds, with colons between them or two digits each.
    private static func seconds(onClock clock: Substring) -> Double? {
        let whole = clock.prefix { $0 != "." }
        let fields = whole.contains(":") ? whole.split(separator: ":") : whole.pairs
        guard (1...3).contains(fields.count), fields.allSatisfy(\.isDigits),
            let fraction = Double("0" + clock[whole.endIndex...]), fraction == 0 || fields.count == 3
        else { return nil }
        let numbers = fields.compactMap { Double($0) }
        guard zip(numbers, [24, 60, 60]).allSatisfy({ $0 < $1 }) else { return nil }
        return zip(numbers, [3600, 60, 1]).reduce(fraction) { $0 + $1.0 * $1.1 }
    }
}
