import CausticSupport
import CausticViews

/// What a record holds under one key.
enum DataField: Sendable {
    /// It keeps the types that its JSON has.
    case json(JSON)
    /// It has no type until it is used.
    case text(String, Notation)
    /// What keys with dots, such as `author.name`, make.
    case group([String: DataField])
    /// All the records of a file.
    case records([SceneData])

    /// Empty for what has none.
    var members: [String: DataField] {
        switch self {
        case .group(let members): members
        case .json(.object(let members)): members.mapValues(DataField.json)
        case .json, .text, .records: [:]
        }
    }

    /// Whether no part of it comes from JSON.
    var isAllText: Bool {
        switch self {
        case .json, .records: false
        case .text: true
        case .group(let members): members.values.allSatisfy(\.isAllText)
        }
    }

    /// Whether no part of it comes from a file.
    fileprivate var isAllTyped: Bool {
        switch self {
        case .text(_, .typed): true
        case .json, .text, .records: false
        case .group(let members): members.values.allSatisfy(\.isAllTyped)
        }
    }
}

extension [String: DataField] {
    mutating func set(_ field: DataField, at path: ArraySlice<String>) {
        guard let key = path.first else { return }
        guard path.count > 1 else {
            self[key] = field
            return
        }
        var members = removeValue(forKey: key)?.members ?? [:]
        members.set(field, at: path.dropFirst())
        self[key] = .group(members)
    }

    /// A typed path with its keys as the file spells them, so that its value goes over the file's.
    func respelling(_ path: ArraySlice<String>) -> [String] {
        guard let typed = path.first else { return [] }
        let folded = DataKeys.folded(typed)
        let spellings = filter { !$1.isAllTyped && DataKeys.folded($0) == folded }.map(\.key)
        let key = self[typed] == nil && spellings.count == 1 ? spellings[0] : typed
        return [key] + (self[key]?.members ?? [:]).respelling(path.dropFirst())
    }

    /// An exact match wins. Failing any, a dot reaches into an object.
    func field(matching name: String) throws -> DataField? {
        if let exact = self[name] { return exact }
        let folded = DataKeys.folded(name)
        let spellings = keys.filter { !folded.isEmpty && DataKeys.folded($0) == folded }
        if let key = try DataKeys.only(of: spellings.sorted(), for: name) { return self[key] }
        guard let dot = name.firstIndex(of: ".") else { return nil }
        return try field(matching: String(name[..<dot]))?.members.field(matching: String(name[dot...].dropFirst()))
    }
}
