/// A number as people write it, such as `1,234.5`, `1.234,5` or `1 234`. It has at least one of its two readings.
struct WrittenNumber {
    private typealias Scalars = ArraySlice<Unicode.Scalar>

    private static let longest = 400
    /// Spaces of four widths, and the Swiss apostrophe.
    private static let groupSeparators = Array(",. \u{a0}\u{2009}\u{202f}'\u{2019}".unicodeScalars)

    /// As Swift would spell it, if a point is the decimal mark.
    let withDecimalPoint: String?
    /// The same, if a comma is.
    let withDecimalComma: String?

    init?(_ text: String) {
        // Most cells that are no number fail this, which is quicker than the rest.
        guard text.utf8.count <= Self.longest,
            text.unicodeScalars.last(where: { !$0.properties.isWhitespace })?.isDigit == true
        else { return nil }
        var body = Array(text.unicodeScalars).drop(while: \.properties.isWhitespace)
        while body.last?.properties.isWhitespace == true { body.removeLast() }
        let isNegative = body.first == "-" || body.first == "\u{2212}"
        if isNegative || body.first == "+" { body.removeFirst() }

        let mantissa = body.prefix { $0 != "e" && $0 != "E" }
        let exponent = Self.string(body[mantissa.endIndex...])
        guard exponent.isEmpty || Int(exponent.dropFirst()) != nil else { return nil }

        let sign = isNegative ? "-" : ""
        withDecimalPoint = Self.digits(of: mantissa, decimalMark: ".").map { sign + $0 + exponent }
        withDecimalComma = Self.digits(of: mantissa, decimalMark: ",").map { sign + $0 + exponent }
        guard withDecimalPoint != nil || withDecimalComma != nil else { return nil }
    }

    private static func digits(of mantissa: Scalars, decimalMark: Unicode.Scalar) -> String? {
        guard let mark = mantissa.firstIndex(of: decimalMark) else { return ungrouped(mantissa) }
        let fraction = mantissa[mark...].dropFirst()
        guard !fraction.isEmpty, fraction.allSatisfy(\.isDigit) else { return nil }
        let whole = mark == mantissa.startIndex ? "0" : ungrouped(mantissa[..<mark])
        return whole.map { $0 + "." + string(fraction) }
    }

    /// The last group has three digits. Those in the middle have three too, or two as in India.
    private static func ungrouped(_ whole: Scalars) -> String? {
        guard let separator = whole.first(where: { !$0.isDigit }) else { return whole.isEmpty ? nil : string(whole) }
        guard groupSeparators.contains(separator), whole.first != "0" else { return nil }
        let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
        let middleSizes = Set(groups.dropFirst().dropLast().map(\.count))
        guard groups.joined().allSatisfy(\.isDigit), (1...3).contains(groups[0].count), groups.last?.count == 3,
            [[], [2], [3]].contains(middleSizes)
        else { return nil }
        return string(groups.joined())
    }

    private static func string(_ scalars: some Sequence<Unicode.Scalar>) -> String {
        String(String.UnicodeScalarView(scalars))
    }
}

extension Unicode.Scalar {
    fileprivate var isDigit: Bool { self >= "0" && self <= "9" }
}
