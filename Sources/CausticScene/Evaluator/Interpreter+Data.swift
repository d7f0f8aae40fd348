import CausticImage
import CausticSupport
import CausticViews
import Foundation

extension Interpreter {
    private static let flags = ["true": true, "false": false, "yes": true, "no": false, "1": true, "0": false]

    /// For a message, as in " in row 3".
    private var inRecord: String { data.place.map { " in " + $0 } ?? "" }

    /// The data's value as a variable.
    func dataValue(for key: String) throws -> Value? {
        if let known = dataValues[key] { return known }
        dataValues[key] = try datum(named: key).map(value)
        return dataValues[key]
    }

    /// The data's value in the property's type. A null stands for nothing, unless the property can be nil.
    func dataValue(replacing property: PropertyNode) throws -> Value? {
        guard case .stored = property.storage, let datum = try datum(named: property.name) else { return nil }
        return try at(property.offset) {
            try converting(completing(value(of: datum), of: datum, from: property), for: property)
        }
    }

    /// The data's value for a parameter of the root's initialiser.
    func dataArgument(for parameter: ParameterNode) throws -> Value? {
        guard let value = try dataValue(for: parameter.name) else { return nil }
        guard value.isBlank else { return value }
        if parameter.type?.isOptional == true { return .null }
        return parameter.defaultValue == nil ? value : nil
    }

    /// A key that the root's own expression has read is already where the scene wants it.
    func applyingData(to root: Value) throws -> Value {
        guard case .instance(var instance) = root, !instance.type.isEnum else { return root }
        for field in instance.type.fields { if case .stored = field.storage { offer(field.name) } }
        for (index, field) in instance.type.fields.enumerated() where dataValues[field.name] == nil {
            instance.fields[index] = try dataValue(replacing: field) ?? instance.fields[index]
        }
        return .instance(instance)
    }

    func missingData(for field: PropertyNode) -> CausticError {
        let hint = data.keys.nearest(to: field.name).map { ", though it has '\($0)'" } ?? ""
        return source.error("'\(field.name)' has no default, and the data has no such key\(hint)", at: field.offset)
    }

    func instance(of type: DeclaredType, from record: Table) throws -> Value {
        let fields = try type.fields.map { field in
            let given = try value(of: field, of: type, in: record).flatMap { value in
                try at(field.offset) { try converting(value, for: field) }
            }
            guard given != nil || field.hasDefault else {
                let shown = try describe(.dictionary(record)).prefix(120)
                throw source.error(
                    "'\(field.name)' has no default, and an object in the data has no such key: \(shown)",
                    at: field.offset)
            }
            return try given ?? initialValue(of: field)
        }
        return try instance(of: type, fields: fields)
    }

    /// From an object with its labels, or an array of its length.
    func tuple(fromData value: Value, types: [ValueType], labels: [String?]) throws -> Value? {
        let parts: [Value] =
            switch value {
            case .dictionary(let table) where table.isRecord:
                try labels.compactMap { try $0.flatMap { try self.value(named: $0, in: table) } }
            case .array(let elements): elements
            default: []
            }
        return parts.count == types.count
            ? try cast(.tuple(parts, labels: labels), to: .tuple(types, labels: labels)) : nil
    }

    /// Text from the data names a value of the type. It is never run.
    func convert(_ text: String, in notation: Notation, to type: ValueType) throws -> Value? {
        try budget.scan(text.utf8.count)
        guard case .named(let name) = type else { return try convertCollection(text, to: type) }
        switch name {
        case "String", "LocalizedStringKey": return try cast(.string(text), to: type)
        case "Bool": return Self.flags[text.lowercased()].map(Value.bool)
        case _ where name == "Int" || name == "Double" || SizedInteger.Format.byName[name] != nil:
            try checkReadsOneWay(text, in: notation)
            let number = name == "Double" ? notation.value(of: text) : notation.integer(in: text)
            return try number.flatMap { try cast($0, to: type) }
        case "Image": return .native(Image(text))
        case "Date": return try Date(spelt: text, in: notation).map { .native(try $0.checked()) }
        case "UUID": return UUID(uuidString: text).map(Value.native)
        case "Color" where text.hasPrefix("#"), "ShapeStyle" where text.hasPrefix("#"):
            return (try? RGBA(parsing: text)).map { _ in .native(Color(text)) }
        default: break
        }
        if let declared = program.types[name] {
            let named = declared.cases.firstIndex { $0.payload.isEmpty && $0.name.lowercased() == text.lowercased() }
            return try enumCase(of: declared, rawValue: .datum(text, .typed)) ?? named.map {
                try instance(of: declared, fields: [], caseIndex: $0)
            }
                ?? convertCollection(text, to: type)
        }
        let constants = [text, text.lowercased()].flatMap { Library.members[$0] ?? [] }
        return try property(Members(name: text, declared: [], builtIn: constants), of: .type(name))
    }

