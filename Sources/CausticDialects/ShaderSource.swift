import CausticShaders
import CausticSupport

/// A shader's text, from one file or several. Its lines are counted through, and `place` leads back to the files.
struct ShaderSource {
    /// Whole lines of one file.
    struct Piece {
        let file: String
        var firstLine = 1
        let text: Substring
    }

    struct Header {
        let text: String
        /// `file:line` of one of its lines, counted from 1.
        let place: (Int) -> String
    }

    let name: String
    let tokens: [GLSLToken]
    let identifiers: Set<String>
    private let origins: [(line: Int, file: String, firstLine: Int)]

    init(_ pieces: [Piece], named name: String) {
        var (origins, line): ([(line: Int, file: String, firstLine: Int)], Int) = ([], 1)
        for piece in pieces {
            origins.append((line, piece.file, piece.firstLine))
            line += piece.text.utf8.count { $0 == UInt8(ascii: "\n") } + 1
        }
        self.init(pieces.map(\.text).joined(separator: "\n"), named: name, origins: origins)
    }

    private init(_ text: String, named name: String, origins: [(line: Int, file: String, firstLine: Int)]) {
        (self.name, self.origins, tokens) = (name, origins, GLSLToken.scan(text))
        identifiers = Set(tokens.lazy.filter { $0.kind == .identifier }.map(\.text))
    }

    /// The JSON object in a block comment before the code, which is where ISF and Caustic describe a shader.
    var header: Header? {
        for token in tokens.prefix(tokens.prefix(while: \.isInDirective).count + 1) {
            for comment in token.trivia.split(separator: "*/", omittingEmptySubsequences: false).dropLast() {
                guard let opening = comment.firstRange(of: "/*") else { continue }
                let body = comment[opening.upperBound...].drop { $0.isWhitespace || $0 == "*" }
                guard body.hasPrefix("{"), body.contains(":") || body.hasPrefix("{}") else { continue }
                let start = token.line - token.trivia[body.startIndex...].count { $0 == "\n" }
                return Header(text: String(body)) { place(ofLine: start + $0 - 1) }
            }
        }
        return nil
    }

    /// Each directive's tokens, from its `#`.
    var directives: [ArraySlice<GLSLToken>] { tokens.directives }

    /// The same lines, with other text in them.
    func edited(_ edit: (inout TokenEditor) throws -> Void) rethrows -> ShaderSource {
        var editor = TokenEditor(tokens: tokens)
        try edit(&editor)
        return ShaderSource(editor.tokens.source, named: name, origins: origins)
    }

    func following(_ other: ShaderSource) -> ShaderSource {
        let offset = other.tokens.last?.line ?? 0
        return ShaderSource(
            other.tokens.source + "\n" + tokens.source, named: name,
            origins: other.origins + origins.map { ($0.line + offset, $0.file, $0.firstLine) })
    }

    /// Whether there is a function or a macro of this name.
    func defines(_ name: String) -> Bool {
        identifiers.contains(name)
            && tokens.indices.dropFirst().dropLast().contains {
                tokens[$0].text == name && tokens[$0 + 1].text == "(" && tokens[$0 - 1].kind == .identifier
                    && !["return", "else"].contains(tokens[$0 - 1].text)
            }
    }

    /// Whether a word's first use is inside an `#if`.
    func isConditional(_ word: String) -> Bool {
        let before = Array(tokens.prefix { $0.text != word }).directives.compactMap(\.words.first)
        return before.count { $0.hasPrefix("if") } > before.count { $0 == "endif" }
    }

    /// `file:line` of a word's first use, or of the first line.
    func place(of word: String) -> String { place(ofLine: firstLine(mentioning: word) ?? 1) }

    func place(ofLine line: Int) -> String {
        origins.last { $0.line <= line }.map { "\($0.file):\(line - $0.line + $0.firstLine)" } ?? "\(name):\(line)"
    }

    func line(_ number: Int) -> Substring? {
        tokens.source.split(separator: "\n", omittingEmptySubsequences: false).dropFirst(max(0, number - 1)).first
    }

    func firstLine(mentioning word: String) -> Int? { tokens.first { $0.text == word }?.line }
}

extension [GLSLToken] {
    var directives: [ArraySlice<GLSLToken>] {
        indices.filter { self[$0].isInDirective && ($0 == 0 || self[$0 - 1].directive != self[$0].directive) }.map {
            start in
            self[start...].prefix { $0.directive == self[start].directive }
        }
    }
}

extension ArraySlice<GLSLToken> {
    /// The words after a directive's `#`.
    var words: [String] { dropFirst().map(\.text) }

    /// What a directive has in quotes or angle brackets. Two slashes start a comment, so it is taken from its line.
    func quoted(in line: Substring) -> String? {
        line.split(omittingEmptySubsequences: false) { "\"'<>".contains($0) }.dropFirst().dropLast().first.map(
            String.init)
    }
}
