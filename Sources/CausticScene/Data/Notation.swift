/// Where text in the data comes from, which decides what else it can spell.
enum Notation: Sendable {
    /// A JSON string. It is a number or a boolean only where a declared type asks for one.
    case quoted
    /// From `--set` or a URL, with numbers as Swift spells them.
    case typed
    /// From a spreadsheet.
    case cell(ColumnFormat)

    /// The number in the text, as Swift spells it. Text that is no number may come back as it is.
    func spelling(ofNumber text: String) -> String? {
        guard case .cell(let format) = self else { return text }
        return WrittenNumber(text).flatMap(format.spelling)
    }

    /// The number or the boolean that the text spells.
    func value(of text: String) -> Value? {
        if let number = spelling(ofNumber: text) {
            if let integer = Int(number) { return .number(OpenNumber(integer)) }
            if let real = Double(number), real.isFinite { return .real(real) }
        }
        return Bool(text.lowercased()).map(Value.bool)
    }

    /// The same where an integer is wanted. A column that shows decimals writes 20 as `20.0` or `20.00`, but `20.000`
    /// is more likely thousands.
    func integer(in text: String) -> Value? {
        guard case .cell = self, let parts = spelling(ofNumber: text)?.split(separator: "."), parts.count == 2,
            parts[1].count != 3, parts[1].allSatisfy({ $0 == "0" })
        else { return value(of: text) }
        return Notation.typed.value(of: String(parts[0]))
    }

    /// Both readings of a number that may be either, and otherwise none.
    func rivalReadings(of text: String) -> [String] {
        guard case .cell(let format) = self, let number = WrittenNumber(text), format.spelling(of: number) == nil
        else { return [] }
        return [number.withDecimalPoint, number.withDecimalComma].compactMap(\.self)
    }
}
