import Testing

@testable import CausticViews

@Suite struct MarkdownTests {
    /// Each marked segment as `<marks:text>`.
    private func parsed(_ source: String) -> String {
        InlineMarkdown(Array(source)).segments.map { segment in
            let marks = zip(InlineMarkdown.Mark.allCases, "ibscl").filter { segment.marks.contains($0.0) }.map(\.1)
            return marks.isEmpty ? segment.text ?? "" : "<\(String(marks)):\(segment.text ?? "")>"
        }
        .joined()
    }

    /// The results are those that the CommonMark specification's rules give.
    @Test(arguments: [
        ("*a* **b** ***c***", "<i:a> <b:b> <ib:c>"), ("_a_ __b__", "<i:a> <b:b>"),
        ("snake_case_name", "snake_case_name"),
        ("2 * 3 * 4", "2 * 3 * 4"), ("a*b*c", "a<i:b>c"), ("**a*", "*<i:a>"), ("*a**b*", "<i:a**b>"),
        ("*a **b** c*", "<i:a ><ib:b><i: c>"), ("*a _b* c_", "<i:a _b> c_"),
        ("~~a~~ ~b~ ~~~c~~~", "<s:a> <s:b> ~~~c~~~"),
        ("`*a*`", "<c:*a*>"), ("`` a`b ``", "<c:a`b>"), ("`a", "`a"), (#"\*a\* \q"#, #"*a* \q"#),
        ("[a *b*](c) [d] (e)", "<l:a ><il:b> [d] (e)"), ("*[a*](b)", "*<l:a*>"), ("[a](b", "[a](b"),
        (#"a*"b"*"#, #"a*"b"*"#),
    ])
    func inlineRules(source: String, expected: String) { #expect(parsed(source) == expected) }

    @Test func randomMarkupLosesNoLetter() {
        var random = SeededGenerator(seed: 1)
        for _ in 0..<1000 {
            let source = (0..<20).map { _ in random.pick(from: Array(#"**__~`[]\ xyz."#)) }
            #expect(
                InlineMarkdown(source).segments.compactMap(\.text).joined().filter(\.isLetter)
                    == String(source).filter(\.isLetter))
        }
    }

    @Test(arguments: ["*a ", "a_ *b ", "[a](", "[", "` `` "]) func unmatchedMarkupDoesNotTakeQuadraticTime(unit: String)
    {
        #expect(!InlineMarkdown(Array(String(repeating: unit, count: 20_000))).segments.isEmpty)
    }

    @Test func aLinksAddressMayHaveBrackets() throws {
        #expect(try Text("[a](b_(c))").measured() == Text("a").measured())
    }
}
