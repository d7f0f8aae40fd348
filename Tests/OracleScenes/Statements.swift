import Caustic

enum Statements {
    enum Suit: String, CaseIterable {
        case hearts
        case spades = "Spades!"

        var isRed: Bool { self == .hearts }
    }

    enum Level: Int {
        case low = 1
        case high
    }

    indirect enum Tree {
        case leaf(Int)
        case fork(left: Tree, right: Tree)

        var sum: Int {
            switch self {
            case .leaf(let value): value
            case .fork(let left, let right): left.sum + right.sum
            }
        }
    }

    struct Counter: Equatable {
        static let step = 2

        let name: String
        var count = 0
        var note: String?

        var doubled: Int {
            get { count * 2 }
            set { count = newValue / 2 }
        }

        mutating func advance(times: Int = 1) { count += Self.step * times }
    }

    struct Vector: Comparable, CustomStringConvertible {
        var x, y: Double
        var description: String { "<\(x) \(y)>" }

        init(x: Double, y: Double) { (self.x, self.y) = (x, y) }
        init(both: Double) { self.init(x: both, y: both) }

        init?(text: String) {
            guard let value = Double(text) else { return nil }
            self.init(both: value)
        }

        static func + (left: Vector, right: Vector) -> Vector { Vector(x: left.x + right.x, y: left.y + right.y) }
        static func < (left: Vector, right: Vector) -> Bool { left.x < right.x }
    }

    static func classify(_ point: (Int, Int)) -> String {
        switch point {
        case (0, 0): return "origin"
        case (let x, 0), (0, let x): return "axis \(x)"
        case (let x, let y) where x == y: return "diagonal"
        case (1...5, _): return "near"
        default: return "far"
        }
    }

    static func fibonacci(_ n: Int) -> Int { n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2) }
    static func sum(of values: Int..., scale: Int = 1) -> Int { values.reduce(0, +) * scale }
    static func bump(_ value: inout Double) { value += 1 }
    static func twice(_ value: Int, _ change: (Int) -> Int) -> Int { change(change(value)) }

    static func makeCounter() -> () -> Int {
        var count = 0
        return {
            count += 1
            return count
        }
    }

    static var results: [Any] {
        var (log, n): ([String], Int) = ([], 0)
        for index in 0..<10 {
            if index == 1 { continue }
            guard index < 4 else { break }
            log.append("for \(index)")
        }
        while n < 3 { n += 2 }
        repeat { n -= 10 } while n > 0
        var counter = Counter(name: "c")
        let before = counter
        counter.advance(times: 2)
        counter.doubled += 2
        if let note = counter.note {
            log.append(note)
        } else if counter.count > 0, case .high? = Level(rawValue: 2) {
            log.append("high")
        }
        let size: Double
        if n < 0 { size = 1 } else { size = 2 }
        let word = if size > 1 { "big" } else { "small" }
        var vector = Vector(both: 1)
        bump(&vector.x)
        func power(_ exponent: Int) -> Double { exponent == 0 ? 1 : vector.x * power(exponent - 1) }
        let next = makeCounter()
        return [
            log, n, counter.count, before.count, before == counter, size, word, vector + .init(x: 1, y: 2),
            Vector(text: "x") == nil, [vector, Vector(both: 0)].sorted(), power(3),
            [next(), next()], [(0, 0), (0, 4), (7, 7), (2, 9), (9, 2)].map(classify), fibonacci(12),
            sum(of: 1, 2, 3, scale: 2), sum(), twice(3) { $0 * $0 },
            Suit.allCases.map(\.rawValue), Suit.hearts.isRed, Suit.spades, Level.high.rawValue,
            Suit(rawValue: "x") == nil, Tree.fork(left: .leaf(1), right: .fork(left: .leaf(2), right: .leaf(3))).sum,
            4.squared, 2.5.halved, [1.0, 2].mean,
        ]
    }
}

extension Int {
    fileprivate var squared: Int { self * self }
}

extension Double {
    fileprivate var halved: Double { self / 2 }
}

extension Array where Element == Double {
    fileprivate var mean: Double { isEmpty ? 0 : reduce(0, +) / Double(count) }
}
