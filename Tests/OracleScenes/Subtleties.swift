import Caustic

enum Subtleties {
    struct Maybe {
        var tags: [Int]?
        var share: Double?
    }

    struct Surely {
        var tags: [Int]
        var first: [Int]
    }

    struct Congruential: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state = state &* 6_364_136_223_846_793_005 &+ 0xcbf2_9ce4_8422_2325
            return state
        }
    }

    static let author: String? = "ab"

    static func nickname(_ isKnown: Bool) -> String? { isKnown ? "cd" : nil }

    static var results: [Any] { optionals + integers + everyday }

    static var optionals: [Any] {
        let (names, shares, surely) = (["k": "ef"], ["a": 0.5], Surely(tags: [1, 2], first: [3]))
        let copy = author
        return [
            author.map { "by \($0)" } ?? "", copy.map { $0.count } ?? 0, nickname(true).map { $0.count } ?? 0,
            names["k"].map { $0.count } ?? 0,
            surely.tags.map { $0 * 2 }, surely.first.map { $0 * 2 }, Maybe(tags: [1, 2]).tags.map { $0.count } ?? 0,
            ["gh"].first.map { $0.count } ?? 0,
            (Maybe().share ?? 1) / 2, (shares["b"] ?? 1) / 2, [1, 2][safe: 2] ?? -1,
            ["ij"][safe: 0].map { $0.count } ?? 0,
        ]
    }

    static var integers: [Any] {
        var hash: UInt32 = 5381
        for scalar in "hello world".unicodeScalars { hash = hash &* 33 &+ scalar.value }
        var generator = Congruential(state: 7)
        return [
            hash % 360, ~hash, hash << 20, Int(hash % 7), generator.next() >> 33,
            Double(generator.next()) / Double(UInt64.max), UInt8.max, Int8(truncatingIfNeeded: 200),
            UInt8(clamping: 300), Int.random(in: 0..<1000, using: &generator),
            Double.random(in: 0...1, using: &generator), [1, 2, 3, 4].shuffled(using: &generator),
            hash > 5, String(hash, radix: 16),
        ]
    }

    static var everyday: [Any] {
        var (hex, a, b, counts) = ("#ff8800", 1, 2, ["a": 1])
        hex.remove(at: hex.startIndex)
        hex.removeAll { $0 == "0" }
        swap(&a, &b)
        counts.updateValue(5, forKey: "a")
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        let date = calendar.date(from: DateComponents(year: 2024, month: 2, day: 10)) ?? Date()
        var (word, seen) = ("ripple", Set([1]))
        func closure(_ count: Int) -> Int { count == 0 ? 0 : 2 + closure(count - 1) }
        return [
            word.removeFirst(), word.removeLast(), word, seen.insert(1).inserted, seen.insert(2).inserted, closure(3),
            Set([["a": 1, "b": 2], ["b": 2, "a": 1]]).count,
            1_234_567_890_123_456_789.formatted(.number.locale(Locale(identifier: "en_US"))),
            hex, a, b, hex.starts(with: "ff"), counts.merging(["a": 2], uniquingKeysWith: +),
            Set([1, 2]).union([2, 3]).sorted(), Set([1, 2]).subtracting([2]).sorted(),
            calendar.range(of: .day, in: .month, for: date)?.count ?? 0,
            calendar.dateComponents([.weekday], from: date).weekday ?? 0,
        ]
    }
}

extension Collection {
    fileprivate subscript(safe index: Index) -> Element? { indices.contains(index) ? self[index] : nil }
}
