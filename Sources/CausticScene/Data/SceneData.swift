import CausticSupport
import CausticViews

/// One record of what a scene is given: its variables, and the values of its root view's properties.
package struct SceneData: Sendable {
    private enum Source {
        case object([String: JSON])
        /// Rows share their columns, so a long table takes little more room than its cells.
        case row([String], columns: [Spreadsheet.Column])
        case fields([String: DataField])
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
        case .fields(let own):
            fields = own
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

    /// One record that holds all these as an array, beside the values that they share.
    private init(gathering records: [SceneData], under key: String, sharing shared: [String: DataField] = [:]) {
        source = .fields(shared.merging([key: .records(records)]) { $1 })
        keysOfSource = Set(shared.keys).union([key])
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

    /// A record for each value of `group`, in their order, or else one. It holds its own records as the array `key`.
    package static func gathering(_ records: [SceneData], under key: String, by group: String? = nil) throws
        -> [SceneData]
    {
        guard let group else { return [SceneData(gathering: records, under: key)] }
        var names: [String] = []
        var members: [String: [SceneData]] = [:]
        for record in records {
            guard let name = try record.text(for: group) else {
                throw CausticError(.usage, "\(record.place ?? "the data") has no '\(group)' to be grouped by")
            }
            if members[name] == nil { names.append(name) }
            members[name, default: []].append(record)
        }
        return try names.map { name in
            let own = members[name] ?? []
            let shared = try own.first?.fields.field(matching: group).map { [group: $0] } ?? [:]
            var gathered = SceneData(gathering: own, under: key, sharing: shared)
            gathered.place = "the group '\(name)'"
            return gathered
        }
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
        case .json(.array), .json(.object), .group, .records:
            throw CausticError(.usage, "'\(key)' holds several values in \(place ?? "the data"), and a name takes one")
        }
    }
}