    /// Throws if an operand is a cell such as `1,234`, and the other makes it a number.
    func checkReadsOneWay(_ operand: Value, beside other: Value) throws {
        guard case .datum(let text, let notation) = operand, case .cell = notation else { return }
        let isBesideNumber =
            if case .datum(let otherText, .cell) = other {
                WrittenNumber(otherText) != nil
            } else {
                other.kinds.contains("Numeric")
            }
        if isBesideNumber { try checkReadsOneWay(text, in: notation) }
    }

    private func checkReadsOneWay(_ text: String, in notation: Notation) throws {
        let readings = notation.rivalReadings(of: text)
        guard !readings.isEmpty else { return }
        throw CausticError(
            "the cell \"\(text)\"\(inRecord) is ambiguous: it may be \(readings.listed(with: "or")); "
                + "save its column with no thousands separator, or with another number of decimals than three")
    }

    /// Text holds a collection as JSON, or an array with commas between.
    private func convertCollection(_ text: String, to type: ValueType) throws -> Value? {
        if text.hasPrefix("[") || text.hasPrefix("{") {
            return try (try? JSON(parsing: text)).flatMap { try cast(value(of: $0), to: type) }
        }
        guard case .array = type else { return nil }
        return try cast(
            .array(text.split(separator: ",").map { .datum($0.trimmingCharacters(in: .whitespaces), .typed) }),
            to: type)
    }

    /// Single values, such as `author.name`, change the property's default and leave the rest of it.
    private func completing(_ value: Value, of datum: DataField, from property: PropertyNode) throws -> Value {
        guard datum.isAllText, !value.isBlank, case .dictionary(var table) = value,
            case .instance(let standard) = try initialValue(of: property)
        else { return value }
        for (field, kept) in zip(standard.type.fields, standard.fields) {
            let given = try self.value(of: field, of: standard.type, in: table)
            guard given?.isBlank ?? true else { continue }
            let key = try dataKey(of: field, in: standard.type)
            table.set(kept, for: .string(key), .text(key))
        }
        return .dictionary(table)
    }

    private func value(of field: PropertyNode, of type: DeclaredType, in record: Table) throws -> Value? {
        let key = try dataKey(of: field, in: type)
        if let value = try value(named: key, in: record) { return value }
        try at(field.offset) { try checkForSlip(of: key, in: record, properties: type.fields.map(\.name)) }
        return nil
    }

    private func dataKey(of field: PropertyNode, in type: DeclaredType) throws -> String {
        guard let keys = program.types[type.name.qualifying("CodingKeys")], let index = keys.caseIndex(field.name)
        else { return field.name }
        return try String(rawValues(of: keys)[index], in: self) ?? field.name
    }

    private func converting(_ value: Value, for property: PropertyNode) throws -> Value? {
        if value.isNull || value.isBlank, property.type?.isOptional == true { return .null }
        if value.isNull || value.isBlank && property.hasDefault { return nil }
        let type = try type(of: property)
        if case .datum = value, value.isBlank, !type.canBeEmpty {
            throw CausticError(
                "'\(property.name)' is \(type.name) and has no default, and its cell\(inRecord) is empty")
        }
        if let converted = try cast(value, to: type) { return converted }
        // JSON writes many a whole number as 3.0.
        if case .real(let real) = value, let whole = Int(exactly: real), let converted = try cast(.int(whole), to: type)
        {
            return converted
        }
        let isDate = type.name == "Date"
        if isDate, case .real(let seconds) = value, let date = try date(from: String(seconds)) { return date }
        let shown = value.mayHoldOthers ? value.summary : try describe(value, quoting: true)
        let advice = isDate ? ", which is not one clear date; write it as in 2026-02-03" : ""
        throw CausticError(
            "'\(property.name)' is \(type.name), and the data gives \(shown.prefix(100))\(inRecord)\(advice)")
    }

    private func value(of field: DataField) throws -> Value {
        switch field {
        case .json(let json): try value(of: json)
        case .text(let text, let notation): .datum(text, notation)
        case .group(let members): try descending { try record(members.mapValues(value)) }
        }
    }

    private func value(of json: JSON) throws -> Value {
        try descending {
            switch json {
            case .null: .null
            case .bool(let flag): .bool(flag)
            case .integer(let integer): Value.number(OpenNumber(integer)).lasting
            case .number(let number): .real(number)
            case .string(let text): .datum(text, .quoted)
            case .array(let elements): .array(try unified(elements.map(value)))
            case .object(let members): try record(members.mapValues(value))
            }
        }
    }

    private func record(_ members: [String: Value]) throws -> Value {
        let sorted = members.sorted { $0.key < $1.key }
        var table = try table(of: sorted.map { (.string($0), $1) })
        table.dataKeys = dataKeys(sorted.map(\.key))
        return .dictionary(table)
    }
}

extension ValueType {
    /// Whether an empty cell is a value of it.
    fileprivate var canBeEmpty: Bool {
        switch self {
        case .any, .array, .named("String"), .named("LocalizedStringKey"): true
        default: false
        }
    }
}
