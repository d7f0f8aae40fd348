import CausticSupport
import CausticViews

/// Cuts a scene's text into tokens.
struct Lexer {
    let source: Source
    var position = 0
    private var nesting = 0

    static func tokens(of source: Source) throws -> [Token] {
        var lexer = Lexer(source: source)
        if lexer.isAt("#!") { lexer.skip { $0 != "\n" } }
        return try lexer.tokens(inInterpolation: false)
    }

    private init(source: Source) {
        self.source = source
    }

    /// Each byte of a longer character reads as a scalar of its own, above ASCII. Past the end is NUL.
    subscript(ahead: Int) -> Unicode.Scalar {
        source.bytes.indices.contains(position + ahead) ? Unicode.Scalar(source.bytes[position + ahead]) : "\0"
    }

    var isAtEnd: Bool { position >= source.bytes.count }

    func isAt(_ text: String) -> Bool { source.bytes[position...].starts(with: text.utf8) }
    func text(from start: Int) -> String { String(decoding: source.bytes[start..<position], as: UTF8.self) }

    mutating func skip(while condition: (Unicode.Scalar) -> Bool) {
        while !isAtEnd, condition(self[0]) { position += 1 }
    }

    /// An interpolation starts at its opening bracket, and ends with the one that matches it.
    mutating func tokens(inInterpolation: Bool) throws -> [Token] {
        nesting += 1
        defer { nesting -= 1 }
        guard nesting <= SceneLimits.nesting else { throw source.tooDeep(at: position) }
        var (tokens, brackets, opening): ([Token], Int, Int) = ([], 0, position)
        while true {
            let previousEnd = position
            let startsLine = try skipBlanks() || previousEnd == 0
            guard !isAtEnd else {
                guard !inInterpolation else { throw source.error("this interpolation has no closing ')'", at: opening) }
                return tokens + [Token(kind: .end, text: "", offset: previousEnd, startsLine: true)]
            }
            let isLeftBound = position == previousEnd && position > 0 && !"([{,;:".unicodeScalars.contains(self[-1])
            var token = try nextToken(isLeftBound: isLeftBound, followsDot: tokens.last?.is(".") == true)
            (token.startsLine, token.isLeftBound) = (startsLine, isLeftBound)
            token.isRightBound = !" \t\n)]},;:\0".unicodeScalars.contains(self[0]) && !isAt("//") && !isAt("/*")
            tokens.append(token)
            brackets += token.is("(") ? 1 : token.is(")") ? -1 : 0
            if inInterpolation, brackets == 0 { return tokens + [Token(kind: .end, text: "", offset: position)] }
        }
    }

    /// Returns whether a line ended.
    private mutating func skipBlanks() throws -> Bool {
        var sawNewline = false
        while true {
            switch self[0] {
            case "\n", " ", "\t", "\r", "\u{b}", "\u{c}":
                sawNewline = sawNewline || self[0] == "\n"
                position += 1
            case "/" where self[1] == "/": skip { $0 != "\n" }
            case "/" where self[1] == "*": sawNewline = try skipComment() || sawNewline
            // Code that is copied from a web page has no-break spaces.
            case "\u{c2}" where isAt("\u{a0}"): position += 2
            default: return sawNewline
            }
        }
    }

    private mutating func skipComment() throws -> Bool {
        var (start, depth) = (position, 0)
        repeat {
            guard !isAtEnd else { throw source.error("this comment has no closing '*/'", at: start) }
            let step = isAt("/*") ? 1 : isAt("*/") ? -1 : 0
            depth += step
            position += step == 0 ? 1 : 2
        } while depth > 0
        return source.bytes[start..<position].contains(UInt8(ascii: "\n"))
    }

    private mutating func nextToken(isLeftBound: Bool, followsDot: Bool) throws -> Token {
        let start = position
        let kind: Token.Kind
        switch self[0] {
        case "#" where self[1] == "\"" || self[1] == "#", "\"":
            return Token(kind: .string(try string()), text: "", offset: start)
        case "0"..."9": kind = number(isTupleIndex: followsDot)
        case "`":
            position += 1
            skipWord()
            guard self[0] == "`" else { throw source.error("this name has no closing '`'", at: start) }
            defer { position += 1 }
            return Token(kind: .escapedWord, text: text(from: start + 1), offset: start)
        case "@", "#":
            kind = self[0] == "@" ? .attribute : .directive
            position += 1
            skipWord()
        case "\u{e2}" where ["“", "”", "‘", "’"].contains(where: isAt), "'":
            throw source.error("a string takes straight double quotes", at: start)
        case let first where first.continuesWord:
            kind = .word
            skipWord()
        case "." where self[1] != ".", "(", ")", "[", "]", "{", "}", ",", ":", ";", "\\":
            kind = .punctuation
            position += 1
        case let first where first.isOperator || first == ".":
            kind = .operator
            position += 1
            // After a value, these two stand alone, as in `a!.b` and `a?[0]`.
            if isLeftBound, first == "?" && self[0] != "?" || first == "!" && self[0] != "=" { break }
            while self[0].isOperator && !isAt("//") && !isAt("/*") || self[0] == "." && first == "." { position += 1 }
        default: throw source.error("this character cannot be in Swift code", at: start)
        }
        return Token(kind: kind, text: text(from: start), offset: start)
    }

    private mutating func skipWord() {
        while self[0].continuesWord, !(self[0] == "\u{c2}" && isAt("\u{a0}")) { position += 1 }
    }

    /// Takes letters too, so that the parser can refuse `12px` whole.
    private mutating func number(isTupleIndex: Bool) -> Token.Kind {
        let start = position
        let isDecimal = !["0x", "0b", "0o"].contains(where: isAt)
        skipWord()
        guard isDecimal, !isTupleIndex else { return .integer }
        if self[0] == ".", ("0"..."9").contains(self[1]) {
            position += 1
            skipWord()
        }
        if self[-1] == "e" || self[-1] == "E", self[0] == "-" || self[0] == "+" {
            position += 1
            skipWord()
        }
        return source.bytes[start..<position].contains(where: ".eE".utf8.contains) ? .real : .integer
    }
}

extension Source {
    func tooDeep(at offset: Int) -> CausticError {
        error("the code is nested past the limit of \(SceneLimits.nesting) levels", at: offset, kind: .limit)
    }
}

extension Unicode.Scalar {
    fileprivate var isOperator: Bool { "/=-+!*%<>&|^~?".unicodeScalars.contains(self) }

    fileprivate var continuesWord: Bool {
        switch self {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "$": true
        default: !isASCII
        }
    }
}
