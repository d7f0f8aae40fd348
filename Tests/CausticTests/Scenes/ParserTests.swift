import Caustic
import CausticScene
import Testing

struct ParserTests {
    /// A random expression, written with only the brackets that precedence needs.
    private struct Term {
        static var operators: [(spelling: String, precedence: Int, apply: (Int, Int) -> Int)] {
            [("&+", 0, (&+)), ("&-", 0, (&-)), ("|", 0, (|)), ("^", 0, (^)), ("&*", 1, (&*)), ("&", 1, (&))]
        }

        let text: String
        let value: Int
        var precedence = 2

        static func random(depth: Int, using generator: inout SeededGenerator) -> Term {
            guard depth > 0 else {
                let value = Int.random(in: 0..<300, using: &generator)
                return Term(
                    text: generator.pick(from: [
                        "\(value)", "0x" + String(value, radix: 16), "0b" + String(value, radix: 2),
                    ]), value: value)
            }
            let (left, right) = (
                random(depth: depth - 1, using: &generator),
                random(depth: .random(in: 0..<depth, using: &generator), using: &generator)
            )
            let (spelling, precedence, apply) = generator.pick(from: operators)
            let gap = generator.pick(from: ["", " ", "\n", "\t", " /* a /* b */ */ ", " // c\r\n"])
            let text =
                (left.precedence < precedence ? "(\(left.text))" : left.text) + gap + spelling + gap
                + (right.precedence <= precedence ? "(\(right.text))" : right.text)
            return Term(text: text, value: apply(left.value, right.value), precedence: precedence)
        }
    }

    @Test func operatorsBindAsInSwiftWhateverTheSpacing() throws {
        var generator = SeededGenerator(seed: 1)
        let terms = (0..<300).map { _ in Term.random(depth: 4, using: &generator) }
        #expect(
            try printed(by: terms.map { "print(\($0.text))" }.joined(separator: "\n")) == terms.map { "\($0.value)" })
    }

    @Test func anyStringSurvivesBeingWrittenAsALiteral() throws {
        var generator = SeededGenerator(seed: 2)
        let parts = ["\"", "\\", "\\(", ")", "#", "\n", "\t", "\r", "é", "🌊", "//", "/*", "a", " ", "'", "{"]
        let strings = (0..<300).map { _ in (0..<8).map { _ in generator.pick(from: parts) }.joined() }
        let lines = try printed(by: strings.map { "print(\"<\" + \($0.debugDescription))" }.joined(separator: ";"))
        #expect(lines == strings.map { "<" + $0 })
    }

    @Test(arguments: [
        "Examples/Scenes/BarChart.swift", "Tests/OracleScenes/Statements.swift", "Tests/OracleScenes/Composition.swift",
    ])
    func aDamagedFileIsParsedOrRefusedAtALine(path: String) throws {
        var generator = SeededGenerator(seed: 3)
        let original = Array(try projectFile(path).unicodeScalars)
        for _ in 0..<120 {
            var damaged = original
            let start = Int.random(in: 0..<damaged.count - 20, using: &generator)
            let filler = generator.pick(from: [
                "", "\"", "\\(", "{", "}", "(", "#", "<", "?", ".", "@", "`", "case ", "\"\"\"", "/*", "#if ",
            ])
            damaged.replaceSubrange(
                start..<generator.pick(from: [start, start + 1, start + 20, damaged.count]), with: filler.unicodeScalars
            )
            do {
                _ = try SceneFile(Array(String(String.UnicodeScalarView(damaged)).utf8), named: "a.swift")
            } catch {
                #expect((error as? CausticError)?.place?.split(separator: ":").count == 3)
            }
        }
    }

    @Test func howAFileIsSavedMakesNoDifference() throws {
        let source = try projectFile("Tests/OracleScenes/Strings.swift") + "print(Strings.results)"
        let saved =
            "\u{feff}/* a /* nested */ comment */" + source.replacing("\n", with: "\r\n").replacing("    ", with: "\t")
        #expect(try printed(by: saved) == printed(by: source))
    }

    @Test(arguments: [
        ("import SwiftUI", "ios"), ("import Caustic", "other"), ("import SwiftUI\n#if os(Linux)\n#endif", "other"),
    ])
    func aFileFromXcodeKeepsItsBranchesForIOS(heading: String, expected: String) throws {
        let body = "#if (os(iOS) || os(tvOS)) && !canImport(UIKit)\nprint(\"ios\")\n#else\nprint(\"other\")\n#endif"
        #expect(try printed(by: heading + "\n" + body) == [expected])
    }

    @Test func aChoiceBetweenApplesFrameworksTakesUIKit() throws {
        let source = "import SwiftUI\n#if canImport(AppKit)\nprint(1)\n#elseif canImport(UIKit)\nprint(2)\n#endif"
        #expect(try printed(by: source) == ["2"])
    }

    @Test func aLayoutInBracketsTakesATrailingClosure() throws {
        let bitmap = try interpreted(
            "(HStackLayout(spacing: 0)) { ForEach(0..<3) { _ in Color.red.frame(width: 2, height: 1) } }")
        #expect(bitmap.width == 6 && bitmap.height == 1)
    }

    @Test func comparisonsAreNotTakenForGenericArguments() throws {
        #expect(
            try printed(by: "let a = 1, b = 2, c = 3\nprint(a<b, c > -1, [1].map { async in async })") == [
                "true true [1]"
            ])
    }

    @Test func aPrefixOperatorIsNotTheInfixOne() throws {
        let source = "struct V { var x: Int; static prefix func - (v: V) -> V { V(x: 100) } }\nprint((-V(x: 1)).x)"
        #expect(try printed(by: source) == ["100"])
    }

    @Test func everyMistakeOfSyntaxIsReported() throws {
        let source = """
            struct A: View {
                let = 3
                var body: some View {
                    Text("a",, 1)
                        .bold()
                    Text("fine")
                    Circle().opacity(.5)
                }
            }
            """
        let report = try failure { try interpreted(source) }.description
        #expect(report.matches(of: /a\.swift:(\d+):/).map(\.1) == ["2", "4", "7"])
    }

    @Test func conditionalCompilationIsThatOfLinux() throws {
        #expect(
            try printed(by: "#if os(iOS)\nprint(1)\n#elseif DEBUG && !os(macOS)\nprint(2)\n#else\nprint(3)\n#endif")
                == ["2"])
    }
}
