import CausticViews

extension Value {
    /// The types and protocols whose members it has, from the most specific.
    var kinds: [String] {
        switch self {
        case .void: ["Void"]
        case .null: ["nil"]
        case .bool: ["Bool", "Equatable"]
        case .int: ["Int", "Numeric", "Comparable", "Equatable"]
        case .real: ["Double", "Numeric", "Comparable", "Equatable"]
        case .number: ["Int", "Double", "Numeric", "Comparable", "Equatable"]
        case .string, .literal, .datum(_, .quoted): ["String", "Sequence", "Comparable", "Equatable"]
        case .datum: ["String", "Sequence"] + plain.kinds
        case .implicit: ["an implicit member"]
        case .array: ["Array", "Sequence"]
        case .dictionary: ["Dictionary", "Sequence"]
        case .tuple: ["a tuple"]
        case .range: ["Range", "Sequence"]
        case .instance(let instance): instance.type.kinds
        case .closure, .function: ["a closure"]
        case .keyPath: ["a key path"]
        case .type: ["a type"]
        case .reference: ["an inout argument"]
        case .view: ["View"]
        case .native(let native): native.kinds
        }
    }

    /// For messages.
    var typeName: String { kinds[0] }

    /// For messages: the type, or the value where that says more.
    var summary: String {
        switch self {
        case .datum(let text, _): "the text \(String(text.prefix(60)).debugDescription)"
        case .implicit(let links): "'.\(links[0].name)'"
        case .type(let name): "the type \(name)"
        case .dictionary(let table) where table.isRecord: "an object"
        default: typeName
        }
    }

    var isCallable: Bool {
        switch self {
        case .closure, .function, .keyPath: true
        default: false
        }
    }

    /// Whether it can be a link in a chain of values, each of which keeps the next alive.
    var mayHoldOthers: Bool {
        switch self {
        case .void, .null, .bool, .int, .real, .string, .number, .literal, .datum, .keyPath, .type: false
        case .native(let native): native.mayHoldOthers
        default: true
        }
    }
}
