import Caustic

private protocol Container {
    associatedtype Item
    var items: [Item] { get set }
    init()
    func name() -> String
}

extension Container {
    func name() -> String { "container" }
    func title() -> String { "the " + name() }

    static func holding(_ item: Item) -> Self {
        var made = Self()
        made.items.append(item)
        return made
    }
}

private struct Shelf<Item>: Container {
    var items: [Item] = []

    func name() -> String { "shelf of \(Item.self)" }
}

private class Animal: CustomStringConvertible {
    var legs = 4
    lazy var tag = "\(sound())/\(legs)"

    var description: String { "\(type(of: self)) \(tag)" }

    required init() {}
    func sound() -> String { "?" }
    class func make() -> Animal { self.init() }
}

private final class Bird: Animal {
    var changes = 0

    override var legs: Int { didSet { changes += oldValue } }

    required init() {
        super.init()
        legs = 2
    }

    override func sound() -> String { super.sound() + "tweet" }
}

private struct Countdown: Sequence, IteratorProtocol {
    var left: Int

    mutating func next() -> Int? {
        defer { left -= 1 }
        return left > 0 ? left : nil
    }
}

private struct Word: Hashable, ExpressibleByStringLiteral {
    let text: String

    init(stringLiteral text: String) { self.text = text }
    static func == (left: Word, right: Word) -> Bool { left.text.lowercased() == right.text.lowercased() }
    func hash(into hasher: inout Hasher) { hasher.combine(text.lowercased()) }
}

private struct Sides: OptionSet {
    static let left = Sides(rawValue: 1)
    static let right = Sides(rawValue: 2)

    let rawValue: UInt8
}

private indirect enum Tree: Comparable {
    case leaf(Int)
    case fork(Tree, Tree)
}

private func mean<Real: BinaryFloatingPoint>(_ values: [Real]) -> Real { values.reduce(0, +) / Real(values.count) }

enum Declarations {
    static var results: [Any] {
        let containers: [any Container] = [Shelf<Int>.holding(1), Shelf<String>()]
        let bird = Bird.make()
        bird.legs += 1
        let words: Set<Word> = ["a", "A", "b"]
        var sides: Sides = [.left]
        sides.insert(.right)
        let nested: [Int?] = [nil, 1]
        let text = "héllo, wörld"
        let comma = text.firstIndex(of: ",") ?? text.endIndex
        let things: [Any] = [1, 2.5, "three", [4], bird]
        return [
            containers.map { $0.title() }, bird, (bird as? Bird)?.changes ?? -1, Countdown(left: 3).map { $0 * 2 },
            words.count,
            sides.rawValue, Tree.leaf(9) < .fork(.leaf(1), .leaf(2)),
            Tree.fork(.leaf(1), .leaf(2)) < .fork(.leaf(1), .leaf(3)),
            mean([1, 2] as [Float]) / 7, mean([1.0, 2]) / 7, nested.first == nil, nested.first == .some(nil),
            text[..<comma], text[text.index(after: comma)...].count, [5, 6, 7, 8].dropFirst(2).indices,
            things.map { $0 is Int ? "int" : $0 is [Int] ? "list" : $0 is Animal ? "animal" : "other" },
            Array(sequence(first: 1) { $0 * 3 }.prefix(4)), UInt8(200) &+ 100,
        ]
    }
}
