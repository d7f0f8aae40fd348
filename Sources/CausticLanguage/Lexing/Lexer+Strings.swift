extension Lexer {
    private enum Piece {
        case bytes([UInt8])
        /// What starts a line of a multi-line string. An escaped line break adds nothing to the string.
        case indentation(Range<Int>, isEscaped: Bool)
        case interpolation([Token])
    }

    private static let escapes: [Unicode.Scalar: String] = [
        "n": "\n", "t": "\t", "r": "\r", "0": "\0", "\\": "\\", "\"": "\"", "'": "'",
    ]

    /// A literal on one line or several, raw or not.
    mutating func string() throws -> [Token.StringPart] {
        let start = position
        skip { $0 == "#" }
        let hashes = text(from: start)
        guard self[0] == "\"" else { throw error("expected '\"' after '#'", at: position) }
        let rest = bytes[position...].dropFirst(3).first { $0 != UInt8(ascii: " ") && $0 != UInt8(ascii: "\t") }
        let isMultiline = isAt("\"\"\"") && (hashes.isEmpty || rest == UInt8(ascii: "\n"))
        position += isMultiline ? 3 : 1
        if isMultiline {
            skip { $0 == " " || $0 == "\t" }
            guard self[0] == "\n" else {
                throw error("a multi-line string starts on the line after its quotes", at: position)
            }
        }

        let closing = (isMultiline ? "\"\"\"" : "\"") + hashes
        let escape = "\\" + hashes
        var pieces: [Piece] = []
        while !isAt(closing) {
            guard !isAtEnd, isMultiline || self[0] != "\n" else {
                throw error("this string has no closing quote", at: start)
            }
            if self[0] == "\n" {
                pieces.append(indentation(isEscaped: pieces.isEmpty))
            } else if isAt(escape) {
                position += escape.utf8.count
                pieces.append(try escaped(allowingLineBreak: isMultiline))
            } else {
                let first = position
                position += 1
                skip { $0 != "\n" && $0 != "\\" && $0 != "\"" }
                pieces.append(.bytes(Array(bytes[first..<position])))
            }
        }
        var margin: ArraySlice<UInt8> = []
        if isMultiline {
            guard case .indentation(let range, _)? = pieces.popLast() else {
                throw error("the closing quotes of a multi-line string go on a line of their own", at: position)
            }
            margin = bytes[range]
        }
        position += closing.utf8.count
        return try parts(of: pieces, removing: margin)
    }

    private mutating func indentation(isEscaped: Bool) -> Piece {
        position += 1
        let start = position
        skip { $0 == " " || $0 == "\t" }
        return .indentation(start..<position, isEscaped: isEscaped)
    }

    private mutating func escaped(allowingLineBreak: Bool) throws -> Piece {
        let start = position - 1
        if let character = Self.escapes[self[0]] {
            position += 1
            return .bytes(Array(character.utf8))
        }
        if self[0] == "(" { return .interpolation(try tokens(inInterpolation: true)) }
        if isAt("u{") {
            position += 2
            let digits = position
            skip(while: \.properties.isASCIIHexDigit)
            guard self[0] == "}", let scalar = UInt32(text(from: digits), radix: 16).flatMap(Unicode.Scalar.init) else {
                throw error("this is not a Unicode scalar", at: start)
            }
            position += 1
            return .bytes(Array(scalar.utf8))
        }
        skip { $0 == " " || $0 == "\t" }
        guard allowingLineBreak, self[0] == "\n" else {
            throw error("this is not an escape that a string can have", at: start)
        }
        return indentation(isEscaped: true)
    }

    private func parts(of pieces: [Piece], removing margin: ArraySlice<UInt8>) throws -> [Token.StringPart] {
        var parts: [Token.StringPart] = []
        var text: [UInt8] = []
        for piece in pieces {
            switch piece {
            case .bytes(let more): text += more
            case .indentation(let range, let isEscaped):
                guard bytes[range].starts(with: margin) || bytes[range.upperBound] == UInt8(ascii: "\n")
                else {
                    throw error(
                        "this line is indented less than the string's closing quotes", at: range.upperBound)
                }
                text += (isEscaped ? [] : [UInt8(ascii: "\n")]) + bytes[range].dropFirst(margin.count)
            case .interpolation(let tokens):
                parts += [.text(String(decoding: text, as: UTF8.self)), .interpolation(tokens)]
                text = []
            }
        }
        return parts + [.text(String(decoding: text, as: UTF8.self))]
    }
}
