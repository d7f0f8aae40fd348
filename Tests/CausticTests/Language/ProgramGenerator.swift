/// Writes random expressions over the language's subset. Most are well typed, and some have one part of the wrong type.
struct ProgramGenerator {
    /// What the expressions use.
    static let declarations = """
        import Foundation
        struct Item: Hashable { var name: String; var price: Double; var count = 1; var note: String? }
        enum Level: Int, CaseIterable, Comparable { case low, high; static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue } }
        enum Figure { case dot, circle(radius: Double), box(Int, Int) }
        protocol Sized { associatedtype Unit: Numeric; var size: Unit { get } }
        extension Sized { var doubled: Unit { size + size } }
        extension Item: Sized { var size: Double { price } }
        extension Level: Sized { var size: Int { rawValue } }
        class Base { var total = 0; func name() -> String { "base" } }
        final class Derived: Base { override func name() -> String { super.name() + "!" }; var ratio: Double { 0.5 } }
        struct Box<Value> { var value: Value; func map<Other>(_ f: (Value) -> Other) -> Box<Other> { Box<Other>(value: f(value)) } }
        extension Array where Element == Int { var label: String { "ints" } }
        extension Array where Element == String { var label: Int { 0 } }
        extension Sequence where Element: AdditiveArithmetic { func sum() -> Element { reduce(.zero, +) } }
        struct Odd: Error {}
        func half(_ n: Int) throws -> Int { guard n % 2 == 0 else { throw Odd() }; return n / 2 }
        func kind(_: Int) -> Int { 1 }
        func kind(_: Double) -> Double { 2 }
        func kind(_: String?) -> String { "3" }
        func total<Part: Sized>(_ parts: [Part]) -> Part.Unit { parts.reduce(0) { $0 + $1.size } }
        func pick<Value>(_ first: Value, or second: @autoclosure () -> Value, when test: Bool = true) -> Value { test ? first : second() }
        func apply(times: Int = 1, _ step: (Int) -> Int, then finish: (Int) -> String = { "\\($0)" }) -> String { finish(step(times)) }
        let int = 3, real = 1.5, text = "ab", flag = true, length = CGFloat(2)
        let item = Item(name: "a", price: 2), derived = Derived(), counts = ["a": 1]
        """

