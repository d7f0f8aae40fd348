import Testing

/// The budget pays for each copy, so a change that copied its collection would soon be past it.
struct SceneBudgetTests {
    private static let declarations = """
        struct Bag { var items: [Int] = []; var next: Any = 0; mutating func add(_ item: Int) { items.append(item) } }
        var bag = Bag(), list = Array(0..<10_000), nest: [Any] = [0]

        """

    @Test(arguments: [
        "bag.items.append(turn)", "bag.add(turn); bag.items[turn] = 1", "list += [turn]", "_ = list.popLast()",
        "list.insert(turn, at: list.count)", "list.append(contentsOf: [turn])",
    ])
    func collectionsChangeWhereTheyAre(change: String) throws {
        #expect(try printed(by: Self.declarations + "for turn in 0..<10_000 { \(change) }\nprint(1)") == ["1"])
    }

    @Test(arguments: [
        "for _ in 0..<1_500_000 { bag.next = bag }", "for _ in 0..<1_500_000 { nest[0] = nest }",
        "_ = Array(repeating: 0, count: 7_000_000).enumerated()",
        #"_ = try JSONEncoder().encode(Array(repeating: String(repeating: "a", count: 1 << 20), count: 700))"#,
    ])
    func whatGrowsIsPaidFor(work: String) throws {
        #expect(try failure { try printed(by: Self.declarations + work) }.message.contains("512 MB of memory"))
    }

    /// A program keeps its enums' raw values for all its renders.
    @Test func aRawValueCannotComeFromTheData() throws {
        let source = #"enum Greeting: String { case short = "Hi \(name)" }; print(Greeting.short.rawValue)"#
        #expect(try failure { try printed(by: source, set: ["name": "Ada"]) }.message.contains("must be a literal"))
    }
}
