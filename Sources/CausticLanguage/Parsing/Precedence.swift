/// How tightly an infix operator binds.
struct Precedence: Equatable {
    // The standard library's groups, from the loosest.
    static let assignment = Precedence(level: 0, isRightAssociative: true)
    static let arrow = Precedence(level: 1)
    static let ternary = Precedence(level: 2, isRightAssociative: true)
    /// That of an operator with no group. It has no order among the groups above it.
    static let `default` = Precedence(level: 3)
    static let disjunction = Precedence(level: 4)
    static let conjunction = Precedence(level: 5)
    static let comparison = Precedence(level: 6)
    static let coalescing = Precedence(level: 7, isRightAssociative: true)
    static let casting = Precedence(level: 8)
    static let range = Precedence(level: 9)
    static let addition = Precedence(level: 10)
    static let multiplication = Precedence(level: 11)
    static let shift = Precedence(level: 12)

    private static let groups: [String: Precedence] = [
        "AssignmentPrecedence": .assignment, "TernaryPrecedence": .ternary, "DefaultPrecedence": .default,
        "LogicalDisjunctionPrecedence": .disjunction, "LogicalConjunctionPrecedence": .conjunction,
        "ComparisonPrecedence": .comparison, "NilCoalescingPrecedence": .coalescing, "CastingPrecedence": .casting,
        "RangeFormationPrecedence": .range, "AdditionPrecedence": .addition,
        "MultiplicationPrecedence": .multiplication,
        "BitwiseShiftPrecedence": .shift,
    ]

    var level: Double
    var isRightAssociative = false

    /// The loosest that the right operand of an operator in this group may have.
    var ofRightOperand: Double { isRightAssociative ? level : level.nextUp }

    static func standard(ofOperator name: String) -> Precedence {
        switch name {
        case "*", "/", "%", "&", "&*": .multiplication
        case "+", "-", "|", "^", "&+", "&-": .addition
        case "==", "!=", "<", "<=", ">", ">=", "~=", "===", "!==", ".==", ".!=", ".<", ".<=", ".>", ".>=": .comparison
        case "&&", ".&": .conjunction
        case "||", ".|", ".^": .disjunction
        case "?": .ternary
        case "??": .coalescing
        case "...", "..<": .range
        case "<<", ">>", "&<<", "&>>": .shift
        case "->": .arrow
        default: name.hasSuffix("=") ? .assignment : .default
        }
    }

    /// Those of the operators that a file declares, anywhere in it.
    static func declared(in tokens: [Token]) -> [String: Precedence] {
        var groups = groups
        var groupNames: [String: String] = [:]
        for index in tokens.indices.dropLast(3) where tokens[index].kind == .keyword {
            if tokens[index].is("operator"), tokens[index + 2].is(":") {
                groupNames[tokens[index + 1].text] = tokens[index + 3].text
            } else if tokens[index].is("precedencegroup") {
                let body = tokens[(index + 3)...].prefix(30).prefix { !$0.is("}") }.map(\.text)
                groups[tokens[index + 1].text] = group(from: body, among: groups)
            }
        }
        return groupNames.compactMapValues { groups[$0] }
    }

    /// It lies halfway between the group that it names and that one's neighbour.
    private static func group(from body: [String], among known: [String: Precedence]) -> Precedence {
        func value(of label: String) -> String? { body.drop { $0 != label }.dropFirst(2).first }
        let levels = known.values.map(\.level)
        var group = Precedence(level: Self.default.level, isRightAssociative: value(of: "associativity") == "right")
        if let below = value(of: "higherThan").flatMap({ known[$0]?.level }) {
            group.level = (below + (levels.filter { $0 > below }.min() ?? below + 1)) / 2
        } else if let above = value(of: "lowerThan").flatMap({ known[$0]?.level }) {
            group.level = (above + (levels.filter { $0 < above }.max() ?? above)) / 2
        }
        return group
    }
}
