/// A piece of GLSL source. Joining the tokens' `trivia` and `text` gives the source back, so a rewrite of tokens
/// keeps the user's line numbers and never touches a comment or part of a longer name.
package struct GLSLToken: Equatable, Sendable {
    package enum Kind: Sendable {
        case identifier, number, punctuation
        /// Holds the trivia after the last token.
        case end
    }

    package let kind: Kind
    /// The white space and comments before the token.
    package var trivia: String
    /// Punctuation is one character a token.
    package var text: String
    package let line: Int
    /// Which preprocessor directive the token is part of, counting from 1; 0 outside any.
    package let directive: Int

    package var isInDirective: Bool { directive != 0 }

    /// Never fails: what is not GLSL is left for the compiler to report. Lines must end in LF.
    package static func scan(_ source: String) -> [GLSLToken] {
        var scanner = Scanner(bytes: Array(source.utf8))
        var tokens: [GLSLToken] = []
        repeat { tokens.append(scanner.next()) } while tokens.last?.kind != .end
        return tokens
    }
}

extension Sequence<GLSLToken> {
    package var source: String {
        reduce(into: "") { source, token in
            source += token.trivia
            source += token.text
        }
    }
}

private struct Scanner {
    let bytes: [UInt8]
    var position = 0
    var line = 1
    var isAtLineStart = true
    var directiveCount = 0
    var isInDirective = false

    mutating func next() -> GLSLToken {
        let triviaStart = position
        while skipTrivia() {}
        let start = position
        let kind = skipToken()
        if isAtLineStart, peek(start - position) == "#" {
            directiveCount += 1
            isInDirective = true
        }
        isAtLineStart = false
        return GLSLToken(
            kind: kind, trivia: text(triviaStart..<start), text: text(start..<position), line: line,
            directive: isInDirective && kind != .end ? directiveCount : 0)
    }

    private mutating func skipTrivia() -> Bool {
        switch (peek(), peek(1)) {
        case ("\n", _):
            (isAtLineStart, isInDirective) = (true, false)
            advance()
        case (" ", _), ("\t", _), ("\u{b}", _), ("\u{c}", _):
            advance()
        case ("\\", "\n"):
            advance(2)
        case ("/", "/"):
            while let character = peek(), character != "\n" { advance(character == "\\" && peek(1) == "\n" ? 2 : 1) }
        case ("/", "*"):
            advance(2)
            while peek() != nil, (peek(), peek(1)) != ("*", "/") { advance() }
            advance(2)
        default:
            return false
        }
        return true
    }

    private mutating func skipToken() -> GLSLToken.Kind {
        guard let first = peek() else { return .end }
        if first.isDigit || (first == "." && peek(1)?.isDigit == true) {
            let isHexadecimal = peek(1) == "x" || peek(1) == "X"
            while let character = peek(), character.isWordPart || character == "." {
                let hasSignedExponent =
                    !isHexadecimal && "eE".unicodeScalars.contains(character) && (peek(1) == "-" || peek(1) == "+")
                advance(hasSignedExponent ? 2 : 1)
            }
            return .number
        }
        advance()
        guard first.isWordPart else { return .punctuation }
        while peek()?.isWordPart == true { advance() }
        return .identifier
    }

    private func peek(_ distance: Int = 0) -> Unicode.Scalar? {
        position + distance < bytes.count ? Unicode.Scalar(bytes[position + distance]) : nil
    }

    private mutating func advance(_ count: Int = 1) {
        for _ in 0..<min(count, bytes.count - position) {
            if peek() == "\n" { line += 1 }
            position += 1
        }
    }

    private func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }
}

extension Unicode.Scalar {
    fileprivate var isDigit: Bool { ("0"..."9").contains(self) }

    /// Bytes past ASCII count, so that a character is never cut in two.
    fileprivate var isWordPart: Bool {
        isDigit || self == "_" || ("a"..."z").contains(self) || ("A"..."Z").contains(self) || !isASCII
    }
}
