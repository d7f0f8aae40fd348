import CausticViews

/// What a scene is given: its variables, and the values of its root view's properties.
package struct SceneData: Sendable {
    private var values: [String: DataField] = [:]

    /// Those of every record in the file or the object that it came from.
    private(set) var keysOfSource: Set<String> = []

    package var keys: [String] { values.keys.sorted() }

    package init() {}

    subscript(key: String) -> DataField? { values[key] }

    /// Reads a JSON object, an array of objects, or JSON Lines.
    package static func records(in file: [UInt8]) throws -> [SceneData] {
        var records: [SceneData]
        do {
            records = try parse(file)
        } catch let error as JSON.SyntaxError {
            throw CausticError(error.description)
        }
        let keys = Set(records.lazy.flatMap(\.values.keys))
        for index in records.indices { records[index].keysOfSource = keys }
        return records
    }

    private static func parse(_ file: [UInt8]) throws -> [SceneData] {
        let text = try String(textFile: file)
        let whole = Result { try JSON(parsing: text) }
        if case .array(let elements)? = try? whole.get() {
            guard !elements.isEmpty else { throw CausticError("the data's array has no records") }
            return try elements.enumerated().map { try SceneData($1, as: "record \($0)") }
        }
        let lines = text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().filter {
            !$1.allSatisfy(\.isWhitespace)
        }
        guard case .failure = whole, let first = lines.first, (try? JSON(parsing: String(first.element))) != nil
        else {
            return [try SceneData(whole.get(), as: "the data")]
        }
        return try lines.map { try SceneData(JSON(parsing: String($1), firstLine: $0 + 1), as: "line \($0 + 1)") }
    }

    /// Text, as from a command line, which takes the type that its use needs. A key with dots reaches into objects.
    package mutating func set(_ key: String, to text: String) {
        values = Self.setting(key.split(separator: ".", maxSplits: 32)[...], to: text, in: values)
    }

    private static func setting(_ path: ArraySlice<Substring>, to text: String, in members: [String: DataField])
        -> [String: DataField]
    {
        guard let typed = path.first.map(String.init) else { return members }
        // It goes over a file's value however the file spells the key.
        let folded = DataKeys.folded(typed)
        let spellings = members.filter { !$1.isAllText && DataKeys.folded($0) == folded }.keys
        let name = spellings.count == 1 && members[typed] == nil ? spellings.first ?? typed : typed
        var result = members
        if path.count == 1 {
            result[name] = .text(text)
        } else {
            let inner = members[name]?.members ?? [:]
            result[name] = .group(setting(path.dropFirst(), to: text, in: inner))
        }
        return result
    }

    package init(_ json: JSON, as role: String) throws {
        guard case .object(let members) = json else {
            throw CausticError("\(role) must be a JSON object, such as {\"title\": \"Hello\"}")
        }
        values = members.mapValues(DataField.json)
        keysOfSource = Set(members.keys)
    }
}
