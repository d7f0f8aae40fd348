struct Token {
    enum Kind {
        /// A name, or a word that is a keyword only in some places.
        case word
        case keyword
        /// A name in backticks, which is never a keyword.
        case escapedWord
        case integer, real, string, regex
        case `operator`, punctuation
        /// A word after `@` or `#`, with that sign.
        case attribute, directive
        /// Text that is no token. The token's text says why.
        case invalid
        case end
    }

    enum StringPart {
        case text(String)
        /// With the brackets, and an end.
        case interpolation([Token])
    }

    let kind: Kind
    /// Empty for a string.
    var text: String
    var offset: Int
    var stringParts: [StringPart] = []
    /// Where the token before it ends.
    var precedingEnd = 0
    var startsLine = false
    /// Whether it touches what is before it, and what is after. That is how Swift tells `a - b` from `a, -b`.
    var isLeftBound = false
    var isRightBound = false

    /// Whether it is the `init` of an initialiser, or the name of a function that is no operator.
    func namesFunction(after previous: Token?) -> Bool {
        kind != .operator && previous?.is("func") == true || self.is("init") && previous?.is(".") != true
    }

    static let keywords: Set = [
        "as", "associatedtype", "break", "case", "catch", "class", "continue", "default", "defer", "deinit", "do",
        "else",
        "enum", "extension", "fallthrough", "false", "fileprivate", "for", "func", "guard", "if", "import", "in",
        "inout",
        "internal", "is", "let", "nil", "operator", "precedencegroup", "private", "protocol", "public", "repeat",
        "rethrows", "return", "static", "struct", "subscript", "super", "switch", "throw", "throws", "true", "try",
        "typealias", "var", "where", "while",
    ]

    var isName: Bool { kind == .word || kind == .escapedWord }
    var isWord: Bool { isName || kind == .keyword }
    var isInfix: Bool { kind == .operator && isLeftBound == isRightBound }

    /// 1 for an opening bracket, −1 for a closing one, and otherwise 0.
    var nestingStep: Int {
        guard kind == .punctuation else { return 0 }
        return isOneOf("(", "[", "{") ? 1 : isOneOf(")", "]", "}") ? -1 : 0
    }

    var description: String {
        switch kind {
        case .end: "the end of the file"
        case .string: "a string"
        default: "'\(text)'"
        }
    }

    /// Whether it is this keyword, word, operator or punctuation.
    func `is`(_ spelling: StaticString) -> Bool {
        // The parser asks this many times of each token, and comparing lengths first is several times as quick.
        text.utf8.count == spelling.utf8CodeUnitCount && kind != .escapedWord
            && spelling.withUTF8Buffer { text.utf8.elementsEqual($0) }
    }

    func isOneOf(_ spellings: StaticString...) -> Bool { spellings.contains(where: self.is) }
}
