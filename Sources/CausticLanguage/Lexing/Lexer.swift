/// Cuts a file into tokens. A mistake becomes an invalid token, so that the rest of the file can still be read.
struct Lexer {
    let file: SourceFile
    let bytes: [UInt8]
    var position = 0
    private var nesting = 0

    /// Whether it leaves out the rest of each line that declares a function or an initialiser, after the name.
    private var skipsSignatures = false

    /// It throws only past a limit.
    static func tokens(of file: SourceFile, skippingSignatures: Bool = false) throws -> [Token] {
        var lexer = Lexer(file: file)
        lexer.skipsSignatures = skippingSignatures

        if lexer.isAt("#!") { lexer.skip { $0 != "\n" } }
        return try lexer.tokens(inInterpolation: false)
    }

    /// Those from an offset to the end of its line.
    static func tokens(ofLineAt offset: Int, in file: SourceFile) throws -> [Token] {
        var lexer = Lexer(file: file)
        lexer.position = offset
        var tokens: [Token] = []
        while !lexer.isAtEnd, lexer[0] != "\n" { tokens.append(try lexer.nextToken(after: tokens.last)) }
        return tokens + [Token(kind: .end, text: "", offset: lexer.position)]
    }

    private init(file: SourceFile) {
        self.file = file
        bytes = file.bytes
    }

    /// Each byte of a longer character reads as a scalar of its own, above ASCII. Past the end is NUL.
    subscript(ahead: Int) -> Unicode.Scalar {
        bytes.indices.contains(position + ahead) ? Unicode.Scalar(bytes[position + ahead]) : "\0"
    }

    var isAtEnd: Bool { position >= bytes.count }

    func isAt(_ text: String) -> Bool { bytes.dropFirst(position).starts(with: text.utf8) }
    func text(from start: Int) -> String { String(decoding: bytes[start..<position], as: UTF8.self) }

    func error(_ message: String, at offset: Int) -> Diagnostic {
        Diagnostic(message, at: Span(file: file, offset: min(offset, bytes.count)))
    }

    mutating func skip(while condition: (Unicode.Scalar) -> Bool) {
        while !isAtEnd, condition(self[0]) { position += 1 }
    }

    /// An interpolation starts at its opening bracket, and ends with the one that matches it.
    mutating func tokens(inInterpolation: Bool) throws -> [Token] {
        nesting += 1
        defer { nesting -= 1 }
        guard nesting <= LanguageLimits.nesting else {
            throw Diagnostic.tooDeep(at: Span(file: file, offset: position))
        }
        let opening = position
        var tokens: [Token] = []
        // Growing the array would touch three times as many pages.
        if !inInterpolation { tokens.reserveCapacity(bytes.count / (skipsSignatures ? 9 : 3)) }
        var openBrackets = 0
        while true {
            let token = try inInterpolation ? nextToken(after: tokens.last) : nextTokenOrMistake(after: tokens.last)
            if skipsSignatures, token.namesFunction(after: tokens.last) { skip { $0 != "\n" } }
            tokens.append(token)
            guard inInterpolation else {
                if token.kind == .end { return tokens }
                continue
            }
            guard token.kind != .end else { throw error("this interpolation has no closing ')'", at: opening) }
            openBrackets += token.is("(") ? 1 : token.is(")") ? -1 : 0
            if openBrackets == 0 { return tokens + [Token(kind: .end, text: "", offset: position)] }
        }
    }

    /// After a mistake, it goes on from the next line.
    private mutating func nextTokenOrMistake(after previous: Token?) throws -> Token {
        let start = position
        do {
            return try nextToken(after: previous)
        } catch let mistake as Diagnostic where mistake.kind != .limit {
            position = max(position, mistake.span.offset, start + 1)
            skip { $0 != "\n" }
            position = min(position, bytes.count)
            return Token(kind: .invalid, text: mistake.message, offset: mistake.span.offset)
        }
    }

    private mutating func nextToken(after previous: Token?) throws -> Token {
        let previousEnd = position
        let startsLine = try skipBlanks() || previous == nil
        guard !isAtEnd else {
            return Token(kind: .end, text: "", offset: previousEnd, precedingEnd: previousEnd, startsLine: true)
        }
        let isLeftBound = position == previousEnd && position > 0 && !self[-1].opensOrSeparates
        var token = try token(isLeftBound: isLeftBound, after: previous)
        token.precedingEnd = previousEnd
        token.startsLine = startsLine
        token.isLeftBound = isLeftBound
        // In `a!.b`, the operator is a postfix one.
        token.isRightBound =
            !self[0].closesOrSeparates && !isAtComment && !(isLeftBound && self[0] == "." && self[1] != ".")
        return token
    }

    private var isAtComment: Bool { self[0] == "/" && (self[1] == "/" || self[1] == "*") }
    /// Code that is copied from a web page has these.
    private var isAtNoBreakSpace: Bool { self[0] == "\u{c2}" && self[1] == "\u{a0}" }

    /// Returns whether a line ended.
    private mutating func skipBlanks() throws -> Bool {
        var sawNewline = false
        while true {
            switch self[0] {
            case " ", "\t", "\r", "\u{b}", "\u{c}": position += 1
            case "\n":
                sawNewline = true
                position += 1
            case "/" where self[1] == "/": skip { $0 != "\n" }
            case "/" where self[1] == "*": sawNewline = try skipComment() || sawNewline
            case _ where isAtNoBreakSpace: position += 2
            default: return sawNewline
            }
        }
    }

