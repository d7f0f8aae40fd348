import Caustic
import CausticScene
import Testing

struct SpreadsheetTests {
    private static let item = "var name = \"?\"\nvar price = 0.0\nprint(name, price)"

    /// What the scene prints, a line for each record.
    private func lines(of source: String, for file: [UInt8], warn: @escaping WarningHandler = { _ in }) throws
        -> [String]
    {
        let scene = try SceneFile(Array(source.utf8), named: "a.swift")
        return try DataFile(for: scene, warn: warn).records(in: file).flatMap { try printed(by: source, data: $0) }
    }

    private func lines(of source: String = item, for text: String) throws -> [String] {
        try lines(of: source, for: Array(text.utf8))
    }

    @Test(arguments: [
        "name,price\nTea,1.5\nJam,2", "\u{feff}Name;Price\r\nTea;1,5\r\n;\r\nJam;2,00\r\n",
        "name\tprice\rTea\t1,5\rJam\t2\r",
        "\n\nname, price\n\n Tea , 1.5\n\n\"Jam\",\"2\"\n\n", "sep=|\nname|price\nTea|1.5\nJam|2",
        "Prices\n\nname,price\nTea,1.5\nJam,2", "Prices;;\n;;\nname;price;\nTea;1,5;\nJam;2;",
        "Prices, March\nname,price\nTea,1.5\nJam,2", "Prices, March, 2026\nname;price\nTea;1,5\nJam;2",
        "[Draft] Prices\nname,price\nTea,1.5\nJam,2", "Price,\nname,price\nTea,1.5\nJam,2",
        ",name,x,x,price\n0,Tea,5\" cup,,1.5,,\n1,Jam,\"a\nb\",,2", "name,price\nTea,1.5\nname,price\nJam,2",
        "\"name\";\"price\";\"a, b, c\"\n\"Tea\";\"1,5\"\n\"Jam\";\"2\"",
    ])
    func everyWayOfSavingGivesTheSameRecords(file: String) throws {
        #expect(try lines(for: file) == ["Tea 1.5", "Jam 2.0"])
    }

    @Test func aSingleColumnKeepsItsCommas() throws {
        #expect(try lines(for: "Guests\nname\nSmith, Ada\n\nBob") == ["Smith, Ada 0.0", "Bob 0.0"])
        #expect(try lines(for: "price\n1,5\n2,25") == ["? 1.5", "? 2.25"])
        #expect(try lines(for: "name;\nAda;") == ["Ada 0.0"])
    }

    @Test func aQuotedCellKeepsItsSeparatorsAndLineBreaks() throws {
        #expect(try lines(for: "name,price\r\n\"a, \"\"b\"\"\r\nc\",1\r\n") == ["a, \"b\"\nc 1.0"])
    }

    @Test func excelsEncodingsAreRead() throws {
        let unicode = "\u{feff}name\tprice\r\nCafé €\t1\r\n".utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
        #expect(try lines(of: Self.item, for: unicode) == ["Café € 1.0"])
        let warnings = Warnings()
        let western = "name;price\nCaf".utf8 + [0xe9, 0x20, 0x80] + ";1".utf8
        #expect(try lines(of: Self.item, for: western, warn: warnings.handler) == ["Café € 1.0"])
        #expect(warnings.messages.count == 1)
    }

    @Test(arguments: [
        ("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1 234,5", 1234.5), ("1\u{202f}234", 1234), ("1'234.5", 1234.5),
        ("1,234,567", 1_234_567), ("12,34,567", 1_234_567), ("0,125", 0.125), ("1234,567", 1234.567), ("−2,5", -2.5),
        ("1,5E+03", 1500), ("1.234", 1.234),
    ])
    func aNumberIsReadAsItIsWritten(cell: String, number: Double) throws {
        #expect(try lines(for: "name\tprice\na\t\(cell)") == ["a \(number)"])
    }

