struct Token {
    enum Kind: Equatable {
        /// A name or a keyword.
        case word
        /// A name in backticks, which is never a keyword.
        case escapedWord
        case integer, real
        case string([StringPart])
        case `operator`, punctuation
        /// A word after `@` or `#`, with that sign.
        case attribute, directive
        case end
    }

    enum StringPart: Equatable {
        case text(String)
        /// With the brackets, and an end.
        case interpolation([Token])
    }

    let kind: Kind
    var text: String
    var offset: Int
    var startsLine = false
    /// Whether it touches what is before it, and what is after. That is how Swift tells `a - b` from `a, -b`.
    var isLeftBound = false
    var isRightBound = false

    var isName: Bool { kind == .escapedWord || kind == .word && !Self.keywords.contains(text) }
    var isWord: Bool { kind == .escapedWord || kind == .word }
    var isInfix: Bool { kind == .operator && isLeftBound == isRightBound }

    var description: String {
        switch kind {
        case .end: "the end of the file"
        case .string: "a string"
        default: "'\(text)'"
        }
    }

    /// Whether it is this keyword, operator or punctuation.
    func `is`(_ spelling: String) -> Bool { text == spelling && kind != .escapedWord }

    private static let keywords: Set = [
        "as", "break", "case", "catch", "class", "continue", "default", "defer", "do", "else", "enum", "extension",
        "fallthrough", "false", "for", "func", "guard", "if", "import", "in", "inout", "is", "let", "nil", "private",
        "protocol", "public", "repeat", "return", "static", "struct", "subscript", "super", "switch", "throw", "throws",
        "true", "try", "typealias", "var", "where", "while",
    ]
}

extension Token: Equatable {}