    private mutating func skipComment() throws -> Bool {
        let start = position
        var depth = 0
        repeat {
            guard !isAtEnd else { throw error("this comment has no closing '*/'", at: start) }
            let step = self[0] == "/" && self[1] == "*" ? 1 : self[0] == "*" && self[1] == "/" ? -1 : 0
            depth += step
            position += step == 0 ? 1 : 2
        } while depth > 0
        return bytes[start..<position].contains(UInt8(ascii: "\n"))
    }

    private mutating func token(isLeftBound: Bool, after previous: Token?) throws -> Token {
        let start = position
        let kind: Token.Kind
        switch self[0] {
        case "." where self[1] != "." && (!self[1].isOperator || previous?.is("\\") == true), "(", ")", "[", "]", "{",
            "}",
            ",", ":", ";", "\\":
            kind = .punctuation
            position += 1
        case "#" where self[1] == "\"" || self[1] == "#" || self[1] == "/", "\"":
            if try skipExtendedRegex() { return Token(kind: .regex, text: text(from: start), offset: start) }
            return Token(kind: .string, text: "", offset: start, stringParts: try string())
        case "/" where !isLeftBound && Self.mayPrecedeRegex(previous) && regexLength != nil:
            kind = .regex
            position += regexLength ?? 0
        case "0"..."9": kind = number(isTupleIndex: previous?.is(".") == true)
        case "`": return try escapedWord()
        case "@", "#":
            kind = self[0] == "@" ? .attribute : .directive
            position += 1
            skipWord()
        case "\u{e2}" where ["“", "”", "‘", "’"].contains(where: isAt), "'":
            throw error("a string takes straight double quotes", at: start)
        case _ where operatorLength > 0 || self[0] == ".":
            kind = .operator
            skipOperator(isLeftBound: isLeftBound)
        case let first where first.continuesWord:
            skipWord()
            let word = text(from: start)
            return Token(kind: Token.keywords.contains(word) ? .keyword : .word, text: word, offset: start)
        default: throw error("this character cannot be in Swift code", at: start)
        }
        return Token(kind: kind, text: text(from: start), offset: start)
    }

    private mutating func escapedWord() throws -> Token {
        let start = position
        position += 1
        skip { $0 != "`" && $0 != "\n" }
        guard self[0] == "`" else { throw error("this name has no closing '`'", at: start) }
        defer { position += 1 }
        return Token(kind: .escapedWord, text: text(from: start + 1), offset: start)
    }

    private mutating func skipWord() {
        while self[0].continuesWord, self[0].isASCII || !isAtNoBreakSpace && operatorLength == 0 { position += 1 }
    }

    private mutating func skipOperator(isLeftBound: Bool) {
        let first = self[0]
        position += max(operatorLength, 1)
        // After a value, these two stand alone, as in `a!.b` and `a?[0]`.
        if isLeftBound, first == "?" && self[0] != "?" || first == "!" && self[0] != "=" { return }
        while operatorLength > 0 && !isAtComment || self[0] == "." && first == "." {
            position += max(operatorLength, 1)
        }
    }

    /// The bytes of the next character if an operator can have it, and otherwise 0.
    private var operatorLength: Int {
        guard !self[0].isASCII else { return self[0].isOperator ? 1 : 0 }
        guard !UTF8.isContinuation(bytes[position]),
            let scalar = String(decoding: bytes[position...].prefix(4), as: UTF8.self).unicodeScalars.first
        else { return 0 }
        return scalar.isOperator ? scalar.utf8.count : 0
    }

    /// Takes letters too, so that the parser can refuse `12px` whole.
    private mutating func number(isTupleIndex: Bool) -> Token.Kind {
        let start = position
        let isHexadecimal = isAt("0x")
        let exponents = isHexadecimal ? "pP" : "eE"
        skipWord()
        guard !isTupleIndex else { return .integer }
        if self[0] == ".", ("0"..."9").contains(self[1]) {
            position += 1
            skipWord()
        }
        if exponents.unicodeScalars.contains(self[-1]), self[0] == "-" || self[0] == "+" {
            position += 1
            skipWord()
        }
        return bytes[start..<position].contains(where: ("." + exponents).utf8.contains) ? .real : .integer
    }
}

extension Unicode.Scalar {
    /// From the grammar in *The Swift Programming Language*.
    private static let operatorRanges: [ClosedRange<UInt32>] = [
        0xa1...0xa7, 0xa9...0xa9, 0xab...0xac, 0xae...0xae, 0xb0...0xb1, 0xb6...0xb6, 0xbb...0xbb, 0xbf...0xbf,
        0xd7...0xd7, 0xf7...0xf7, 0x2016...0x2017, 0x2020...0x2027, 0x2030...0x203e, 0x2041...0x2053, 0x2055...0x205e,
        0x2190...0x23ff, 0x2500...0x2775, 0x2794...0x2bff, 0x2e00...0x2e7f, 0x3001...0x3003, 0x3008...0x3020,
    ]

    fileprivate var isOperator: Bool {
        switch self {
        case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
        default: !isASCII && Self.operatorRanges.contains { $0.contains(value) }
        }
    }

    fileprivate var continuesWord: Bool {
        switch self {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "$": true
        default: !isASCII
        }
    }

    fileprivate var opensOrSeparates: Bool {
        switch self {
        case "(", "[", "{", ",", ";", ":": true
        default: false
        }
    }

    fileprivate var closesOrSeparates: Bool {
        switch self {
        case " ", "\t", "\n", ")", "]", "}", ",", ";", ":", "\0": true
        default: false
        }
    }
}
