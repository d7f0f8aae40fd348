import Caustic
import CausticScene
import Testing

struct SceneDataTests {
    private static let card = """
        struct Row: View {
            var title = "row"
            var body: some View { let _ = print(title); Color.red }
        }
        struct Card: View {
            var title = "card"
            var body: some View { let _ = print(title); Row() }
        }

        """

    @Test func aValueActsAsALiteral() throws {
        let source =
            "let half: Double = n / 2\nprint(n / 2, half, x / 2, mixed, (0..<n).count, CGSize(width: n, height: x).width, post.tags[1], post[\"none\"] ?? 0)"
        let json = #"{"n": 3, "x": 3.0, "mixed": [1, 2.5], "post": {"tags": ["a", "b"]}}"#
        #expect(try printed(by: source, json: json) == ["1 1.5 1.5 [1.0, 2.5] 3 3.0 b 0"])
    }

    @Test(arguments: [
        ("var count = n; count += 1; print(count)", "8"),
        ("print(values.reduce(0, +), (0...100).contains(price))", "6.75 true"),
        ("print(CGRect(x: n, y: 0, width: 20, height: price).maxY, CGPoint(x: price, y: 0).x)", "19.5 19.5"),
        (#"print(["gold": 1][kind] ?? 0, [1: "a", 7: "b"][n] ?? "")"#, "1 b"),
        (#"var counts = ["tin": 2]; counts[kind] = 1; print(counts.values.sorted())"#, "[1, 2]"),
        ("print(items.map { $0.value / 2 }, [1, price])", "[1.5, 2.75] [1.0, 19.5]"),
        ("print(kind[kind.startIndex])", "g"),
        ("let exact: Decimal = price; print(exact + 0.5, n as Decimal / 2)", "20 3.5"),
    ]) func undeclaredDataServesAsTheTypeThatIsNeeded(source: String, expected: String) throws {
        let json =
            #"{"n": 7, "price": 19.5, "kind": "gold", "values": [1.5, 2, 3.25], "items": [{"value": 3}, {"value": 5.5}]}"#
        #expect(try printed(by: source, json: json) == [expected])
    }

    @Test func textThatIsSetServesAsAStringToo() throws {
        let source =
            "print(zip, zip.count, zip + \"!\", zip + 1, price * 2, flag ? 1 : 0, String(format: \"%.1f %@\", price, price), post.title)"
        let lines = try printed(by: source, set: ["zip": "007", "price": "1.50", "flag": "true", "post.title": "T"])
        #expect(lines == ["007 3 007! 8 3.0 1 1.5 1.50 T"])
    }

    @Test func valuesAreConvertedToThePropertiesTypes() throws {
        let source = """
            enum Kind: String { case news, sport = "Sport" }
            struct Author { let name: String; var age = 1.0 }
            struct A: View {
                let width: CGFloat
                var count = 1
                var label = "a"
                var kind = Kind.news
                var tint = Color.red
                var weight = Font.Weight.regular
                var date: Date?
                var note: String? = "note"
                var sizes: [Double] = []
                var author: Author?
                var body: some View {
                    let _ = print(width, count, label, kind, tint == Color("#00f"), weight == .bold, date!.timeIntervalSince1970, note ?? "none", sizes, author!.age)
                    Color.red
                }
            }
            """
        let json =
            ##"{"width": 3, "count": 4.0, "kind": "Sport", "tint": "#00f", "date": "1970-01-02", "note": null, "author": {"name": "N", "age": 2}}"##
        let lines = try printed(by: source, json: json, set: ["label": "12", "weight": "bold", "sizes": "1, 2"])
        #expect(lines == ["3.0 4 12 sport true true 86400.0 none [1.0, 2.0] 2.0"])
    }

    @Test func datesAreReadAsTheyAreWrittenOrRefused() throws {
        let source = """
            struct A: View {
                var day: Date
                var body: some View { let _ = print(day.timeIntervalSince1970); Color.red }
            }
            """
        let spellings = [
            "1970-01-02T01:00", "1970-01-02 01:00:00", "1970-01-02t01:00z", "1970-01-02T03:00+02:00",
            "1970-01-02T01:00:00.000Z", "90000",
        ]
        for text in spellings { #expect(try printed(by: source, set: ["day": text]) == ["90000.0"]) }
        for text in ["2026-02-30", "2026-13-01", "2026-02-03T25:61:00Z", "soon"] {
            #expect(throws: CausticError.self) { try printed(by: source, set: ["day": text]) }
        }
    }

    @Test(arguments: [
        "", "#Preview { Card(title: \"preview\").padding() }", "Card().padding()",
        "struct P: PreviewProvider { static var previews: some View { Card() } }",
    ])
    func onlyTheRootsPropertiesAreReplaced(root: String) throws {
        #expect(try printed(by: Self.card + root, set: ["title": "data"]) == ["data", "row"])
    }

    @Test func aViewInsideTheRootKeepsItsArguments() throws {
        #expect(
            try printed(by: Self.card + "VStack { Row(title: \"own\"); Row(title: title) }", set: ["title": "data"])
                == ["own", "data"])
    }

    @Test func theRootIsChosenInOrder() throws {
        let content = "struct ContentView: View { var body: some View { Row(title: \"content\") } }\n"
        #expect(try printed(by: content + Self.card) == ["content"])
        #expect(try printed(by: content + Self.card + "#Preview { Row() }") == ["row"])
        #expect(try printed(by: content + Self.card + "#Preview { Row() }", view: "Card") == ["card", "row"])
        #expect(try failure { try printed(by: Self.card, view: "Crad") }.message.contains("did you mean 'Card'?"))
    }

    @Test func aTopLevelConstantIsADefault() throws {
        #expect(try printed(by: "let size = 1.0\nprint(size)", set: ["size": "2"]) == ["2.0"])
    }

    @Test(arguments: [
        "Text(text)", "Text(\"\\(text)\")", "Text(true ? text : \"*\")",
        "Label(text, systemImage: \"star\").labelStyle(.titleOnly)",
    ])
    func dataIsNeverMarkup(source: String) throws {
        let text = "**a** <b>\\(1)</b> `c`"
        #expect(try interpreted(source, set: ["text": text]).distance(to: Text(verbatim: text).drawn()) == 0)
    }

    @Test func aWrongValueNamesItsKey() throws {
        let source = "struct A: View {\n var count = 1\n var body: some View { Circle() } }"
        #expect(
            try failure { try interpreted(source, set: ["count": "many"]) }.description.hasPrefix(
                "a.swift:2:6: 'count' is Int, and the data gives \"many\""))
        #expect(
            try failure { try interpreted("Text(post.titel)", json: #"{"post": {"title": ""}}"#) }.message.contains(
                "did you mean 'title'?"))
    }

    @Test func theSeedDecidesRandomNumbers() throws {
        let source =
            "print(Int.random(in: 0..<1_000_000), CGFloat.random(in: 0...1), Bool.random(), [1, 2, 3].randomElement()!)"
        var generator = SeededGenerator(seed: 5)
        let (integer, real) = (
            Int.random(in: 0..<1_000_000, using: &generator), Double.random(in: 0...1, using: &generator)
        )
        #expect(try printed(by: source, seed: 5)[0].hasPrefix("\(integer) \(real) "))
        #expect(try printed(by: source, seed: 5) != printed(by: source, seed: 6))
    }

    @Test(arguments: [
        ("{}", 1), ("[{}, {}]", 2), ("\u{feff}{\"a\": 1}\r\n\r\n{\"a\": 2}\r\n{}", 3), ("{\n\"a\": 1\n}\n", 1),
    ])
    func recordsAreCounted(file: String, count: Int) throws {
        #expect(try DataFile().records(in: Array(file.utf8)).count == count)
    }

    @Test(arguments: [
        ("", "not valid JSON"), ("[]", "no records"), ("[{}, 1]", "record 1"), ("3", "object"),
        ("{}\n{}\n{a}", "line 3"), ("{\n\"a\": 1\n\"b\": 2}", "line 3"),
    ])
    func badDataIsNamed(file: String, cause: String) throws {
        #expect(try failure { try DataFile().records(in: Array(file.utf8)) }.message.contains(cause))
    }

    @Test func aMissingKeyIsNilWhereNilIsExpected() throws {
        let source = "print(subtitle ?? \"none\", post.author ?? \"nobody\")\nif let note { print(note) }"
        #expect(try printed(by: source, json: #"{"post": {}}"#) == ["none nobody"])
    }

    @Test func aSingleValueChangesADefaultAndCodingKeysNameTheRest() throws {
        let source = """
            struct Person {
                let name, role: String
                enum CodingKeys: String, CodingKey { case name, role = "job_title" }
            }
            var author = Person(name: "A", role: "Editor")
            print(author.name, author.role)
            """
        #expect(try printed(by: source, set: ["author.name": "B"]) == ["B Editor"])
        #expect(try printed(by: source, json: #"{"author": {"name": "C", "job_title": "Poet"}}"#) == ["C Poet"])
    }
}
