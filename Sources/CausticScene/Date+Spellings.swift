import CausticViews

extension Date {
    private static let likelyYears = 1900...2199

    /// ISO 8601, in its basic or extended form, with or without a time, its seconds and a zone; a year; or seconds since
    /// 1970. Nil for anything else, and for digits that look like a date in another order.
    init?(spelt given: String) {
        guard given.utf8.count <= 40 else { return nil }
        let text = given.trimmingCharacters(in: .whitespaces).uppercased()
        if let date = Date(iso8601: Self.extendedForm(of: text)) {
            self = date
        } else if let seconds = Double(text), !Self.looksLikeDate(text) {
            self.init(timeIntervalSince1970: seconds)
        } else {
            return nil
        }
    }

    private init?(iso8601 text: String) {
        var whole = text.replacing(" ", with: "T") + (text.count == 10 ? "T00:00" : "")
        if whole.dropFirst(16).first != ":" { whole = "\(whole.prefix(16)):00\(whole.dropFirst(16))" }
        // Foundation would carry 30 February into March.
        let wallClock = "\(whole.prefix(19))Z"
        guard (try? Date(wallClock, strategy: .iso8601))?.ISO8601Format() == wallClock,
            let date = (try? Date(whole, strategy: .iso8601)) ?? (try? Date(whole + "Z", strategy: .iso8601))
        else { return nil }
        self = date
    }

    /// Writes `2026`, `20260203T0930` and `2026/2/3` with ISO 8601's separators. Other text stays as it is.
    private static func extendedForm(of text: String) -> String {
        let day = text.prefix { $0 != "T" && $0 != " " }
        let rest = text[day.endIndex...]
        let parts = day.split(omittingEmptySubsequences: false) { "-/.".contains($0) }
        guard parts.allSatisfy(\.isDigits) else { return text }
        switch parts.map(\.count) {
        case [4] where rest.isEmpty: return day + "-01-01"
        case [8]:
            let clock = rest.dropFirst().prefix(while: \.isNumber)
            let time = clock.count > 2 ? "T" + clock.pairs(joinedBy: ":") + rest[clock.endIndex...] : String(rest)
            return "\(day.prefix(4))-\(day.dropFirst(4).pairs(joinedBy: "-"))\(time)"
        case let counts where counts.count == 3 && counts[0] == 4:
            return parts.map { $0.count == 1 ? "0" + $0 : String($0) }.joined(separator: "-") + rest
        default: return text
        }
    }

    /// As 20260230, 03022026, 202602 and 202602030930 do.
    private static func looksLikeDate(_ text: String) -> Bool {
        guard text[...].isDigits, [6, 8, 12].contains(text.count) else { return false }
        return [text.prefix(4), text.suffix(text.count == 8 ? 4 : 0)].compactMap { Int($0) }.contains(
            where: likelyYears.contains)
    }
}

extension Substring {
    fileprivate var isDigits: Bool { !isEmpty && allSatisfy { $0.isASCII && $0.isNumber } }

    fileprivate func pairs(joinedBy separator: String) -> String {
        stride(from: 0, to: count, by: 2).map { dropFirst($0).prefix(2) }.joined(separator: separator)
    }
}
