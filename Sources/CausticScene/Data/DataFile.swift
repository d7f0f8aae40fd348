import CausticSupport
import CausticViews

/// Reads records from JSON, JSON Lines, CSV or TSV. The format is told from the contents.
package struct DataFile {
    private let names: WantedNames
    private let warn: WarningHandler

    /// The scene's names, and the keys in the output's name, show which row of a table is its header.
    package init(for scene: SceneFile? = nil, outputKeys: [String] = [], warn: @escaping WarningHandler = { _ in }) {
        names = WantedNames(scene: scene?.names, outputKeys: outputKeys)
        self.warn = warn
    }

    /// There is at least one.
    package func records(in file: [UInt8]) throws -> [SceneData] {
        guard !file.starts(with: "PK\u{3}\u{4}".utf8), !file.starts(with: [0xd0, 0xcf, 0x11, 0xe0]) else {
            throw CausticError("this is a workbook or an archive; save the sheet as CSV")
        }
        let isUTF16 = file.starts(with: [0xff, 0xfe]) || file.starts(with: [0xfe, 0xff])
        let text = try isUTF16 ? Self.text(of: file, in: .utf16) : String(textFile: file)
        guard !text.allSatisfy(\.isWhitespace) else {
            throw CausticError("the data is empty, so not valid JSON or CSV")
        }
        if Self.isMeantAsJSON(text) { return try Self.records(inJSON: text) }
        guard !isUTF16, !file.starts(with: "\u{feff}".utf8), String(validating: file, as: UTF8.self) == nil else {
            return try records(inTable: text)
        }
        // Excel's plain "CSV" is in the system's code page, which the file does not name.
        let converted = try Self.text(of: file, in: .windowsCP1252)
        warn("the data is not UTF-8, so it is read as Windows-1252; if letters are wrong, save it as UTF-8")
        return try records(inTable: converted)
    }

    private static func text(of file: [UInt8], in encoding: String.Encoding) throws -> String {
        guard let text = String(bytes: file, encoding: encoding) else {
            throw CausticError("not UTF-8 text; save it as UTF-8")
        }
        return try String(textFile: Array(text.utf8))
    }

    /// True of broken JSON too, which should get JSON's errors.
    private static func isMeantAsJSON(_ text: String) -> Bool {
        let start = text.drop(while: \.isWhitespace).prefix(1000)
        let lines = start.split(separator: "\n").prefix(5).map { $0.filter { !$0.isWhitespace } }
        guard let first = lines.first else { return true }
        if first.hasPrefix("[") || first.hasPrefix("{") {
            let isClosed = first.hasPrefix("[") ? first.contains("]") : first.contains("}") && !first.contains(":")
            let isTitleInBrackets = first.dropFirst().first?.isLetter == true && isClosed && lines.count > 1
            return !isTitleInBrackets
        }
        let lacksOpeningBrace = first.hasPrefix("\"") && first.dropFirst().drop { $0 != "\"" }.hasPrefix("\":")
        let isAssignment = first.hasSuffix("={") || first.hasSuffix("=[")
        // An object or an array may follow a comment, or the fence of a Markdown block.
        let hasOpening = lines.contains { $0 == "{" || $0 == "[" || $0.hasPrefix("{\"") || $0.hasPrefix("[{") }
        let isSingleValue = lines.count == 1 && (try? JSON(parsing: String(start))) != nil
        return lacksOpeningBrace || isAssignment || hasOpening || isSingleValue
    }

    private func records(inTable text: String) throws -> [SceneData] {
        let sheet = try Spreadsheet(text, wanting: names, warn: warn)
        let keys = Set(sheet.columns.map { $0.path[0] })
        return sheet.rows.map { SceneData(row: $0, columns: sheet.columns, keys: keys) }
    }

    private static func records(inJSON text: String) throws -> [SceneData] {
        var records: [SceneData]
        do {
            records = try objects(in: text)
        } catch let error as JSON.SyntaxError {
            throw CausticError(error.description)
        }
        let keys = Set(records.lazy.flatMap(\.keysOfSource))
        for index in records.indices { records[index].keysOfSource = keys }
        return records
    }

    /// One object, an array of them, or one to a line.
    private static func objects(in text: String) throws -> [SceneData] {
        let whole: JSON
        do {
            whole = try JSON(parsing: text)
        } catch {
            let lines = text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().filter {
                !$1.allSatisfy(\.isWhitespace)
            }
            guard let first = lines.first, (try? JSON(parsing: String(first.element))) != nil else { throw error }
            return try lines.map { index, line in
                try SceneData(JSON(parsing: String(line), firstLine: index + 1), at: "line \(index + 1)")
            }
        }
        guard case .array(let elements) = whole else { return [try SceneData(whole, as: "the data")] }
        guard !elements.isEmpty else { throw CausticError("the data's array has no records") }
        return try elements.enumerated().map { try SceneData($1, at: "record \($0)") }
    }
}
