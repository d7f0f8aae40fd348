import CausticSupport
import CausticViews

/// CSV or TSV, as a spreadsheet saves it: perhaps a title, then a header, then a row for each record.
struct Spreadsheet {
    struct Column: Sendable {
        let index: Int
        /// The keys that lead to its value.
        let path: [String]
        var format = ColumnFormat()
    }

    /// Those that have a heading.
    let columns: [Column]
    /// Those below the header. One may have fewer cells than there are columns.
    let rows: [CSVReader.Row]

    init(_ text: String, wanting names: WantedNames, warn: WarningHandler) throws {
        let stated = Self.statedSeparator(in: text)
        var bytes = ArraySlice(text.utf8)
        if stated != nil { bytes = bytes.drop { $0 != UInt8(ascii: "\n") }.dropFirst() }
        let layout = try TableLayout.of(bytes, stated: stated, wanting: names)
        let reader = try CSVReader(separator: layout.separator)
        try reader.read(bytes)
        guard reader.rows.count > layout.headerIndex + 1 else {
            throw CausticError("the table has no records; it needs a header, and then a row for each picture")
        }

        let header = reader.rows[layout.headerIndex]
        if let doubtful = reader.rows[..<layout.headerIndex].first(where: { $0.cells.contains(where: names.contains) })
        {
            warn("row \(header.number) is taken for the header, so row \(doubtful.number) is left out")
        }
        // Exports that are joined end to end repeat their header.
        rows = reader.rows[(layout.headerIndex + 1)...].filter { header.cells.count == 1 || $0.cells != header.cells }
        guard !rows.isEmpty else { throw CausticError("the table has no records; its rows only repeat its header") }
        for row in rows { try Self.checkLength(of: row, against: header) }

        let formats = ColumnFormat.formats(
            of: rows.lazy.map(\.cells), width: header.cells.count, separator: Unicode.Scalar(layout.separator))
        columns = try Self.columns(in: header, wanting: names).map {
            Column(index: $0.index, path: $0.path, format: formats[$0.index])
        }
    }

    /// Excel takes it from a first line such as `sep=;`, which it does not count as a row.
    private static func statedSeparator(in text: String) -> UInt8? {
        let line = text.prefix(8).prefix { $0 != "\n" }.trimmingPrefix("\"")
        guard line.lowercased().hasPrefix("sep="), let separator = line.dropFirst(4).first else { return nil }
        return separator.isLetter || separator.isNumber || separator == "\"" ? nil : separator.asciiValue
    }

    private static func checkLength(of row: CSVReader.Row, against header: CSVReader.Row) throws {
        guard !row.cells.dropFirst(header.cells.count).allSatisfy(\.isEmpty) else { return }
        throw CausticError(
            "row \(row.number) has \(row.cells.count) cells, and the header in row \(header.number) has "
                + "\(header.cells.count); put quotes around any cell that holds the separator")
    }

    /// Two columns may have one heading only if nothing reads it.
    private static func columns(in header: CSVReader.Row, wanting names: WantedNames) throws -> [Column] {
        let headings = header.cells.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
        var columns: [Column] = []
        var valueColumns: [ArraySlice<String>: Int] = [:]
        var groupColumns: [ArraySlice<String>: Int] = [:]
        for (index, heading) in headings.enumerated() where !heading.isEmpty {
            let path = names.path(of: heading)
            let groups = path.indices.dropFirst().map { path[..<$0] }
            let rival = groupColumns[path[...]] ?? (groups + [path[...]]).compactMap { valueColumns[$0] }.first
            if let rival {
                guard names.contains(heading) else { continue }
                throw CausticError(
                    "in row \(header.number), column \(rival + 1) ('\(headings[rival].prefix(60))') and column "
                        + "\(index + 1) ('\(heading.prefix(60))') would fill the same value; rename one")
            }
            columns.append(Column(index: index, path: path))
            valueColumns[path[...]] = index
            for group in groups { groupColumns[group] = index }
        }
        return columns
    }
}
