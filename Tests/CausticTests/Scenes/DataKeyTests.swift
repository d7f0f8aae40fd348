import Caustic
import CausticScene
import Testing

struct DataKeyTests {
    private static let card = """
        struct Author { var name = "nobody"; var jobTitle = "none" }
        struct Card: View {
            var firstName = "First"
            var title = "Title"
            var x = 0
            var line1 = ""
            var author = Author()
            var body: some View { let _ = print(firstName, title, author.jobTitle, note ?? "-"); Text(title) }
        }
        """

    @Test(arguments: ["First Name", "first_name", "FIRST-NAME", "firstname", "\u{feff}First\u{a0}Name", "First–Name:"])
    func aKeyIsSpeltInAnyWay(key: String) throws {
        #expect(try printed(by: Self.card, json: #"{"\#(key)": "Ada"}"#) == ["Ada Title none -"])
        #expect(
            try printed(by: "print(firstName, post.firstName)", json: #"{"\#(key)": 1, "Post": {"\#(key)": 2}}"#) == [
                "1 2"
            ])
    }

    @Test func nestedKeysAndVariablesAreToo() throws {
        let json = #"{"Author": {"Job Title": "Poet"}, "NOTE": "n"}"#
        #expect(try printed(by: Self.card, json: json) == ["First Title Poet n"])
        #expect(try printed(by: Self.card, set: ["Author.job_title": "Cook"]) == ["First Title Cook -"])
    }

    @Test func anExactKeyWinsAndATypedValueGoesOverTheFile() throws {
        #expect(try printed(by: Self.card, json: #"{"Title": "a", "title": "b"}"#) == ["First b none -"])
        #expect(try printed(by: Self.card, json: #"{"title": "a"}"#, set: ["TITLE": "b"]) == ["First b none -"])
        #expect(try printed(by: "var a = 1, A = 2\nprint(a, A)", json: #"{"a": 5}"#) == ["5 2"])
        #expect(try printed(by: "print(post.count)", json: #"{"post": {"Count": 7}}"#) == ["1"])
    }

    @Test(arguments: [
        (#"{"titel": "a", "x": 1}"#, ["'titel'", "'title'", "firstName"]),
        (#"{"Tittle": "a"}"#, ["'Tittle'", "'title'"]), (#"{"títle": "a", "x": 1}"#, ["'títle'", "'title'"]),
        (#"{"first nme": "a"}"#, ["'first nme'", "'firstName'"]), (#"{"x": 1, "notes": ""}"#, ["'notes'", "'note'"]),
        (#"{"author": {"naem": "a"}}"#, ["'naem'", "'name'"]), (#"{"text": "a"}"#, ["'text'", "firstName, title"]),
        (#"{"data": {"title": "a"}}"#, ["none of the data's keys", "title"]),
        (#"{"x": 1, "author.name": "a"}"#, ["'author.name'", "object"]),
        (#"{"Title": "a", "TITLE": "b"}"#, ["'TITLE' and 'Title'"]),
    ])
    func aMistakenKeyIsNamed(json: String, parts: [String]) throws {
        let message = try failure { try interpreted(Self.card, json: json) }.message
        #expect(parts.allSatisfy(message.contains), "\(message)")
    }

    @Test(arguments: [
        "ForEach(tags, id: \\.self) { tag in Text(tag) }", "for tag in tags { Text(tag) }",
        "let tag = tags[0]\nText(tag)",
        "if let tag = tags.first { Text(tag) }", "switch tags.first { case let tag?: Text(tag); default: Text(\"\") }",
    ])
    func aLocalVariableIsNoUseOfAKey(body: String) throws {
        func scene(_ more: String) -> String {
            "struct A: View { var tags = [\"a\"]; var x = 0; var body: some View { VStack {\n\(body)\n}\n\(more) } }"
        }
        let json = #"{"x": 1, "tag": "b"}"#
        #expect(try failure { try interpreted(scene(""), json: json) }.message.contains("did you mean 'tags'"))
        #expect(try printed(by: scene("let _ = print(tag)"), json: json) == ["b"])
    }

    @Test func aTypedSlipIsAnErrorToo() throws {
        #expect(try failure { try interpreted(Self.card, set: ["titl": "a"]) }.message.contains("'titl'"))
        #expect(try failure { try interpreted(Self.card, set: ["author.nam": "a"]) }.message.contains("'nam'"))
    }

    @Test(arguments: [
        #"{"firstName": "First", "y": 1, "line2": "", "time": 0, "subtitle": "", "utm_source": "", "id": 3}"#,
        #"{"title": "Title", "titles": []}"#, #"[{"id": 1}, {"id": 2, "title": "b"}]"#, #"{"note": null}"#, "{}",
    ])
    func otherKeysAreHarmless(json: String) throws {
        #expect(try printed(by: Self.card, json: json, set: ["fbclid": "a"]) == ["First Title none -"])
    }

    @Test func datesAreReadInEveryClearSpelling() throws {
        let source = "var day = Date()\nprint(Int(day.timeIntervalSince1970))"
        let day = (56 * 365 + 14 + 33) * 86400
        let spellings = [
            "20260203": day, "2026/2/3": day, "2026.02.03": day, "2026": day - 33 * 86400, "\(day)": day,
            "20260203T0130": day + 5400, "20260203T013000+0100": day + 1800, "86400000": 86_400_000,
            "3600": 3600, "2026-02-03T01:30:00+01:00[Europe/Paris]": day + 1800, "86400": 86400, "0": 0,
            "-86400": -86400, "20260203.0": day, "2026-02": day - 2 * 86400, "03.02.2026": day,
            "3 Feb 2026": day, "February 3rd, 2026": day, "Tue, 03 Feb 2026 01:30:00 GMT": day + 5400,
            "2026-02-03 01:30:00 +0100": day + 1800, "2026-02-03 1:30 pm UTC": day + 48600,
            "2026-02-03 12:30 AM": day + 1800,
            "2026-02-03T01:30:00.25-01:00": day + 9000, "13/2/2026": day + 864_000, "2/13/2026": day + 864_000,
        ]
        for (text, seconds) in spellings {
            #expect(try printed(by: source, set: ["day": text]) == ["\(seconds)"], "\(text)")
        }
        #expect(try printed(by: source, json: #"{"day": 20260203}"#) == ["\(day)"])
        #expect(try printed(by: source, json: #"{"day": \#(day).5}"#) == ["\(day)"])
        for text in [
            "20260230", "03022026", "3022026", "202602", "260203", "46056", "03/02/2026", "2026.1", "Tue. 02/03/2026",
            "2026-02-03T09:30+01:00x",
            "2026-02-03 25:00", "2026-02-03 9:30 EST",
        ] {
            #expect(try failure { try printed(by: source, set: ["day": text]) }.message.contains(text))
        }
    }
}
