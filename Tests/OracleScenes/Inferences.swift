import Caustic
import Foundation

precedencegroup PowerPrecedence {
    higherThan: MultiplicationPrecedence
    associativity: right
}

infix operator ** : PowerPrecedence

private func ** (base: Int, exponent: Int) -> Int { (0..<exponent).reduce(1) { power, _ in power * base } }

private struct Reading {
    var single: Float
    var double: Double
    var length: CGFloat

    func doubled() -> Double { double * 2 }
}

private struct Cents: ExpressibleByIntegerLiteral {
    let count: Int

    init(integerLiteral count: Int) { self.count = count }

    static func + (first: Cents, second: Cents) -> Cents { Cents(integerLiteral: first.count + second.count) }
}

private struct Twofold: CustomStringConvertible, CustomDebugStringConvertible {
    var description: String { "plain" }
    var debugDescription: String { "debug" }
}

private enum Suit { case first }
private enum Rank { case first }

private struct Watched {
    var changes = 0
    var value = 0 { didSet { changes += 1 } }

    init() {
        defer { value = 2 }
        value = 1
    }
}

private class Parent {
    class var name: String { "parent" }

    var ownName: String { Self.name }
}

private final class Child: Parent {
    override class var name: String { "child" }
}

/// Where the meaning rests on a type or an order that is not written.
enum Inferences {
    static var results: [Any] { sums + references + order + foundation + calledAtOnce(turns: 1) }

    private static let readings = [
        Reading(single: 0.1, double: 2.5, length: 3), Reading(single: 0.2, double: 4, length: 1.5),
    ]

    private static var sums: [Any] {
        let prices: [Cents] = [3, 4]
        let bytes: [UInt8] = [200, 100]
        return [
            readings.reduce(0) { $0 + $1.double }, readings.reduce(0) { $0 + $1.single },
            readings.reduce(0) { $0 + $1.length },
            readings.map(\.single).reduce(0, +), prices.reduce(0, +).count, bytes.reduce(0, &+),
            (1...3).reduce(0) { $0 + Double($1) } / 4, 2 * 2 ** 3 ** 2 + 1,
        ]
    }

    private static var references: [Any] {
        var reading = readings[0]
        let bound = reading.doubled
        reading.double = 9
        return [
            bound(), readings.map(\.double).map(sqrt), [-1, 2].map(abs), [3, 9].reduce(5, max), [1.5].map(round),
            Child().ownName,
            type(of: Child() as Parent) == Child.self, "\(Twofold()) \([Twofold()])",
        ]
    }

    private static func calledAtOnce(turns: Int) -> [Any] {
        let length: CGFloat = { return 1 }()
        let prices: [Cents] = {
            let count = turns + 1
            return [.init(integerLiteral: count)]
        }()
        let ranked = [(2, "a"), (1, "b"), (1, "c")].sorted(using: [
            KeyPathComparator(\.0), KeyPathComparator(\.1, order: .reverse),
        ])
        return [length / 2, prices[0].count, #function, #line, ranked.map(\.1)]
    }

    private static var foundation: [Any] {
        let prices: [Decimal] = [0.1, 0.2, 1200]
        var total = prices.reduce(0, +)
        total *= Decimal(3)
        srand48(7)
        return [
            total, -total / 8, abs(1 - total), total > 5, prices.max() ?? 0,
            NSDecimalNumber(decimal: total).doubleValue,
            total.formatted(.currency(code: "EUR").locale(Locale(identifier: "en_US"))), drand48(), drand48(),
            LengthFormatter().string(fromValue: 2.5, unit: .kilometer),
        ]
    }

    private static var order: [Any] {
        var calls: [Int] = []
        func note(_ value: Int) -> Int {
            calls.append(value)
            return value
        }
        var list = [5, 6]
        list[note(0)] = note(1)
        list[note(1)] += note(2)
        list[keyPath: \.[0]] += note(3)
        var reading = readings[0]
        reading[keyPath: \.double] = Double(note(4))
        var index = 0
        func advance() -> Int {
            index += 1
            return 9
        }
        list[index] = advance()
        let raise = { (value: inout Int) in value += 1 }
        raise(&list[note(1)])
        return [
            calls, list, reading.double, Watched().changes,
            Set([AnyHashable(Suit.first), AnyHashable(Rank.first)]).count,
        ]
    }
}
