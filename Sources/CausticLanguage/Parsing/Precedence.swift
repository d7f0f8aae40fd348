/// The standard library's precedence groups, from the loosest.
enum Precedence: Int, Comparable {
    case assignment, arrow, ternary
    /// That of an operator that the standard library does not declare.
    case `default`
    case disjunction, conjunction, comparison, coalescing, casting, range, addition, multiplication, shift

    init(ofOperator name: String) {
        switch name {
        case "*", "/", "%", "&", "&*": self = .multiplication
        case "+", "-", "|", "^", "&+", "&-": self = .addition
        case "==", "!=", "<", "<=", ">", ">=", "~=", "===", "!==", ".==", ".!=", ".<", ".<=", ".>", ".>=":
            self = .comparison
        case "&&", ".&": self = .conjunction
        case "||", ".|", ".^": self = .disjunction
        case "?": self = .ternary
        case "??": self = .coalescing
        case "...", "..<": self = .range
        case "<<", ">>", "&<<", "&>>": self = .shift
        case "->": self = .arrow
        default: self = name.hasSuffix("=") ? .assignment : .default
        }
    }

    /// The loosest that the right operand of an operator in this group may have.
    var ofRightOperand: Int { [.assignment, .ternary, .coalescing].contains(self) ? rawValue : rawValue + 1 }

    static func < (first: Self, second: Self) -> Bool { first.rawValue < second.rawValue }
}
