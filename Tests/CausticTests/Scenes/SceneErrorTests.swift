import Caustic
import Testing

struct SceneErrorTests {
    @Test func anErrorShowsItsLineWithACaret() throws {
        let error = try failure { try interpreted("Text(\"é\")\n\t.paddding()") }
        #expect(
            error.description
                == "a.swift:2:3: Text has no member 'paddding'; did you mean 'padding'?\n\t.paddding()\n\t ^")
    }

    @Test(arguments: [
        ("Txet(\"a\")", "1:1", "did you mean 'Text'?"),
        ("Circle().fill(.rde)", "1:15", "did you mean 'red'?"),
        ("Circle().frame(widht: 3)", "1:10", "expected frame(width:height:alignment:) or"),
        ("Circle().frame(height: 3, width: 3)", "1:10", "frame(width:height:alignment:)"),
        ("Text(\"a\").font(.system(sise: 3))", "1:16", "system(size:weight:design:)"),
        ("LinearGradient(colors: [.red, .bleu], startPoint: .top, endPoint: .top)", "1:31", "did you mean 'blue'?"),
        ("let n = 3\nCircle().frame(width: n)", "2:23", "expected CGFloat? for 'width:', not Int"),
        ("let n = 3\nlet x = n * 2.5\nCircle()", "2:11", "'*' cannot be applied to Int and Double"),
        ("var n = 3\nn = 2.5", "2:5", "expected Int, not Double"),
        ("let n = 3\nn += 1", "2:1", "'n' is a constant"),
        ("struct A { case b }", "1:8", "only an enum can have cases"),
        ("var s = \"\"\ns.removeLast()", "2:3", "out of range"),
        ("Text(3)", "1:6", "put it in a string"),
        ("Text(\"a\").padding", "1:11", "call it with brackets"),
        ("VStack {\n  3\n}", "2:3", "expected View, not Int"),
        ("Text(\"\\(Int.max + 1)\")", "1:17", "overflow"),
        ("Text(\"\\(9223372036854775807 * 2)\")", "1:29", "overflow"),
        ("Text(\"\\(Int(0.0 / 0))\")", "1:9", "does not fit"),
        ("let zero = 0\nText(\"\\(1 % zero)\")", "2:11", "division by zero"),
        ("Text([\"a\"][1])", "1:11", "out of range"),
        ("ForEach(3..<1) { _ in Circle() }", "1:10", "from 3 down to 1"),
        ("Text([String]().first!)", "1:22", "found nil"),
        ("Text(String(format: \"%s\", 1))", "1:6", "%s"),
        ("Image(\"p\")", "1:1", "no picture 'p'"),
        ("let a: UInt8 = 255\nlet b = a + 1\nCircle()", "2:11", "does not fit in UInt8"),
        ("Text(title)", "1:6", "no variable or data key 'title'"),
        (
            "struct A: View {\n  let title: String\n  var body: some View { Text(title) }\n}", "2:7",
            "'title' has no default"
        ),
        ("func f() -> Int {\n let a = 1\n a\n}\nText(\"\\(f())\")", "1:6", "without a 'return'"),
        ("VStack {\n  Image(\"nowhere\")\n}", "2:3", "no picture 'nowhere'"),
        ("VStack {\n  Text(\"a\").font(.custom(\"Nowhere Sans\", size: 9))\n}", "2:3", "no font"),
        ("VStack {\n  Circle().effect(\"watr\")\n}", "2:3", "did you mean 'water'?"),
        (
            "Circle().colorEffect(Shader(source: \"\"\"\n  vec4 colorEffect(vec2 p, vec4 c) {\n    return c +;\n  }\n  \"\"\"))",
            "3", "return c +;"
        ),
        ("VStack {\n  Text(\"a\")", "1:8", "no closing '}'"),
        ("Text(\"a)", "1:6", "no closing quote"),
        ("Text(“a”)", "1:6", "straight double quotes"),
        ("Circle().opacity(.5)", "1:18", "0.5"),
        ("", "1:1", "has no view"),
    ])
    func aMistakeIsPlacedAndNamed(source: String, place: String, cause: String) throws {
        let error = try failure { try interpreted(source) }
        #expect(error.place == "a.swift:\(place)")
        #expect(error.message.contains(cause))
        #expect(error.kind == .failure)
    }

    @Test(arguments: [
        "Map()", "Table([1]) {}", "Circle().glassEffect()", "try f()",
        "func f() throws { throw E() }\nf()",
        "struct A: View { @FetchRequest var a = 1 }", "UINavigationBar.appearance()",
        "struct R: UIViewRepresentable {}\nR()",
        "2 ** 3", "print(/a+/)",
    ])
    func validSwiftIsCalledUnsupported(source: String) throws {
        #expect(try failure { try interpreted(source) }.message.contains("is unsupported in a scene"))
    }

    @Test(
        arguments: [
            ("func f(_ n: Int) -> Int { f(n + 1) }\nf(0)", "nested calls"),
            ("let a = b\nlet b = a\nText(a)", "recurses"),
            ("struct A: View { var body: some View { VStack { A(); A() } } }", "nested"),
            ("var s = \"ab\"\nwhile true { s += s }", "limit"),
            ("let a = Array(repeating: 0, count: 1 << 60)\nCircle()", "memory"),
            ("let a = Array(0..<10_000)\nvar all = [a]\nwhile true { var b = a; b[0] = 1; all.append(b) }", "memory"),
            ("var v = AnyView(Circle())\nwhile true { v = AnyView(v.padding()) }", "memory"),
            ("ForEach(Int.min..<Int.max) { _ in Circle() }", "views"),
            ("Circle().frame(width: 1e9, height: 10)", "a side"),
            (String(repeating: "(", count: 100_000), "nested"),
            ("Circle()" + String(repeating: ".padding(0)", count: 5000), "links"),
            (String(repeating: " ", count: 5 << 20), "4 MB"),
        ].map { Excess(source: $0, limit: $1) })
    func aLimitIsNamed(excess: Excess) throws {
        let error = try failure { try interpreted(excess.source) }
        #expect(error.kind == (["a side", "4 MB"].contains(excess.limit) ? .size : .limit))
        #expect(error.message.contains(excess.limit))
    }

    @Test(arguments: [
        "while true {}", "for x in stride(from: 0.0, to: .nan, by: 1) { break }",
        "String(repeating: \",\", count: 700_000).components(separatedBy: \",\")",
        "var a: [Any] = [1]\nfor _ in 0..<100 { a = [a, a] }\nText(\"\\(a)\")",
    ])
    func workIsCountedInSteps(source: String) throws {
        let error = try failure { try interpreted(source, steps: 100_000) }
        #expect(error.kind == .limit && error.message.contains("100000 steps"))
    }

    struct Excess: CustomTestStringConvertible {
        let source, limit: String

        var testDescription: String { String(source.prefix(60)) }
    }
}
