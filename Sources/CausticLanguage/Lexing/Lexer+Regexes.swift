extension Lexer {
    private static let longestBareRegex = 1000

    /// Whether an expression may start after this token, so that a slash there is no division.
    static func mayPrecedeRegex(_ token: Token?) -> Bool {
        guard let token else { return true }
        switch token.kind {
        case .operator: return !token.isLeftBound || token.isRightBound
        case .keyword: return token.isOneOf("return", "try", "case", "in", "if", "guard", "where")
        default: return token.nestingStep > 0 || token.isOneOf(",", ":")
        }
    }

    /// With its slashes. Nil where the slash is an operator, as it is in `reduce(1, /) / 2`.
    var regexLength: Int? {
        guard self[1] != " ", self[1] != "\t" else { return nil }
        var length = 1
        var openBrackets = 0
        while length < Self.longestBareRegex {
            switch self[length] {
            case "/": return self[length - 1] == " " ? nil : length + 1
            case "\n", "\0": return nil
            case "\\": length += 1
            case "(", "[": openBrackets += 1
            case ")", "]": openBrackets -= 1
            default: break
            }
            guard openBrackets >= 0 else { return nil }
            length += 1
        }
        return nil
    }

    /// Passes a literal such as `#/a/#`. Returns false if something else is next.
    mutating func skipExtendedRegex() throws -> Bool {
        let start = position
        skip { $0 == "#" }
        guard self[0] == "/" else {
            position = start
            return false
        }
        let closing = "/" + text(from: start)
        position += 1
        while !isAt(closing) {
            guard !isAtEnd else { throw error("this regular expression has no closing '\(closing)'", at: start) }
            position += 1
        }
        position += closing.utf8.count
        return true
    }
}
