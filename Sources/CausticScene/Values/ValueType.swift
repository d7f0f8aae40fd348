/// As much of a type as decides what a literal becomes. Any of them can be nil.
indirect enum ValueType {
    case any
    case named(String)
    case array(ValueType)
    case dictionary(ValueType, ValueType)
    case tuple([ValueType], labels: [String?])
    case function

    static var int: Self { .named("Int") }
    static var real: Self { .named("Double") }

    var name: String {
        switch self {
        case .any: "Any"
        case .named(let name): name
        case .array(let element): "[\(element.name)]"
        case .dictionary(let key, let value): "[\(key.name): \(value.name)]"
        case .tuple(let parts, _): "(\(parts.map(\.name).joined(separator: ", ")))"
        case .function: "a closure"
        }
    }

    var isKnown: Bool { if case .any = self { false } else { true } }

    /// Fills what this one leaves open from the other.
    func merged(with other: ValueType) -> ValueType {
        switch (self, other) {
        case (.any, _): other
        case (.array(let mine), .array(let theirs)): .array(mine.merged(with: theirs))
        case (.dictionary(let key, let value), .dictionary(let theirKey, let theirValue)):
            .dictionary(key.merged(with: theirKey), value.merged(with: theirValue))
        case (.tuple(let mine, let labels), .tuple(let theirs, let theirLabels)) where mine.count == theirs.count:
            .tuple(zip(mine, theirs).map { $0.merged(with: $1) }, labels: zip(labels, theirLabels).map { $0 ?? $1 })
        default: self
        }
    }
}
