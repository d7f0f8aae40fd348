import CausticLanguage
import CausticSupport

/// One record of data, as a running scene reads it: which key fills which name, and which keys are mistakes.
final class DataSource {
    unowned let runtime: Runtime
    /// The variables that the scene has read.
    var variables: [String: Value] = [:]
    private let data: SceneData
    private let names: SceneNames
    private var rootProperties: [String] = []
    private lazy var fields = data.fields
    private lazy var keys = DataKeys(fields.keys.sorted(), for: names)
    private var keysOfRecords: [[String]: DataKeys] = [:]

    /// That of the row which is being converted, where the data holds all of a file's.
    var rowPlace: String?

    /// For a message, as in " in row 3".
    var inRecord: String { (rowPlace ?? data.place).map { " in " + $0 } ?? "" }

    init(_ data: SceneData, names: SceneNames, for runtime: Runtime) {
        self.data = data
        self.names = names
        self.runtime = runtime
    }

    func field(named name: String) throws -> DataField? {
        fields.isEmpty ? nil : try fields[name] ?? keys.match(for: name).flatMap { fields[$0] }
    }

    func value(named name: String) throws -> Value? {
        if let known = variables[name] { return known }
        variables[name] = try field(named: name).map(value)
        return variables[name]
    }

    func variable(named name: String) throws -> Value {
        if let value = try value(named: name) { return value }
        guard !UnsupportedNames.contains(name) || name.first?.isUppercase != true else {
            throw CausticError.unsupported("'\(name)'")
        }
        let known = (data.keys + names.properties + runtime.program.checked.globalNames).filter {
            $0 != name && $0.count > 1
        }
        let hint = name.count > 2 ? known.sorted().nearest(to: name) : nil
        throw CausticError(
            "there is no variable or data key '\(name)'" + (hint.map { "; did you mean '\($0)'?" } ?? ""))
    }

    func optionalVariable(named name: String) throws -> Value {
        if let value = try value(named: name) { return value.isBlank ? .nil : value }
        try keys.checkForSlip(of: name, usable: usableKeys(with: rootProperties + names.properties), properties: [])
        return .nil
    }

    func value(named name: String, in record: Table) throws -> Value? {
        try (record[.text(name)] ?? record.dataKeys?.match(for: name).flatMap { record[.text($0)] })?.value
    }

    func value(of field: DataField) throws -> Value {
        switch field {
        case .json(let json): try value(of: json)
        case .text(let text, let notation): .datum(text, notation)
        case .group(let members): try runtime.descending { try record(members.mapValues(value)) }
        case .records(let rows): .array(try rows.map { try record($0.fields.mapValues(value), at: $0.place) })
        }
    }

    func value(of json: JSON) throws -> Value {
        try runtime.descending {
            switch json {
            case .null: return .nil
            case .bool(let flag): return .bool(flag)
            case .integer(let integer): return .number(OpenNumber(integer))
            case .number(let number): return .real(number)
            case .string(let text): return .datum(text, .quoted)
            case .object(let members): return try record(members.mapValues(value))
            case .array(let elements): return .array(try Self.withLikeNumbers(elements).map(value))
            }
        }
    }

    /// As in the literal `[1, 2.5]`, one real makes them all reals. In objects, that holds for each key.
    private static func withLikeNumbers(_ elements: [JSON]) -> [JSON] {
        func real(_ json: JSON) -> JSON {
            if case .integer(let integer) = json { .number(Double(integer)) } else { json }
        }
        func isReal(_ json: JSON) -> Bool { if case .number = json { true } else { false } }
        if elements.contains(where: isReal) { return elements.map(real) }
        var realKeys: Set<String> = []
        for case .object(let members) in elements {
            for (key, member) in members where isReal(member) { realKeys.insert(key) }
        }
        guard !realKeys.isEmpty else { return elements }
        return elements.map { element in
            guard case .object(let members) = element else { return element }
            return .object(
                Dictionary(uniqueKeysWithValues: members.map { ($0, realKeys.contains($0) ? real($1) : $1) }))
        }
    }

    /// Notes a name that the root would take from the data.
    func offer(_ name: String) {
        if !rootProperties.contains(name) { rootProperties.append(name) }
    }

    /// For a member that goes on without a value. Any name in the scene may read a record.
    func checkForSlip(of name: String, in record: Table, properties: @autoclosure () -> [String] = []) throws {
        try record.dataKeys?.checkForSlip(of: name, usable: names.foldedNames, properties: properties())
    }

    /// For when the root has been made, and has shown its properties.
    func checkKeys() throws {
        guard !fields.isEmpty || !data.keysOfSource.isEmpty else { return }
        let properties = rootProperties + runtime.program.checked.roots.variables.map(\.name)
        let usable = usableKeys(with: properties)
        for name in properties where try field(named: name) == nil {
            try keys.checkForSlip(of: name, usable: usable, properties: properties)
        }
        let exported = data.keysOfSource
        guard exported.isEmpty || exported.contains(where: { usable.contains(DataKeys.folded($0)) }) else {
            throw DataKeys.noneIsUsed(of: exported, properties: properties)
        }
    }

    func unknownKey(_ name: String, in record: Table) -> CausticError {
        let keys = record.entries.prefix(20).compactMap(\.key.text).map(String.init)
        return CausticError("the data has no key '\(name)' here; \(keys.hint(for: name))")
    }

    func missingKey(_ name: String, at span: Span) -> Diagnostic {
        let hint = data.keys.nearest(to: name).map { ", though it has '\($0)'" } ?? ""
        return Diagnostic("'\(name)' has no default, and the data has no such key\(hint)", at: span)
    }

    /// The folded keys that fill something: a variable, one of these properties, or a place in the output's name.
    private func usableKeys(with properties: [String]) -> Set<String> {
        let outputObjects = data.outputKeys.map { String($0.prefix { $0 != "." }) }
        return names.foldedVariables.union((properties + data.outputKeys + outputObjects).map(DataKeys.folded))
    }

    private func record(_ members: [String: Value], at place: String? = nil) throws -> Value {
        let sorted = members.sorted { $0.key < $1.key }
        var table = try runtime.table(of: sorted.map { (.string($0), $1) })
        let keys = sorted.map(\.key)
        table.dataKeys = keysOfRecords[keys] ?? DataKeys(keys, for: names)
        keysOfRecords[keys] = table.dataKeys
        table.place = place

        return .dictionary(table)
    }
}