    /// For each type, ways to write one. `«T»` is a part of that type, and the first few ways have none.
    private static let forms: [String: (leaves: [String], branches: [String])] = [
        "Int": (
            ["int", "2", "item.count", "Int.max", "derived.total"],
            [
                "(«Int» + «Int»)", "(«Int» * «Int» - «Int»)", "(«Int» % «Int»)", "(-(«Int»))", "Int(«Double»)",
                "«String».count",
                "«[Int]»[«Int»]", "(«Int?» ?? «Int»)", "(«Bool» ? «Int» : «Int»)", "max(«Int», «Int»)", "abs(«Int»)",
                "kind(«Int»)",
                "«[Int]».reduce(0, +)", "«[Int]».sum()", "«[String]».label", "«Level».doubled",
                "total([«Level», .low])",
                "«[Item]».reduce(0) { $0 + $1.count }", "«[String: Int]»[«String», default: 0]",
                "Box(value: «Int»).value",
                "«(Int, String)».0", "pick(«Int», or: «Int»)", "«[Int]».dropFirst().startIndex", "«Int?»!",
                "«Item»[keyPath: \\.count]",
                "{ (n: Int) in n + «Int» }(«Int»)", "«[Double]».count(where: { $0 > 1 })",
            ]
        ),
        "Double": (
            ["real", "2.5", "1", "item.price", "Double.pi", "derived.ratio"],
            [
                "(«Double» + «Double»)", "(«Double» / «Double» * 2)", "(«Double» * .pi)", "Double(«Int»)",
                "sin(«Double»)",
                "pow(real, «Double»)", "min(«Double», 1, «Double»)", "(«Double»).rounded(.down)",
                "(«Bool» ? 1 : «Double»)", "kind(«Double»)",
                "«[Double]».reduce(0) { $0 + $1 * $1 }", "«[Item]».map(\\.price).sum()", "total(«[Item]»)",
                "«Item».doubled",
                "(«[Double]».max() ?? 0)", "Double.random(in: 0...«Double»)", "Double(length * «Double»)",
                "(Double(«String») ?? 0.5)",
                "{ () -> Double in if case .circle(let r) = «Figure» { return r } else { return 0 } }()",
            ]
        ),
        "String": (
            ["text", "\"a\"", "item.name", "derived.name()"],
            [
                "(«String» + «String»)", "\"\\(«Int»), \\(«Double»)\"", "String(«Int»)", "«String».uppercased()",
                "«[Int]».label",
                "«[String]».joined(separator: «String»)", "String(«String».prefix(«Int»))", "kind(«String?»)",
                "(«String?» ?? «String»)",
                "String(format: \"%.1f\", «Double» as Double)", "apply { $0 + «Int» }",
                "apply(times: «Int») { $0 } then: { _ in «String» }",
                "String(«String».reversed())", "Box(value: «Int»).map { \"\\($0)\" }.value",
                "(«Bool» ? derived : Base()).name()",
                "{ switch «Level» { case .low: \"l\" case .high: «String» } }()",
                "String(repeating: «String», count: «Int»)",
            ]
        ),
        "Bool": (
            ["flag", "true"],
            [
                "(«Int» < «Int»)", "(«Double» >= «Double»)", "(«String» == «String»)", "(«Bool» && «Bool» || «Bool»)",
                "(!(«Bool»))",
                "(«Int?» == nil)", "(«Int?» == «Int»)", "(«Level» == .high)", "(«Level» < «Level»)",
                "«[Int]».contains(«Int»)",
                "«[Item]».allSatisfy { $0.price > «Double» }", "(0..<«Int»).contains(«Int»)", "(«[Int]» != «[Int]»)",
                "«String».hasPrefix(«String»)",
                "(«(Int, String)» < «(Int, String)»)", "(«Item» == «Item»)", "(Base() is Derived)",
                "«String».contains(where: \\.isNumber)",
            ]
        ),
        "Int?": (
            ["Int(text)", "Optional(int)"],
            [
                "«[Int]».first", "«[String]».firstIndex(of: «String»)", "«String?»?.count",
                "«String?».map { $0.count }", "(try? half(«Int»))",
                "«[String: Int]»[«String»]", "(«Bool» ? «Int» : nil)", "«String?».flatMap { Int($0) }",
                "Level(rawValue: «Int»)?.rawValue",
                "(«Int?» ?? «Int?»)", "(Base() as? Derived)?.total", "«[Item]».min { $0.price < $1.price }?.count",
            ]
        ),
        "String?": (
            ["item.note"], ["«[String]».last", "«Int?».map(String.init)", "«Item».note", "(«Bool» ? nil : «String»)"]
        ),
        "[Int]": (
            ["[1, 2]", "[Int]()"],
            [
                "[«Int», «Int»]", "Array(0..<«Int»)", "«[Int]».map { $0 * «Int» }", "«[Int]».filter { $0 > «Int» }",
                "«[Int]».sorted(by: >)",
                "(«[Int]» + «[Int]»)", "«[String]».compactMap { Int($0) }", "«[String]».map(\\.count)",
                "zip(«[Int]», «[Int]»).map { $0 + $1 }",
                "«[String]».enumerated().map { index, word in index + word.count }",
                "Array(repeating: «Int», count: «Int»)",
                "«[Int]».flatMap { [$0, «Int»] }", "Array(«[Int]»[1...])", "Array(Set(«[Int]»))",
                "«[String: Int]».values.sorted()",
                "«[Int]».reduce(into: [Int]()) { $0.append($1) }", "Level.allCases.map(\\.rawValue)",
            ]
        ),
        "[Double]": (
            ["[1, 2.5]", "[real]"],
            [
                "[«Double», 1.5]", "«[Int]».map(Double.init)", "«[Int]».map { Double($0) / 2 }",
                "Array(stride(from: 0, to: «Double», by: 0.5))",
            ]
        ),
        "[String]": (
            ["[\"a\", text]"],
            [
                "«[Int]».map { \"\\($0)\" }", "(«String» + text).split(separator: \",\").map(String.init)",
                "«[Item]».compactMap(\\.note)", "«[String: Int]».keys.sorted()",
            ]
        ),
        "[String: Int]": (
            ["counts"],
            [
                "[«String»: «Int»]", "Dictionary(uniqueKeysWithValues: zip(«[String]», «[Int]»))",
                "Dictionary(grouping: «[Item]», by: \\.name).mapValues(\\.count)",
            ]
        ),
        "(Int, String)": (["(1, \"a\")"], ["(«Int», «String»)"]),
        "Item": (
            ["item"],
            [
                "Item(name: «String», price: «Double»)",
                "Item(name: «String», price: 1, count: «Int», note: «String?»)", "«[Item]»[0]",
            ]
        ),
        "[Item]": (
            ["[item]"], ["[«Item», .init(name: «String», price: «Double»)]", "«[Item]».sorted { $0.name < $1.name }"]
        ),
        "Level": (["Level.low"], ["(Level(rawValue: «Int») ?? .low)", "max(«Level», .high)"]),
        "Figure": (["Figure.dot"], ["Figure.circle(radius: «Double»)", "Figure.box(«Int», «Int»)"]),
    ]
    static let types = forms.keys.sorted()

    var random: SeededGenerator
    private var owesMistake = false

    init(seed: UInt64) { random = SeededGenerator(seed: seed) }

    mutating func expression() -> String {
        owesMistake = Int.random(in: 0..<3, using: &random) == 0
        return expression(of: random.pick(from: Self.types), depth: .random(in: 1...3, using: &random))
    }

    /// A well-typed one, whose value is the same on every run.
    mutating func repeatableExpression(of type: String) -> String {
        owesMistake = false
        while true {
            let text = expression(of: type, depth: .random(in: 0...2, using: &random))
            if !text.contains("random"), !text.contains("Array(Set"), !text.contains("Int.max") { return text }
        }
    }

    private mutating func expression(of type: String, depth: Int) -> String {
        guard let forms = Self.forms[type] else { return type }
        guard depth > 0 else { return random.pick(from: forms.leaves) }
        let pieces = random.pick(from: forms.branches).split(omittingEmptySubsequences: false) {
            $0 == "«" || $0 == "»"
        }
        var text = ""
        for (index, piece) in pieces.enumerated() {
            guard index % 2 == 1 else {
                text += piece
                continue
            }
            let errs = owesMistake && Bool.random(using: &random)
            owesMistake = owesMistake && !errs
            text += expression(
                of: errs ? random.pick(from: Self.types) : String(piece), depth: .random(in: 0..<depth, using: &random))
        }
        return text
    }
}
