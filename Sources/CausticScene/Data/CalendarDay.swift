import CausticViews
import Foundation

/// A day of the Gregorian calendar, as people and programs write it.
struct CalendarDay: Equatable {
    /// Which comes first where the year comes last.
    enum Order: Sendable {
        case dayFirst, monthFirst

        /// Nil unless the text starts as `25/03/2026` or `3-25-2026` does, with a number that can be no month.
        init?(shownBy text: String) {
            let fields = text.utf8.prefix(10).split { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: "-") }
            guard fields.count == 3, fields[2].count >= 4, let first = Int(Substring(fields[0])),
                let second = Int(Substring(fields[1]))
            else { return nil }
            switch (first, second) {
            case (13...31, 1...12): self = .dayFirst
            case (1...12, 13...31): self = .monthFirst
            default: return nil
            }
        }
    }

    private static let months = [
        "JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE", "JULY", "AUGUST", "SEPTEMBER", "OCTOBER", "NOVEMBER",
        "DECEMBER",
    ]
    private static let weekdays = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"]
    private static let likelyYears = 1000...2199
    /// Spreadsheets count days from 1900 or from 1904. These span about the years from 1955 to 2120.
    private static let likelySerialDays = 20_000...80_000

    /// In GMT.
    let midnight: Date

    /// The text is in capitals. Nil if it is no day, or may be either of two and `order` does not say which.
    init?(spelt text: Substring, order: Order?) {
        let words = text.split { " ,-/.".contains($0) }.filter { !Self.weekdays.contains(where: $0.hasPrefix) }
        guard text.first != "-" else { return nil }
        // Those who write dots put the day first.
        let hasDots = text.count { $0 == "." } >= 2 && !text.contains { "/-".contains($0) }
        let readings = Self.readings(of: words, order: hasDots ? .dayFirst : order)
        guard let day = readings.first, readings.allSatisfy({ $0 == day }) else { return nil }
        self = day
    }

    private init?(year: Substring, month: Substring, day: Substring) {
        guard year.count == 4, [year, month, day].allSatisfy(\.isDigits), let month = Int(month), let day = Int(day)
        else { return nil }
        let text = year + String(format: "-%02ld-%02ldT00:00:00Z", month, day)
        // Foundation would carry 30 February into March.
        guard let date = try? Date(String(text), strategy: .iso8601), date.ISO8601Format() == text else { return nil }
        midnight = date
    }

    /// Whether a number has the look of a day, as 20260230, 3022026, 260203, 202602 and a spreadsheet's 46056 do.
    static func isResembled(by number: Substring) -> Bool {
        let digits = number.prefix { $0 != "." }
        guard digits.isDigits else { return false }
        let startsWithYear = Int(digits.prefix(4)).map(likelyYears.contains) == true
        let endsWithYear = Int(digits.suffix(4)).map(likelyYears.contains) == true
        switch digits.count {
        case 4, 12: return startsWithYear
        case 5: return Int(digits).map(likelySerialDays.contains) == true
        case 6:
            let pairs = digits.pairs
            let orders = [(month: 1, day: 2), (month: 1, day: 0), (month: 0, day: 1)]
            return orders.contains { Self(year: "2000", month: pairs[$0.month], day: pairs[$0.day]) != nil }
                || startsWithYear && Self(year: "2000", month: pairs[2], day: "1") != nil
        case 7: return endsWithYear
        case 8: return startsWithYear || endsWithYear
        default: return false
        }
    }

    private static func readings(of words: [Substring], order: Order?) -> [Self] {
        var numbers = words.map { word in ["ST", "ND", "RD", "TH"].contains(word.suffix(2)) ? word.dropLast(2) : word }
        if let index = words.firstIndex(where: { month(named: $0) != nil }), let month = month(named: words[index]) {
            numbers.remove(at: index)
            numbers.sort { $0.count > $1.count }
            numbers.insert("\(month)", at: min(1, numbers.count))
        }
        let startsWithYear = numbers.first.flatMap { Int($0) }.map(likelyYears.contains) == true
        let candidates: [Self?] =
            switch numbers.map(\.count) {
            case [4] where startsWithYear: [Self(year: numbers[0], month: "1", day: "1")]
            case [8]:
                [Self(year: numbers[0].prefix(4), month: numbers[0].dropFirst(4).prefix(2), day: numbers[0].suffix(2))]
            // A month needs two digits or a name, since the number 2026.1 may have been 2026.10.
            case [4, 2] where startsWithYear, [4, 1] where numbers != words:
                [Self(year: numbers[0], month: numbers[1], day: "1")]
            case let counts where counts.count != 3: []
            case let counts where counts[0] == 4: [Self(year: numbers[0], month: numbers[1], day: numbers[2])]
            default:
                [
                    order == .monthFirst ? nil : Self(year: numbers[2], month: numbers[1], day: numbers[0]),
                    order == .dayFirst ? nil : Self(year: numbers[2], month: numbers[0], day: numbers[1]),
                ]
            }
        return candidates.compactMap(\.self)
    }

    /// From 1. Three letters or more will do.
    private static func month(named word: Substring) -> Int? {
        word.count >= 3 ? months.firstIndex { $0.hasPrefix(word) }.map { $0 + 1 } : nil
    }
}

extension Substring {
    var isDigits: Bool { !isEmpty && allSatisfy { $0.isASCII && $0.isNumber } }
    var pairs: [Substring] { stride(from: 0, to: count, by: 2).map { dropFirst($0).prefix(2) } }
}
