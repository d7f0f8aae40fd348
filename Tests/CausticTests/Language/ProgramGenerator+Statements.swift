extension ProgramGenerator {
    /// What the statements use, beside `declarations`.
    static let statementDeclarations = """
        @propertyWrapper struct Clamped {
            var stored: Int
            init(wrappedValue: Int) { stored = max(0, min(wrappedValue, 9)) }
            var wrappedValue: Int { get { stored } set { stored = max(0, min(newValue, 9)) } }
            var projectedValue: Bool { stored == 9 }
        }
        struct Sheet {
            @Clamped var rows = 2
            var cells = [1, 2, 3] { willSet { edits += newValue.count } didSet { edits += oldValue.count } }
            var edits = 0
            lazy var firstTotal = cells.sum()
            subscript(index: Int) -> Int { get { cells[index % cells.count] } set { cells[index % cells.count] = newValue } }
            mutating func grow(by value: Int) throws { cells.append(try half(value)) }
        }
        class Account {
            var balance = 0 { didSet { history.append(oldValue) } }
            var history: [Int] = []
            var next: Account?
            init(start: Int) { balance = start }
            convenience init?(text: String) { guard let start = Int(text) else { return nil }; self.init(start: start) }
            func add(_ amount: Int) { balance += amount }
        }
        final class Bonus: Account { override func add(_ amount: Int) { super.add(amount + 1) } }
        enum Fault: Error, Equatable { case small(Int), named(String) }
        func check(_ n: Int) throws -> Int { if n < 2 { throw Fault.small(n) }; if n > 6 { throw Fault.named("\\(n)") }; return n }
        @resultBuilder enum Words {
            static func buildExpression(_ word: String) -> [String] { [word] }
            static func buildBlock(_ parts: [String]...) -> [String] { parts.flatMap { $0 } }
            static func buildOptional(_ part: [String]?) -> [String] { part ?? [] }
            static func buildEither(first: [String]) -> [String] { first }
            static func buildEither(second: [String]) -> [String] { second }
            static func buildArray(_ parts: [[String]]) -> [String] { parts.flatMap { $0 } }
        }
        func words(@Words _ make: () -> [String]) -> [String] { make() }
        func bump(_ value: inout Int, by step: Int = 1) { value += step }
        """

    private static let variables = """
        var int = 3, real = 1.5, text = "ab", flag = true, list = [4, 1, 2], maybe: Int?? = nil
        var item = Item(name: "a", price: 2), counts = ["a": 1], sheet = Sheet(), pair = (1, "a"), marks: Set<Int> = [1]
        var account: Account = Bonus(start: 1), actions: [() -> Int] = []
        """

    private static let summary = """
        print(int, real, text, flag, list, maybe == nil, (maybe ?? 7) ?? 8, item.price, item.note ?? "-", pair, marks.sorted())
        print(counts.sorted { $0.key < $1.key }.map { "\\($0.key)\\($0.value)" }, sheet.rows, sheet.$rows, sheet.cells, sheet.edits)
        print(account.balance, account.history, account.next?.balance ?? -1, actions.map { $0() })
        """

    /// `«block»` is more statements, and `«T»` an expression of that type.
    private static let simpleStatements = [
        "int = «Int»", "int += «Int»", "real = «Double»", "real /= «Double»", "text += «String»", "flag = «Bool»",
        "flag.toggle()",
        "list = «[Int]»", "list.append(«Int»)", "list[0] += «Int»", "list.sort(by: >)",
        "list.insert(«Int», at: list.count / 2)",
        "list.removeAll { $0 == «Int» }", "list.swapAt(0, list.count - 1)", "list[1...] = [«Int»]",
        "maybe = «Int?» as Int?", "maybe = item.note?.count", "maybe = try? half(int)",
        "maybe = list.popLast()",
        "maybe = [«Int?»].first", "item = «Item»", "item.note = «String?»", "item.note? += «String»",
        "item[keyPath: \\.price] = «Double»",
        "counts[«String»] = «Int?»", "counts[«String», default: 0] += «Int»", "sheet.rows += «Int»",
        "sheet[«Int»] *= 2",
        "sheet.cells.append(«Int»)", "print(sheet.firstTotal)", "try? sheet.grow(by: «Int»)", "pair = «(Int, String)»",
        "(int, text) = pair",
        "marks.formUnion(«[Int]»)", "marks.remove(«Int»)", "account.add(«Int»)",
        "account.next = Account(text: «String»)",
        "account.next?.add(«Int»)", "account = account.next ?? Account(start: «Int»)", "bump(&sheet.rows, by: «Int»)",
        "bump(&account.balance)",
        "actions.append { int + «Int» }", "actions.append { [int] in int }", "swap(&int, &pair.0)",
        "print(«[String]», «[Double]» as [Double], «Level», «Figure»)",
        "print(words { «String»; if «Bool» { \"y\" } else { \"n\" }; for n in «[Int]» { \"\\(n)\" } })",
        "print(account is Bonus, «Bool»)",
        "int = if «Bool» { «Int» } else { «Int» }",
    ]

    private static let compoundStatements = [
        "if «Bool» { «block» } else { «block» }", "if let value = «Int?», value > 1 { int = value; «block» }",
        "for n in «[Int]» where n != 2 { actions.append { n }; «block» }",
        "outer: for a in 0..<3 { for b in 0..<3 { if a + b == «Int» { continue outer }; if «Bool» && a > 0 { break outer }; «block» } }",
        "do { var turns = 0; repeat { turns += 1; «block» } while turns < 2 && «Bool» }",
        "switch «Int» { case ..<2: «block»; fallthrough\ncase 2, 3: «block»\ncase let n where n % 2 == 0: int = n\ndefault: break }",
        "switch «Figure» { case .circle(let r) where r > 1: real = r\ncase .box(let n, 2), .box(_, let n): int = n\ndefault: «block» }",
        "switch maybe { case nil: «block»\ncase .some(nil): int = 0\ncase let n??: int = n }",
        "do { defer { «block» }; int = try check(«Int»); «block» } catch Fault.small(let n) { int = n } catch { print(error) }",
        "do { let copy = sheet; «block»; print(copy.cells) }", "do { let alias = account; «block»; alias.add(1) }",
        "do { func step(_ n: Int) -> Int { guard n > 0 else { return int }; int += n; return step(n - 1) }; print(step(2)); «block» }",
        "do { var seen = 0 { didSet { int += oldValue } }; seen = «Int»; «block»; seen += 1 }",
    ]

    /// The body of a function that changes some variables, and then prints them all.
    mutating func functionBody() -> String {
        [Self.variables, block(depth: 2, count: 5), Self.summary].joined(separator: "\n")
    }

    private mutating func block(depth: Int, count: Int) -> String {
        (0..<count).map { _ in statement(depth: depth) }.joined(separator: "\n")
    }

    private mutating func statement(depth: Int) -> String {
        let isCompound = depth > 0 && Int.random(in: 0..<3, using: &random) == 0
        let form = random.pick(from: isCompound ? Self.compoundStatements : Self.simpleStatements)
        let pieces = form.split(omittingEmptySubsequences: false) { $0 == "«" || $0 == "»" }
        return pieces.enumerated().map { index, piece in
            if index % 2 == 0 { return String(piece) }
            return piece == "block" ? block(depth: depth - 1, count: 2) : "(\(repeatableExpression(of: String(piece))))"
        }.joined()
    }
}
