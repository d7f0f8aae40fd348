import CausticShaders
import CausticSupport

/// A shader's text, as the user wrote it.
struct ShaderSource {
    let name: String
    let tokens: [GLSLToken]
    let identifiers: Set<String>

    init(_ bytes: [UInt8], named name: String) throws {
        guard bytes.count <= ShaderLimits.sourceSize else {
            throw CausticError(.size, "the source is past the limit of \(ShaderLimits.sourceSize >> 20) MB", at: name)
        }
        self.name = name
        tokens = GLSLToken.scan(try blaming(name) { try String(textFile: bytes) })
        identifiers = Set(tokens.lazy.filter { $0.kind == .identifier }.map(\.text))
    }

    /// The JSON object in a block comment before the code, which is where ISF and Caustic describe a shader.
    var header: (text: String, line: Int)? {
        for token in tokens.prefix(tokens.prefix(while: \.isInDirective).count + 1) {
            for comment in token.trivia.split(separator: "*/", omittingEmptySubsequences: false).dropLast() {
                guard let opening = comment.firstRange(of: "/*") else { continue }
                let body = comment[opening.upperBound...].drop { $0.isWhitespace || $0 == "*" }
                guard body.hasPrefix("{"), body.contains(":") else { continue }
                return (String(body), token.line - token.trivia[body.startIndex...].count { $0 == "\n" })
            }
        }
        return nil
    }

    /// `file:line` of a word's first use, or of the first line.
    func place(of word: String) -> String { "\(name):\(firstLine(mentioning: word) ?? 1)" }

    func line(_ number: Int) -> Substring? {
        tokens.source.split(separator: "\n", omittingEmptySubsequences: false).dropFirst(max(0, number - 1)).first
    }

    func firstLine(mentioning word: String) -> Int? { tokens.first { $0.text == word }?.line }
}
