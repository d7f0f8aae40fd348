import CausticLanguage
import CausticScene
import CausticSupport
import Foundation
import Testing

struct CheckerTests {
    @Test(arguments: ["Examples/Scenes", "Examples/Animations", "Examples/Views", "Tests/OracleScenes"])
    func whatTheCompilerTakesHasNoMistakes(folder: String) throws {
        let path = projectFolder.appending(path: folder).path
        let project = try SceneProject(ProjectFolder(at: FileName(path).folder, around: nil))
        // The galleries write files, which no scene can.
        let names = try FileManager.default.subpathsOfDirectory(atPath: path).filter {
            $0.hasSuffix(".swift") && !$0.contains("Gallery")
        }
        try #require(!names.isEmpty)
        for name in names {
            let report = try SceneReport(
                on: Location.file("\(path)/\(name)").read(limit: .max), named: name, in: project)
            #expect(report.errors.map(\.description) == [])
        }
    }

    @Test func theLibrarysInterfacesParse() throws {
        let folder = projectFolder.appending(path: "Sources/CausticScene/Embedded").path
        for name in try FileManager.default.contentsOfDirectory(atPath: folder) {
            let file = try FileSyntax.parsing([
                { try SourceFile(Location.file("\(folder)/\(name)").read(limit: .max), named: name) }
            ])
            #expect(file.first?.errors.map { CausticError($0).description } == [])
        }
    }

    /// The compiler agrees with each type.
    @Test(arguments: [
        ("struct Row<Item> {}\nstruct Item { var price: Double }", "[Item(price: 5)][0].price / 2", "Double"),
        ("func kind(_: Double) -> Double { 0 }\nfunc kind(_: Int) -> Int { 0 }", "kind(3)", "Int"),
        ("let names: [String?] = []", "names.map { $0.map { $0.count } }", "[Int?]"),
        ("let lists: [String: Int?] = [:]", "lists[\"a\"]", "Int??"),
        ("func f() -> Int { let k = 2; func g(_ n: Int) -> Int { n < 1 ? k : g(n - 1) }; return g(3) }", "f()", "Int"),
        (
            "func t(_ n: Int) throws -> Int { n }", "(try? [1].map(t), [\"1\"].compactMap(Int.init), Swift.min(1, 2))",
            "([Int]?, [Int], Int)"
        ),
        ("extension Collection where Element == Int { var rest: Int { dropFirst().reduce(0, +) } }", "[1].rest", "Int"),
        ("class A { func same() -> Self { self } }\nclass B: A {}", "B().same()", "B"),
        ("", "Binding.constant([1])[0]", "Binding<Int>"),
        ("", "Circle().foregroundStyle(true ? .primary : .red).environment(\\.displayScale, 2)", "View"),
        ("", "[5, 6].dropFirst()", "ArraySlice<Int>"),
        ("", "1 / 2 + CGFloat(1)", "CGFloat"),
        ("", "-.pi / 2 as Float", "Float"),
        (
            "extension ClosedRange where Bound: FloatingPoint { var middle: Bound { upperBound / 2 } }",
            "(0...1).middle", "Double"
        ),
        ("class A { required init() {} }\nclass B: A {}\nclass C: A {}", "[B(), C()]", "[A]"),
        (
            "@propertyWrapper struct Twice { var wrappedValue: Int; var projectedValue: String { \"\" } }\nstruct S { @Twice var n = 1 }",
            "(S(n: 2).n, S().$n)", "(Int, String)"
        ),
        ("struct Model { var name = \"\" }", "Binding.constant(Model()).name", "Binding<String>"),
        (
            """
            @resultBuilder enum Words {
                static func buildExpression(_ word: String) -> [String] { [word] }
                static func buildBlock(_ parts: [String]...) -> [String] { parts.flatMap { $0 } }
                static func buildOptional(_ part: [String]?) -> [String] { part ?? [] }
                static func buildEither(first: [String]) -> [String] { first }
                static func buildEither(second: [String]) -> [String] { second }
                static func buildArray(_ parts: [[String]]) -> [String] { parts.flatMap { $0 } }
                static func buildFinalResult(_ words: [String]) -> Int { words.count }
            }
            func count<Result>(@Words _ words: () -> Result) -> Result { words() }
            """, "count { \"a\"; if true { \"b\" }; for n in 0..<2 where n > 0 { if n > 1 { \"c\" } else { \"d\" } } }",
            "Int"
        ),
    ])
    func anExpressionHasSwiftsType(declarations: String, expression: String, type: String) throws {
        let report = try checked("\(declarations)\nlet value = \(expression)\nprint(value)")
        #expect(report.errors == [])
        #expect(report.type(of: "value") == type)
    }