    @Test func aColumnsClearCellsSettleTheOthers() throws {
        #expect(try lines(for: "name;price\na;1,234\nb;1.234\nc;2,5") == ["a 1.234", "b 1234.0", "c 2.5"])
        #expect(try lines(for: "name,price\na,\"1,234\"\nb,2.5") == ["a 1234.0", "b 2.5"])
        #expect(try lines(for: "name;price\n2,5;1.234") == ["2,5 1234.0"])
        #expect(try lines(for: "name,price\n2.5,\"1,234\"") == ["2.5 1234.0"])
        let source = "var day = Date()\nprint(Int(day.timeIntervalSince1970) / 86400)"
        #expect(try lines(of: source, for: "day\n03/02/1970\n13/01/1970\n19700105\n1971") == ["33", "12", "4", "365"])
        #expect(try lines(of: source, for: "day\n3/2/1970\n1/13/1970") == ["60", "12"])
        for cell in ["03/02/1970", "46056", "9000", "3/25/26"] {
            #expect(try failure { try lines(of: source, for: "day\n\(cell)") }.message.contains("\"\(cell)\" in row 2"))
        }
    }

    @Test(arguments: [
        item, "print(price + 1)", "print(price + price)", "print(price == 1)", "print(Double(price) ?? 0)",
    ])
    func anAmbiguousNumberIsRefused(source: String) throws {
        for file in ["name,price\na,\"1,234\"", "name;price\na;1.234", "name\tprice\n2,5\t1.234"] {
            let message = try failure { try lines(of: source, for: file) }.message
            #expect(message.contains("row 2 is ambiguous") && message.contains("1234"), "\(message)")
        }
    }

    @Test func aCellIsTextUntilItIsUsed() throws {
        let source = """
            var count = 0, isNew = false
            print(zip, code + "!", price, price * 2, String(format: "%.2f", price), count, isNew)
            """
        let file = "zip;code;price;count;is new\n007;1,234;1,5;20,0;TRUE"
        #expect(try lines(of: source, for: file) == ["007 1,234! 1,5 3.0 1.50 20 true"])
    }

    @Test func anEmptyCellLeavesADefault() throws {
        let source = """
            struct A: View {
                let id: Int
                let text: String
                var role = "guest"
                var size = 2.0
                var note: String? = "note"
                var body: some View { let _ = print(id, "[\\(text)]", role, size, note ?? "nil", extra ?? "none"); Color.red }
            }
            """
        let header = "id,text,role,size,note,extra\n"
        #expect(try lines(of: source, for: header + "1,,,,,\n2") == [1, 2].map { "\($0) [] guest 2.0 nil none" })
        #expect(try failure { try lines(of: source, for: header + "\n,a") }.message.contains("cell in row 3 is empty"))
    }

    @Test func aDottedHeadingReachesIntoAnObject() throws {
        let source = """
            struct Person { let name, role: String }
            var author = Person(name: "A", role: "Editor")
            var firstName = "", noOfPages = 0
            print(author.name, author.role, firstName, noOfPages)
            """
        let file = "Author.Name,Author.Role,first.name,No. of pages\nB,,C,3\n,,D,4"
        #expect(try lines(of: source, for: file) == ["B Editor C 3", "A Editor D 4"])
    }

    @Test(arguments: [
        ("name,price\na,1\n\nb,1,5", "row 4 has 3 cells"), ("name,price,name\na,1,b", "column 1 ('name') and column 3"),
        ("name,price\n\"a,1\nb,2", "row 2 has a cell that starts"),
        ("name,price\n\"a\" b,1\n\"c\",2", "row 2 has a cell"),
        ("name,price\n", "no records"), ("Tea,1\nJam,2", "none of the data's keys"), ("name,price\na,$3", "in row 2"),
        ("PK\u{3}\u{4}", "save the sheet as CSV"),
    ])
    func aMistakeIsNamed(file: String, cause: String) throws {
        let message = try failure { try lines(for: file) }.message
        #expect(message.contains(cause), "\(message)")
    }

    @Test(arguments: [
        "{\"name\": \"a\",\n\"price\" 1}", "[\n{\"name\": \"a\"},\n", "\"name\": \"a\",\n\"price\": 1\n}",
        "[name, price]",
        "// prices\n{\"name\": \"a\"}", "const data = {\nname: 'a'\n}", "{name: 'a'}\n{name: 'b'}",
    ])
    func brokenJSONIsNoTable(file: String) throws {
        #expect(try failure { try lines(for: file) }.message.hasPrefix("not valid JSON at line"))
    }
}
