import CausticViews

/// How a spreadsheet's text is split into cells, and which row is its header.
///
/// The text alone cannot tell a title such as `Sales, March` from a header, so the names that the job wants decide.
struct TableLayout {
    /// A tab comes first, so that a single column keeps its commas.
    private static let separators = Array("\t;,".utf8)
    private static let sampleSize = 50
    private static let mostTitleRows = 20

    let separator: UInt8
    /// Among the rows that are not empty.
    let headerIndex: Int
    /// How many wanted names the header has.
    private let matchCount: Int
    private let width: Int
    private let hasLongRows: Bool

    /// `stated` is the separator that the file names, if it does.
    static func of(_ text: ArraySlice<UInt8>, stated: UInt8?, wanting names: WantedNames) throws -> TableLayout {
        let candidates = stated.map { [$0] } ?? separators
        var best = try TableLayout(text, separator: candidates[0], wanting: names)
        for separator in candidates.dropFirst() {
            let layout = try TableLayout(text, separator: separator, wanting: names)
            if layout.isLikelier(than: best) { best = layout }
        }
        return best
    }

    private init(_ text: ArraySlice<UInt8>, separator: UInt8, wanting names: WantedNames) throws {
        let reader = try CSVReader(separator: separator)
        // A wrong separator misplaces quotes. If this one is right, the error is met again with the whole text.
        try? reader.read(text, enoughRows: Self.sampleSize)
        let rows = reader.rows.prefix(Self.sampleSize).map(\.cells)
        let matchCounts = rows.prefix(Self.mostTitleRows + 1).map(names.count)
        let matchCount = matchCounts.max() ?? 0
        let candidates = matchCounts.indices.filter { matchCounts[$0] == matchCount }

        // Among equals, the header is the first that is not a lone cell above a wider table.
        let isWide = rows.map { row in row.count { !$0.isEmpty } > 1 }
        let isTableWide = 2 * isWide.count { $0 } > rows.count
        let headerIndex = candidates.first { isWide[$0] || !isTableWide } ?? candidates.first ?? 0
        let width = rows.isEmpty ? 0 : rows[headerIndex].count

        self.separator = separator
        self.headerIndex = headerIndex
        self.matchCount = matchCount
        self.width = width
        hasLongRows = rows.dropFirst(headerIndex).contains { $0.count > width }
    }

    private func isLikelier(than other: TableLayout) -> Bool {
        if matchCount != other.matchCount { return matchCount > other.matchCount }
        if width != other.width { return width > other.width }
        return other.hasLongRows && !hasLongRows
    }
}
