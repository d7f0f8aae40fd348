import CausticLanguage
import CausticViews

/// Anything that a scene computes.
enum Value {
    /// Also what a variable holds before it is set, and while its value is lent out to be changed.
    case void
    /// An optional that holds a value is that value. One that does not counts the optionals around it, so that
    /// `.some(nil)` differs from nil.
    case null(wrappings: Int)
    case bool(Bool)
    /// A string's `Index` is one too, and counts UTF-8 bytes.
    case int(Int)
    case sized(SizedInteger)
    /// `Double` and `CGFloat`.
    case real(Double)
    case float(Float)
    /// Characters and Unicode scalars too.
    case string(String)
    indirect case substring(Substring)
    case array([Value])
    indirect case slice(ArraySlice<Value>)
    indirect case dictionary(Table)
    indirect case set(Table)
    indirect case range(Interval)
    indirect case tuple([Value], labels: [String?])
    case record(Record)
    case object(Object)
    case function(Closure)
    case keyPath(PropertyPath)
    case type(RuntimeType)
    indirect case view(any View)
    indirect case native(any Native)
    /// A variable that closures share. Only a frame's slots hold these.
    case shared(Variable)

    // These three have no type until they are used.
    /// A whole number from the data.
    indirect case number(OpenNumber)
    /// Text from the data.
    indirect case datum(String, Notation)
    /// As in `.red`, where nothing says which type is meant.
    indirect case implicit(ImplicitMember)

    static var `nil`: Value { .null(wrappings: 0) }

    init(optional: Value?) { self = optional?.wrapped ?? .nil }

    /// Inside one more optional.
    var wrapped: Value { if case .null(let wrappings) = self { .null(wrappings: wrappings + 1) } else { self } }

    /// What it holds, if it is an optional.
    var unwrapped: Value? {
        guard case .null(let wrappings) = self else { return self }
        return wrappings == 0 ? nil : .null(wrappings: wrappings - 1)
    }

    var isNull: Bool { if case .null = self { true } else { false } }
    var isVoid: Bool { if case .void = self { true } else { false } }

    var isOpen: Bool {
        switch self {
        case .number, .datum, .implicit: true
        default: false
        }
    }

    /// Whether it is a spreadsheet's empty cell, or an object of nothing else.
    var isBlank: Bool {
        switch self {
        case .datum(let text, .cell): text.isEmpty
        case .dictionary(let table): table.isRecord && table.count > 0 && table.entries.allSatisfy(\.value.isBlank)
        default: false
        }
    }

    /// Text from the data as what it would be if it were typed in the source.
    var plain: Value {
        switch self {
        case .datum(let text, .quoted): .string(text)
        case .datum(let text, let notation): notation.value(of: text) ?? .string(text)
        default: self
        }
    }

    /// Nil unless it is some kind of string.
    var text: Substring? {
        switch self {
        case .string(let text), .datum(let text, _): text[...]
        case .substring(let text): text
        default: nil
        }
    }

    /// Whether it can be a link in a chain of values, each of which keeps the next alive.
    var mayHoldOthers: Bool {
        switch self {
        case .void, .null, .bool, .int, .sized, .real, .float, .string, .substring, .type, .number, .datum: false
        case .native(let native): native.mayHoldOthers
        default: true
        }
    }

    /// Moves the value out, so that changing it copies nothing.
    mutating func take() -> Value { exchange(&self, with: .void) }

    func native<Wanted: Native>(_ type: Wanted.Type) -> Wanted? {
        if case .native(let native) = self, Swift.type(of: native) == type { native as? Wanted } else { nil }
    }
}

/// For where a generic type has a `Value` of its own.
typealias SceneValue = Value

struct Interval {
    let lower: Value?
    let upper: Value?
    let isClosed: Bool
}

struct ImplicitMember {
    let name: String
    /// Looks it up in a type.
    let resolve: (StaticType) throws -> Value
}
