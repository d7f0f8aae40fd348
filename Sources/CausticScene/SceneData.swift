import CausticViews

/// What a scene is given: its variables, and the values of its root view's properties.
package struct SceneData: Sendable {
    private var values: [String: Datum] = [:]

    package var keys: [String] { values.keys.sorted() }

    package init() {}

    subscript(key: String) -> Datum? { values[key] }

    /// Reads a JSON object, an array of objects, or JSON Lines.
    package static func records(in file: [UInt8]) throws -> [SceneData] {
        let text = try String(textFile: file)
        let whole = Result { try Datum(json: Array(text.utf8)) }
        if case .array(let elements)? = try? whole.get() {
            guard !elements.isEmpty else { throw CausticError("the data's array has no records") }
            return try elements.enumerated().map { try SceneData($1, as: "record \($0)") }
        }
        let lines = text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().filter {
            !$1.allSatisfy(\.isWhitespace)
        }
        guard case .failure = whole, let first = lines.first, (try? Datum(json: Array(first.element.utf8))) != nil
        else {
            return [try SceneData(whole.get(), as: "the data")]
        }
        return try lines.map { try SceneData(Datum(json: Array($1.utf8), firstLine: $0 + 1), as: "line \($0 + 1)") }
    }

    /// Text, as from a command line, which takes the type that its use needs. A key with dots reaches into objects.
    package mutating func set(_ key: String, to text: String) {
        func setting(_ path: ArraySlice<Substring>, in outer: Datum?) -> Datum {
            guard let name = path.first.map(String.init) else { return .text(text, isQuoted: false) }
            var members = if case .object(let members)? = outer { members } else { [String: Datum]() }
            members[name] = setting(path.dropFirst(), in: members[name])
            return .object(members)
        }
        let path = key.split(separator: ".", maxSplits: 32)
        if let name = path.first.map(String.init) { values[name] = setting(path.dropFirst(), in: values[name]) }
    }

    package init(_ datum: Datum, as role: String) throws {
        guard case .object(let members) = datum else {
            throw CausticError("\(role) must be a JSON object, such as {\"title\": \"Hello\"}")
        }
        values = members
    }
}
