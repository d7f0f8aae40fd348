import CausticSupport
import CausticViews

/// One record of what a scene is given: its variables, and the values of its root view's properties.
package struct SceneData: Sendable {
    private enum Source {
        case object([String: JSON])
        /// Rows share their columns, so a long table takes little more room than its cells.
        case row([String], columns: [Spreadsheet.Column])
    }

    private var source = Source.object([:])
    private var assignments: [(key: String, text: String)] = []

    /// Where it is among several records, as in `row 3`.
    package private(set) var place: String?
    /// Those of every record in the file or the object that it came from.
    var keysOfSource: Set<String> = []
    /// These count as used, whether or not the scene reads them.
    package var outputKeys: [String] = []

    package var keys: [String] { fields.keys.sorted() }

    /// They are worked out anew each time.
    var fields: [String: DataField] {
        var fields: [String: DataField] = [:]
        switch source {
        case .object(let members):
            fields = members.mapValues(DataField.json)
        case .row(let cells, let columns):
            for column in columns {
                let text = column.index < cells.count ? cells[column.index] : ""
                fields.set(.text(text, .cell(column.format)), at: column.path[...])
            }
        }
        for (key, text) in assignments {
            let path = key.split(separator: ".", maxSplits: 32).map(String.init)
            fields.set(.text(text, .typed), at: fields.respelling(path[...])[...])
        }
        return fields
    }

    package init() {}

    /// `role` is what an error calls the JSON.
    package init(_ json: JSON, as role: String) throws {
        guard case .object(let members) = json else {
            throw CausticError("\(role) must be a JSON object, such as {\"title\": \"Hello\"}")
        }
        source = .object(members)
        keysOfSource = Set(members.keys)
    }

    init(_ json: JSON, at place: String) throws {
        try self.init(json, as: place)
        self.place = place
    }

    init(row: CSVReader.Row, columns: [Spreadsheet.Column], keys: Set<String>) {
        source = .row(row.cells, columns: columns)
        place = "row \(row.number)"
        keysOfSource = keys
    }

    /// Text, as from a command line, which takes the type that its use needs. A key with dots reaches into objects.
    package mutating func set(_ key: String, to text: String) { assignments.append((key, text)) }

    /// A single value as text, with the key matched as a property's name is. Nil if the record has no such key.
    package func text(for key: String) throws -> String? {
        switch try fields.field(matching: key) {
        case nil: nil
        case .text(let text, _), .json(.string(let text)): text
        case .json(.null): ""
        case .json(.bool(let flag)): String(flag)
        case .json(.integer(let integer)): String(integer)
        case .json(.number(let number)): Int(exactly: number).map(String.init) ?? String(number)
        case .json(.array), .json(.object), .group:
            throw CausticError(.usage, "'\(key)' holds several values in \(place ?? "the data"), and a name takes one")
        }
    }
}