    @Test(arguments: [
        "Text(title).padding(gap).foregroundStyle(tint)",
        "Text(\"\\(Int(price) * 2) of \\(items[index].name.uppercased())\")",
        "ForEach(posts, id: \\.title) { post in Text(post.title) }",
        "if let note { Text(note) } else { Text(other ?? \"none\") }",
        "VStack { for n in 0..<count { Text(\"\\(n)\") } }", "let a: UInt8 = 1\nlet b = 2\nText(\"\\(a + b)\")",
        "Text(round)", "struct A: View { var body: some View { Text(tag).foregroundStyle(tint) } }",
        "Text(price, format: .currency(code: code))",
        "Circle().frame(width: width / 2 + 1, height: isTall ? 2 : height)",
    ])
    func theLenienciesOfScenesStay(source: String) throws { #expect(try checked(source).errors == []) }

    @Test(arguments: [
        ("Text(\"a\").paddding()", "1:11: Text has no member 'paddding'; did you mean 'padding'?"),
        ("Txet(\"a\")", "1:1: there is nothing named 'Txet'; did you mean 'Text'?"),
        ("Circle().fill(.rde)", "did you mean 'red'?"),
        ("Circle().frame(widht: 3)", "1:10: the labels of frame(widht:) do not fit; expected"),
        ("let n = 3\nCircle().frame(width: n)", "2:23: expected CGFloat? for 'width:', not Int"),
        ("let n = 3\nText(\"\\(n * 2.5)\")", "2:11: '*' cannot be applied to Int and Double"),
        ("let n = 3\nn += 1", "2:1: 'n' is a constant"),
        ("Text(3)", "put it in a string"),
        ("Text(\"a\").padding", "call it with brackets"),
        ("VStack { 3 }", "1:10: expected View, not Int"),
        ("let name: String? = nil\nText(name.uppercased())", "2:11: String? is an optional"),
        ("let small: UInt8 = 256\nprint(small)", "256 does not fit in UInt8"),
        (
            "struct A: View { var n = 0; var body: some View { Circle().onAppear { n = 1 } } }",
            "'self' is a constant here"
        ),
        (
            "struct S: Shape { func path(in size: CGSize) -> Path { Path() } }",
            "S needs 'path(in:)', of the type (CGRect) -> Path,"
        ),
        ("func f() throws {}\nfunc g() { try f() }\ng()", "2:12: an error from here is not handled"),
        ("struct S { var a = 1; static func f() -> Int { a } }\nprint(S.f())", "'a' belongs to each value of S"),
        ("func f() -> Int { let a = 1; let a = 2; return a }\nprint(f())", "'a' is declared twice"),
        ("struct A: View {}", "A needs 'body' to conform to View"),
        ("enum E { case a, b }\nswitch E.a { case .a: Circle() }", "no case for '.b'"),
        ("func f(_ n: Int) -> Int { if n > 0 { return 1 } }\nprint(f(1))", "may end without a 'return'"),
        ("func f() throws -> Int { 1 }\nprint(f())", "needs 'try'"),
        ("struct P { var name = \"\" }\nForEach([P()]) { Text($0.name) }", "to conform to Identifiable"),
        ("Map { go() }", "'Map' is unsupported in a scene"),
        (
            "struct A: View { @FetchRequest var a: Int; var body: some View { Text(\"\\(a)\") } }",
            "'@FetchRequest' is unsupported"
        ),
    ])
    func aMistakeIsPlacedAndNamed(source: String, message: String) throws {
        let errors = try checked(source).errors
        #expect(errors.first?.contains(message) == true, "\(errors)")
    }

    @Test func everyBranchIsCheckedButNotWhatIsNeverUsed() throws {
        let source = """
            func unused() -> Int { "text" }
            struct ContentView: View {
                var isNew = false
                func alsoUnused() { Nothing.here() }
                var body: some View {
                    if isNew { Text("new").paddding() }
                    Circle().opacity("half")
                        .frame(widht: 3)
                }
            }
            """
        #expect(try checked(source).errors.map { $0.prefix { $0 != ":" } } == ["6", "7", "8"])
    }

    @Test func aRenderThatFailsListsTheOtherMistakesToo() throws {
        let report = try failure { try interpreted("Text(\"a\").paddding()\nif false { Circle().opacity(\"half\") }") }
            .description
        #expect(report.matches(of: /a\.swift:(\d+):/).map(\.1) == ["1", "2"])
    }

    @Test(
        arguments: [
            "typealias A = B\ntypealias B = A\nlet a: A = 1\nprint(a)", "class A: B {}\nclass B: A {}\nprint(A().x)",
            "protocol P: Q {}\nprotocol Q: P {}\nstruct S: P {}\nprint(S().x)",
            "let a = 1\nText(" + String(repeating: "max(1, a * 2 + ", count: 60) + "\"a\""
                + String(repeating: ")", count: 61),
            String(repeating: "ForEach(0..<1) { i in ", count: 30) + "3" + String(repeating: "}", count: 30),
            String(repeating: "Circle().background { ", count: 100) + "3" + String(repeating: "}", count: 100),
        ].map { SceneErrorTests.Excess(source: $0, limit: "") })
    func circlesAndDeepNestingEndInAMistake(excess: SceneErrorTests.Excess) throws {
        let errors = try checked(excess.source).errors
        #expect(!errors.isEmpty && !errors.contains { $0.contains("past the limit") })
    }

    @Test func theCommandPrintsErrorsAndPropertiesAsJSON() throws {
        let scene =
            "struct Card: View {\n  var title = \"Hi\" // text\n  let count: Int\n  var body: some View { Text(extra).bolt() }\n}"
        let result = try caustic("check - --json", input: Array(scene.utf8))
        let expected = """
            {"errors": [{"file": "standard input", "line": 4, "column": 37, "message": "Text has no member 'bolt'; did you mean 'bold'?"}],
             "properties": [{"name": "title", "type": "String", "default": "\\"Hi\\""}, {"name": "count", "type": "Int", "default": null},
                            {"name": "extra", "type": null, "default": null}]}
            """
        #expect(result.status == 1)
        #expect(try JSON(parsing: result.text) == JSON(parsing: expected))
        #expect(try caustic("check -", input: Array("Text(\"a\")".utf8)).status == 0)
    }
}
