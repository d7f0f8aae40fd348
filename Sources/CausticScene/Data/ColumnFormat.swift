/// How a spreadsheet's column writes numbers and days. Its clear cells settle those that can be read in two ways, such
/// as `1,234` and `03/04/2026`.
struct ColumnFormat: Sendable {
    private enum DecimalMark {
        case point, comma
        /// No cell says. `1.234` is taken as programs write it, and `1,234` is in doubt.
        case presumedPoint
        case unknown
    }

    /// What some cells have shown.
    private struct Evidence {
        var hasDecimalPoints = false
        var hasDecimalCommas = false
        var dayOrders: Set<CalendarDay.Order> = []

        mutating func note(_ cell: String) {
            if let order = CalendarDay.Order(shownBy: cell) { dayOrders.insert(order) }
            guard let number = WrittenNumber(cell) else { return }
            if number.withDecimalComma == nil { hasDecimalPoints = true }
            if number.withDecimalPoint == nil { hasDecimalCommas = true }
        }
    }

    private var decimalMark = DecimalMark.unknown
    /// Nil if no cell shows it, or if cells disagree.
    private(set) var dayOrder: CalendarDay.Order?

    /// One for each column.
    static func formats(of rows: some Sequence<[String]>, width: Int, separator: Unicode.Scalar) -> [ColumnFormat] {
        var columns = Array(repeating: Evidence(), count: width)
        for row in rows {
            for (index, cell) in row.prefix(width).enumerated() { columns[index].note(cell) }
        }
        let markOfFile = decimalMark(of: columns, separator: separator)
        return columns.map { evidence in
            var format = ColumnFormat()
            format.dayOrder = evidence.dayOrders.count == 1 ? evidence.dayOrders.first : nil
            format.decimalMark =
                switch (evidence.hasDecimalPoints, evidence.hasDecimalCommas) {
                case (true, false): .point
                case (false, true): .comma
                case (true, true): .unknown
                case (false, false): markOfFile
                }
            return format
        }
    }

    /// For a column that shows none itself. Another may only look like numbers, as versions and lists do, so the
    /// separator must agree: spreadsheets use semicolons where they use decimal commas.
    private static func decimalMark(of columns: [Evidence], separator: Unicode.Scalar) -> DecimalMark {
        let hasPoints = columns.contains(where: \.hasDecimalPoints)
        let hasCommas = columns.contains(where: \.hasDecimalCommas)
        if separator == ";" { return hasCommas && !hasPoints ? .comma : .unknown }
        if hasCommas { return .unknown }
        return hasPoints && separator == "," ? .point : .presumedPoint
    }

    /// The number as Swift spells it. Nil if it may be either of two.
    func spelling(of number: WrittenNumber) -> String? {
        guard let withPoint = number.withDecimalPoint, let withComma = number.withDecimalComma, withPoint != withComma
        else { return number.withDecimalPoint ?? number.withDecimalComma }
        return switch decimalMark {
        case .point: withPoint
        case .comma: withComma
        case .presumedPoint: withPoint.contains(".") ? withPoint : nil
        case .unknown: nil
        }
    }
}
