import CCSV
import CausticSupport
import CausticViews

/// Splits text into rows of cells, through libcsv.
final class CSVReader {
    struct Row {
        /// From 1, as a spreadsheet counts: an empty row has a number, and a line break in a cell has none.
        let number: Int
        let cells: [String]
    }

    private static let loaded = Result { try LateLibrary(LibCSV(), opening: open_LibCSV, from: "libcsv3") }
    private static let lenient = UInt8(CSV_REPALL_NL | CSV_STRICT_FINI)
    private static let strict = lenient | UInt8(CSV_STRICT)
    private static let pieceSize = 16 << 10

    /// Those read so far, without the empty ones.
    private(set) var rows: [Row] = []

    private let library: LibCSV
    private var parser = csv_parser()
    private var cells: [String] = []
    private var rowNumber = 1

    init(separator: UInt8) throws {
        library = try Self.loaded.get().functions
        _ = library.csv_init(&parser, Self.strict)
        library.csv_set_delim(&parser, separator)
        library.csv_set_blk_size(&parser, Self.pieceSize)
    }

    deinit { library.csv_free(&parser) }

    /// Reads all of the text, or stops soon after it has enough rows. Each line must end with a line feed alone.
    func read(_ text: ArraySlice<UInt8>, enoughRows: Int = .max) throws {
        var rest = text
        while !rest.isEmpty {
            guard rows.count < enoughRows else { return }
            let piece = rest.prefix(Self.pieceSize)
            let taken = parse(piece)
            rest.removeFirst(taken)
            if taken < piece.count { try acceptStrayQuote(in: &rest) }
        }
        let context = Unmanaged.passUnretained(self).toOpaque()
        guard library.csv_fini(&parser, Self.endCell, Self.endRow, context) == 0 else { throw quotingError }
    }

    /// A quote inside an unquoted cell, as in `5" nails`, is only text. One inside a quoted cell is an error, since
    /// libcsv would go on to take the next cells for part of this one.
    private func acceptStrayQuote(in rest: inout ArraySlice<UInt8>) throws {
        guard parser.quoted == 0 else { throw quotingError }
        _ = library.csv_set_opts(&parser, Self.lenient)
        defer { _ = library.csv_set_opts(&parser, Self.strict) }
        guard parse(rest.prefix(1)) == 1 else { throw CausticError("row \(rowNumber) is too large to read") }
        rest.removeFirst()
    }

    private var quotingError: CausticError {
        CausticError(
            "row \(rowNumber) has a cell that starts with a quote and does not end with one; "
                + "put the whole cell in quotes, and double each quote inside it")
    }

    /// Returns how many bytes were read before any error.
    private func parse(_ bytes: ArraySlice<UInt8>) -> Int {
        let context = Unmanaged.passUnretained(self).toOpaque()
        return bytes.withUnsafeBytes {
            library.csv_parse(&parser, $0.baseAddress, $0.count, Self.endCell, Self.endRow, context)
        }
    }

    private static let endCell:
        @Sendable @convention(c) (UnsafeMutableRawPointer?, Int, UnsafeMutableRawPointer?) -> Void = {
            start, count, context in
            let reader: CSVReader? = context?.object()
            reader?.cells.append(String(decoding: UnsafeRawBufferPointer(start: start, count: count), as: UTF8.self))
        }

    private static let endRow: @Sendable @convention(c) (Int32, UnsafeMutableRawPointer?) -> Void = { _, context in
        guard let reader: CSVReader = context?.object() else { return }
        if !reader.cells.allSatisfy(\.isEmpty) {
            reader.rows.append(Row(number: reader.rowNumber, cells: reader.cells))
        }
        reader.cells = []
        reader.rowNumber += 1
    }
}
