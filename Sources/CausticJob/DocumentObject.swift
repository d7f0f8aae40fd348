import Caustic

/// An object in a job document. Errors name the key, with the path to it.
struct DocumentObject {
    private let members: [String: JSON]
    private let path: String

    var keys: [String] { members.keys.sorted() }

    /// Nil allows any keys.
    init(_ json: JSON, at path: String, allowing known: [String]?) throws {
        guard case .object(let members) = json else {
            throw CausticError(.usage, "\(path.isEmpty ? "the job" : "'\(path)'") must be a JSON object")
        }
        self.members = members
        self.path = path
        if let known, let unknown = keys.first(where: { !known.contains($0) }) {
            throw CausticError(.usage, "unknown key '\(name(of: unknown))'; \(known.hint(for: unknown))")
        }
    }

    /// A null stands for a key that is left out.
    subscript(key: String) -> JSON? {
        if case .null? = members[key] { nil } else { members[key] }
    }

    func name(of key: String) -> String { path.isEmpty ? key : "\(path).\(key)" }

    /// `convert` gives nil for a value that is not what is expected.
    func value<Value>(_ key: String, expecting expectation: String, _ convert: (JSON) throws -> Value?) throws
        -> Value?
    {
        try self[key].map { json in
            guard let value = try blaming(name(of: key), { try convert(json) }) else {
                throw CausticError(.usage, "'\(name(of: key))' must be \(expectation)")
            }
            return value
        }
    }

    func text(_ key: String) throws -> String? { try text(key) { $0 } }

    func text<Value>(_ key: String, _ convert: (String) throws -> Value) throws -> Value? {
        try value(key, expecting: "a string") { try $0.text.map(convert) }
    }

    func choice<Choice: CaseIterable & RawRepresentable<String>>(_ key: String) throws -> Choice? {
        try text(key) { try Choice(named: $0, as: key) }
    }

    func number(_ key: String, within range: ClosedRange<Double>) throws -> Double? {
        let expectation =
            "a number from \(range.lowerBound.compactDescription) to \(range.upperBound.compactDescription)"
        return try value(key, expecting: expectation) { $0.number.flatMap { range.contains($0) ? $0 : nil } }
    }

    func integer(_ key: String) throws -> Int? { try value(key, expecting: "a whole number", \.integer) }

    func object(_ key: String, allowing known: [String]?) throws -> DocumentObject? {
        try self[key].map { try DocumentObject($0, at: name(of: key), allowing: known) }
    }
}

extension JSON {
    var number: Double? {
        switch self {
        case .integer(let integer): Double(integer)
        case .number(let number): number
        default: nil
        }
    }

    var text: String? { if case .string(let text) = self { text } else { nil } }
    var ratio: Double? { text.flatMap(Double.ratio) }
    var flag: Bool? { if case .bool(let flag) = self { flag } else { nil } }

    /// JSON writes many a whole number as 3.0.
    var integer: Int? { if case .integer(let integer) = self { integer } else { number.flatMap(Int.init(exactly:)) } }

    /// Stored jobs hold digests of this, so it may never change.
    var canonicalText: String {
        switch self {
        case .null: return "null"
        case .bool(let flag): return "\(flag)"
        case .integer(let integer): return "\(integer)"
        case .number(let number): return "\(number)"
        case .string(let text): return "\(text.utf8.count)\"\(text)"
        case .array(let elements): return "[\(elements.map(\.canonicalText).joined(separator: ","))]"
        case .object(let members):
            let pairs = members.map { JSON.string($0).canonicalText + $1.canonicalText }
            return "{\(pairs.sorted().joined(separator: ","))}"
        }
    }

    var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }
}
