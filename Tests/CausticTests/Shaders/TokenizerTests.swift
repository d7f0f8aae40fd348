import CausticShaders
import Testing

struct TokenizerTests {
    @Test func anyTextIsGivenBackWithItsLineNumbers() {
        let pieces = [
            "a", "_b1", "0", "1.", ".5", "e", "E-", "0x", "+", "-", "/", "*", "//", "/*", "*/", "#", "\\", "\n", " ",
            "\t", "\"", "é", "😀", "\u{301}", ";", "(",
        ]
        var generator = SeededGenerator(seed: 4)
        for round in 0..<1000 {
            let source = (0..<round % 30).map { _ in generator.pick(from: pieces) }.joined()
            let tokens = GLSLToken.scan(source)
            #expect(Array(tokens.source.utf8) == Array(source.utf8))
            #expect(tokens.firstIndex { $0.kind == .end } == tokens.count - 1)
            let lines = tokens.indices.map { 1 + (tokens[..<$0].source + tokens[$0].trivia).utf8.count { $0 == 10 } }
            #expect(tokens.map(\.line) == lines)
        }
    }

    @Test(arguments: [
        ("x+=1.5e-3;", ["x", "+", "=", "1.5e-3", ";"]), (".5*v.xy", [".5", "*", "v", ".", "xy"]),
        ("0xe+1", ["0xe", "+", "1"]), ("2u 1.f a1", ["2u", "1.f", "a1"]), ("a/* b */c// d", ["a", "c"]),
        ("a /*/ b */ c", ["a", "c"]), ("a // b \\\n c\nd", ["a", "d"]), ("a /* never closed", ["a"]),
    ])
    func boundariesFollowGLSL(source: String, expected: [String]) {
        #expect(GLSLToken.scan(source).dropLast().map(\.text) == expected)
    }

    @Test func kinds() {
        #expect(GLSLToken.scan("_a 1 ;").map(\.kind) == [.identifier, .number, .punctuation, .end])
    }

    @Test func aDirectiveStartsALineAndRunsThroughContinuations() {
        let tokens = GLSLToken.scan("a # b\n  #define X \\\n 1\nc\n#endif")
        #expect(tokens.map(\.directive) == [0, 0, 0, 1, 1, 1, 1, 0, 2, 2, 0])
    }
}
