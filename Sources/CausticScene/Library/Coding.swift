import CausticLanguage
import CausticSupport
import Foundation

extension JSON: Native {
    static let typeName = "_JSON"

    var mayHoldOthers: Bool { true }
}

extension NativeLibrary {
    /// What `JSONDecoder` and `JSONEncoder` in the prelude are built on.
    static func coding(_ key: String) -> Routine? {
        switch key {
        case "_JSON.init(_:)":
            { call in
                let data = try call[0, Data.self]
                try call.runtime.budget.allocate(data.count, times: 8)
                do {
                    return .native(try JSON(parsing: String(textFile: Array(data))))
                } catch {
                    throw try call.runtime.thrown("DecodingError", "_corrupted(_:)", .string("The data is \(error)."))
                }
            }
        case "_JSON.isNull": { .bool(try $0.json == .null) }
        case "_JSON.members":
            { call in
                guard case .object(let members) = try call.json else { return .nil }
                return .dictionary(
                    try call.runtime.table(of: members.sorted { $0.key < $1.key }.map { (.string($0), .native($1)) }))
            }
        case "_JSON.elements":
            { call in if case .array(let elements) = try call.json { try call.give(elements) } else { .nil } }
        case "Decoder.decode(_:)":
            { try Decoding(decoder: $0.receiver, runtime: $0.runtime).value(of: $0[0, RuntimeType.self]) }
        case "Decodable.init(from:)":
            { try Decoding(decoder: $0[0], runtime: $0.runtime).synthesized($0.receiver(as: RuntimeType.self)) }
        case "JSONEncoder._json(of:)":
            { .native(try Encoding(encoder: $0.receiver, runtime: $0.runtime).json(of: $0[0])) }
        case "_JSON.text(isPretty:)":
            { call in
                let encoder = JSONEncoder()
                encoder.outputFormatting = try call[0, Bool.self] ? [.sortedKeys, .prettyPrinted] : .sortedKeys
                guard let data = try? encoder.encode(call.json) else {
                    throw CausticError("JSON cannot hold a number that is not finite")
                }
                return try call.give(data)
            }
        default: nil
        }
    }
}

extension Call {
    fileprivate var json: JSON {
        get throws { try receiver(as: JSON.self) }
    }
}

/// Decodes one value. The prelude's `Decoder` has the JSON, the path to it and the options.
private struct Decoding {
    let decoder: Value
    let runtime: Runtime

    func value(of type: RuntimeType) throws -> Value {
        try runtime.descending {
            guard type.method("init(from:)", isOwn: true) == nil else {
                return try runtime.make(type, "init(from:)", decoder)
            }
            return try synthesized(type)
        }
    }

    func synthesized(_ type: RuntimeType) throws -> Value {
        let program = runtime.program
        let json = try runtime.require(runtime.get("json", of: decoder), as: JSON.self)
        let parts = type.type.parts.map(program.type)
        switch (json, type.type.standard) {
        case (.null, .optional): return .nil
        case (_, .optional): return try value(of: parts[0]).wrapped
        case (.bool(let flag), .bool): return .bool(flag)
        case (.string(let text), .string): return .string(text)
        case (.array, .array): return .array(try children("elements").map { try child($0).value(of: parts[0]) })
        case (.array, .set):
            return .set(try runtime.set(of: children("elements").map { try child($0).value(of: parts[0]) }))
        case (.object, .dictionary):
            let entries = try runtime.get("_members", of: decoder).table.map { Array($0.entries) } ?? []
            return .dictionary(
                try runtime.table(
                    of: entries.map { key, member in
                        let open = Value.datum(try runtime.require(key, as: String.self), .typed)
                        return (try runtime.conform(open, to: parts[0].type), try child(member).value(of: parts[1]))
                    }))
        case (.object, _) where type.isDeclaredInCode && !type.isEnum: return try instance(of: type)
        default: if let found = try scalar(json, as: type) { return found }
        }
        throw ThrownError(value: try runtime.call("_mismatch(_:)", on: decoder, .type(type)))
    }

