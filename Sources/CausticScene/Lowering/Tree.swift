import CausticLanguage

/// Something that has a value. Its offset is where an error about it points.
final class Expression: Sendable {
    enum Kind {
        case integer(Int)
        case real(Double)
        case boolean(Bool)
        case null
        case string([StringSegment])
        case name(String)
        /// As in `.red`.
        case implicitMember(String)
        case member(Expression, String)
        case call(Expression, [ArgumentNode])
        case index(Expression, [ArgumentNode])
        case forceUnwrap(Expression)
        /// The `?` of an optional chain, and the whole chain, which is nil if any of those is.
        case chainLink(Expression)
        case chain(Expression)
        case array([Expression])
        case dictionary([(key: Expression, value: Expression)])
        case tuple([ArgumentNode])
        case closure(FunctionNode)
        case keyPath([String])
        case operatorFunction(Operator)
        case prefix(String, Expression)
        case binary(Operator, Expression, Expression)
        case partialRange(lower: Expression?, upper: Expression?, isClosed: Bool)
        /// With an operator, as in `+=`.
        case assignment(Operator?, Expression, Expression)
        case ternary(Expression, Expression, Expression)
        case cast(Expression, TypeNode, isConditional: Bool)
        /// As in `&path`.
        case reference(Expression)
        /// An `if` or a `switch` that gives a value.
        case branch(Statement)
        /// What cannot be run. It is an error only if it is reached.
        case refused(Diagnostic)
    }

    let kind: Kind
    let offset: Int

    init(_ kind: Kind, at offset: Int) {
        self.kind = kind
        self.offset = offset
    }
}

enum StringSegment {
    case text(String)
    case interpolation([ArgumentNode])
}

struct ArgumentNode {
    let label: String?
    let value: Expression
    /// A closure after the brackets.
    var isTrailing = false
}

enum Operator: String {
    case shiftLeft = "<<"
    case shiftRight = ">>"
    case multiply = "*"
    case divide = "/"
    case remainder = "%"
    case bitAnd = "&"
    case wrappingMultiply = "&*"
    case add = "+"
    case subtract = "-"
    case bitOr = "|"
    case bitXor = "^"
    case wrappingAdd = "&+"
    case wrappingSubtract = "&-"
    case closedRange = "..."
    case openRange = "..<"
    case coalesce = "??"
    case equal = "=="
    case unequal = "!="
    case less = "<"
    case lessOrEqual = "<="
    case greater = ">"
    case greaterOrEqual = ">="
    case matches = "~="
    case and = "&&"
    case or = "||"

    /// Whether it has a compound assignment.
    var isArithmetic: Bool {
        switch self {
        case .shiftLeft, .shiftRight, .multiply, .divide, .remainder, .bitAnd, .wrappingMultiply, .add, .subtract,
            .bitOr,
            .bitXor, .wrappingAdd, .wrappingSubtract:
            true
        default: false
        }
    }
}

final class Statement: Sendable {
    enum Kind {
        case expression(Expression)
        case variable(Pattern, TypeNode?, Expression?, isMutable: Bool)
        case function(FunctionNode)
        case `if`([Condition], [Statement], else: [Statement])
        case `guard`([Condition], else: [Statement])
        case `switch`(Expression, [SwitchCase])
        case `for`(Pattern, TypeNode?, in: Expression, where: Expression?, [Statement])
        case `while`([Condition], [Statement], checksFirst: Bool)
        case `return`(Expression?)
        case `break`, `continue`
    }

    let kind: Kind
    let offset: Int

    init(_ kind: Kind, at offset: Int) {
        self.kind = kind
        self.offset = offset
    }
}

enum Condition {
    case boolean(Expression)
    /// `if let` is one of these too.
    case pattern(Pattern, TypeNode?, Expression)
}

struct SwitchCase {
    let patterns: [(pattern: Pattern, where: Expression?)]
    let body: [Statement]
}

indirect enum Pattern: Sendable {
    case wildcard
    case binding(String, isMutable: Bool)
    case tuple([Pattern])
    case enumCase(String, [Pattern])
    /// Anything but nil.
    case some(Pattern)
    case expression(Expression)
}

final class TypeNode: Sendable {
    enum Kind {
        /// With dots, if it is nested.
        case named(String)
        case optional(TypeNode)
        case array(TypeNode)
        case dictionary(TypeNode, TypeNode)
        case tuple([(label: String?, type: TypeNode)])
        case function
        /// `some` or `any` of a protocol.
        case abstract
    }

    let kind: Kind
    let offset: Int
    /// The type in whose body it is written.
    let owner: String

    var isOptional: Bool { if case .optional = kind { true } else { false } }

    var isFunction: Bool {
        switch kind {
        case .function: true
        case .optional(let wrapped): wrapped.isFunction
        default: false
        }
    }

    init(_ kind: Kind, at offset: Int, owner: String) {
        (self.kind, self.offset, self.owner) = (kind, offset, owner)
    }
}
