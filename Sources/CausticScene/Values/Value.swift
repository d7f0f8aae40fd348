import CausticViews

/// Anything that a scene computes. An optional is its value or `null`, with no wrapper.
enum Value {
    case void, null
    case bool(Bool)
    /// `Int` and `Int64`.
    case int(Int)
    /// `Double`, `CGFloat` and `Float`.
    case real(Double)
    /// Substrings and characters too.
    case string(String)

    // Swift infers the types of these four from their use. Here they stay open until they meet it.
    case number(OpenNumber)
    case literal(StringLiteral)
    /// Text from the data. Unless it was quoted, it may serve as a number or a boolean.
    case datum(String, Notation)
    /// As in `.red.opacity(0.5)`.
    case implicit([Link])

    case array([Value])
    indirect case dictionary(Table)
    case tuple([Value], labels: [String?])
    indirect case range(Interval)
    indirect case instance(Instance)
    case closure(Closure)
    /// An operator, a function or an initialiser, passed by name.
    case function(([Value]) throws -> Value)
    case keyPath([String], offset: Int)
    /// The file itself is "".
    case type(String)
    /// An `inout` argument.
    case reference(Variable)
    indirect case view(any View)
    indirect case native(any Native)

    struct Link {
        let name: String
        var arguments: [Argument]?
    }

    var isNull: Bool { if case .null = self { true } else { false } }
    var isVoid: Bool { if case .void = self { true } else { false } }

    /// Whether it is a spreadsheet's empty cell, or an object of nothing else.
    var isBlank: Bool {
        switch self {
        case .datum(let text, .cell): text.isEmpty
        case .dictionary(let table):
            table.isRecord && !table.entries.isEmpty && table.entries.allSatisfy(\.value.isBlank)
        default: false
        }
    }

    /// Text as a string, or as what it would be if it were typed in the source.
    var plain: Value {
        switch self {
        case .literal(let literal): .string(literal.text)
        case .datum(let text, .quoted): .string(text)
        case .datum(let text, let notation): notation.value(of: text) ?? .string(text)
        default: self
        }
    }

    /// A literal that takes its type from something that cannot be seen keeps it open past a `let`.
    var lasting: Value {
        guard case .number(var number) = self else { return self }
        number.lasts = true
        return .number(number)
    }
}

struct Argument {
    var label: String?
    var value: Value
    var isTrailing = false
    /// Nil if the scene did not write it.
    var offset: Int?
}

/// A value of a struct or an enum that the scene declares.
struct Instance {
    let type: DeclaredType
    /// For an enum, what its case holds.
    var fields: [Value]
    var caseIndex: Int?
}

struct Interval {
    let lower, upper: Value?
    let isClosed: Bool
}

final class Closure {
    let syntax: FunctionNode
    let scope: Scope
    let isViewBuilder: Bool

    init(_ syntax: FunctionNode, scope: Scope, isViewBuilder: Bool = false) {
        (self.syntax, self.scope, self.isViewBuilder) = (syntax, scope, isViewBuilder)
    }
}