    private func scalar(_ json: JSON, as type: RuntimeType) throws -> Value? {
        if type.isEnum, let raw = type.type.nominal.flatMap(runtime.program.checked.rawType) {
            return try type.enumCase(rawValue: value(of: runtime.program.type(raw)), in: runtime)
        }
        switch (json, type.isDeclaredInCode ? "" : type.name) {
        case (_, "Date"): return try runtime.call("_date()", on: decoder)
        case (.string(let text), "URL"): return URL(string: text).map(Value.native)
        case (.string(let text), "UUID"): return UUID(uuidString: text).map(Value.native)
        case (.string(let text), "Data"): return Data(base64Encoded: text).map(Value.native)
        case (.integer(let integer), "Decimal"): return .native(Decimal(integer))
        case (.number(let real), "Decimal"): return Decimal(string: "\(real)").map(Value.native)
        case (.integer(let integer), _): return type.number(exactly: Int128(integer))
        case (.number(let real), _): return type.real(real) ?? Int128(exactly: real).flatMap(type.number)
        default: return nil
        }
    }

    private func instance(of type: RuntimeType) throws -> Value {
        let container = try runtime.get("_keyedMembers", of: decoder).table
        let fields = try type.fields.map { field -> Value in
            let isFixed = field.initial != nil && field.declaration.field?.isMutable == false
            guard !isFixed, !field.isLazy, let key = try type.codingKey(of: field, in: runtime) else {
                return try field.initialValue(in: runtime)
            }
            if let member = container?[.text(key)]?.value {
                return try field.storing(child(member).value(of: runtime.program.type(field.type)), in: runtime)
            }
            guard field.type.wrapped != nil else {
                throw ThrownError(value: try runtime.call("_missing(_:)", on: decoder, .string(key)))
            }
            return try field.storing(.nil, in: runtime)
        }
        return try runtime.instance(of: type, fields: fields)
    }

    private func children(_ name: String) throws -> [Value] {
        try runtime.elements(of: runtime.get("_" + name, of: decoder))
    }
    private func child(_ decoder: Value) -> Decoding { Decoding(decoder: decoder, runtime: runtime) }
}

private struct Encoding {
    let encoder: Value
    let runtime: Runtime

    func json(of value: Value) throws -> JSON {
        try runtime.descending {
            if let text = value.text {
                try runtime.budget.allocate(text.utf8.count, times: 2)
                return .string(String(text))
            }
            // Widened, it would have digits that it was never given.
            if case .float(let float) = value { return .number(Double("\(float)") ?? .nan) }
            if let integer = try value.integer().flatMap({ Int(exactly: $0.value) }) { return .integer(integer) }
            if let real = value.asReal { return .number(real) }
            switch value {
            case .null: return .null
            case .bool(let flag): return .bool(flag)
            case .array, .slice, .set: return .array(try runtime.elements(of: value).map(json(of:)))
            case .dictionary(let table):
                return .object(
                    Dictionary(try table.entries.map { try (runtime.describe($0.key), json(of: $0.value)) }) { $1 })
            case .record, .object: return try json(ofInstance: value)
            case .native(is Date): return try json(of: runtime.call("_value(of:)", on: encoder, value))
            case .native(is Decimal): return try json(of: runtime.get("_double", of: value))
            case .native(let data as Data): return .string(data.base64EncodedString())
            case .native(is URL), .native(is UUID): return .string(try runtime.describe(value))
            default: throw CausticError.unsupported("encoding \(value.summary)")
            }
        }
    }

    private func json(ofInstance value: Value) throws -> JSON {
        let type = runtime.type(of: value)
        guard type.method("encode(to:)", isOwn: true) == nil else {
            throw CausticError.unsupported("a type's own encode(to:)")
        }
        if type.isEnum {
            guard type.conforms(to: "RawRepresentable") else {
                throw CausticError.unsupported("encoding an enum with no raw values")
            }
            return try json(of: runtime.rawValue(of: value))
        }
        var members: [String: JSON] = [:]
        for field in type.fields {
            let held = try field.property.get(value, [], runtime)
            guard !held.isNull, let key = try type.codingKey(of: field, in: runtime) else { continue }
            members[try runtime.require(runtime.call("_key(for:)", on: encoder, .string(key)), as: String.self)] =
                try json(of: held)
        }
        return .object(members)
    }
}
