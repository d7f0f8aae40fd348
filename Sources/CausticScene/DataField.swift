import CausticViews

/// What a record holds under one key.
enum DataField: Sendable {
    /// It keeps the types that its JSON has.
    case json(JSON)
    /// It has no type until it is used.
    case text(String)
    /// What keys with dots, such as `author.name`, make.
    case group([String: DataField])

    /// Empty for what has none.
    var members: [String: DataField] {
        switch self {
        case .group(let members): members
        case .json(.object(let members)): members.mapValues(DataField.json)
        case .json, .text: [:]
        }
    }

    /// Whether no part of it comes from JSON.
    var isAllText: Bool {
        switch self {
        case .json: false
        case .text: true
        case .group(let members): members.values.allSatisfy(\.isAllText)
        }
    }
}
