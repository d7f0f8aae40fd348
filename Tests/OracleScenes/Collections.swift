import Caustic

enum Collections {
    static var results: [Any] {
        let (numbers, mixed) = ([3, 1, 4, 1, 5], [1, 2.5])
        let pairs: [(name: String, score: Double)] = [("a", 1), ("b", 3), ("c", 2)]
        var stack = [Double]()
        stack.append(1)
        stack += [2, 3]
        stack.insert(9, at: 1)
        stack[0] /= 2
        let copy = stack
        let popped = stack.removeLast()
        stack.swapAt(0, 2)
        var grid = Array(repeating: Array(repeating: 0, count: 2), count: 2)
        grid[1][0] = 7
        var counts: [String: Int] = [:]
        for word in ["x", "y", "x"] { counts[word, default: 0] += 1 }
        counts["y"] = nil
        var groups = ["odd": [1]]
        groups["odd"]?.append(3)
        groups["even"]?.append(2)
        var points: [CGPoint] = []
        points.append(.zero)
        points[0].x += 2
        var sorted = numbers
        sorted.sort(by: >)
        sorted.removeAll { $0 == 1 }
        let word: String? = "abc"
        return [
            mixed, copy, stack, popped, grid, counts, groups, points[0].x, sorted, numbers.count, numbers.first ?? 0,
            numbers.last ?? 0, numbers[1], Array(numbers[1..<3]),
            numbers.map { $0 * 2 }, numbers.filter { $0 > 2 }, numbers.reduce(0, +), mixed.reduce(0, +),
            numbers.reduce(into: [Int]()) { $0.append(($0.last ?? 0) + $1) },
            numbers.sorted(), Array(numbers.reversed()), numbers.contains(4), numbers.allSatisfy { $0 > 0 },
            numbers.firstIndex(of: 1) ?? -1, numbers.first { $0 > 3 } ?? 0,
            numbers.min() ?? 0, numbers.count { $0 == 1 }, Array(numbers.prefix(2)) + numbers.suffix(1),
            Array(numbers.dropFirst(3)), Array(Set(numbers)).sorted(),
            numbers.enumerated().map { index, value in index * value }, numbers.enumerated().map(\.offset),
            zip(numbers, mixed).map { Double($0) * $1 }, zip(1..., "ab").map { "\($0)\($1)" },
            pairs.max { $0.score < $1.score }?.name ?? "", pairs.sorted { $0.score > $1.score }.map(\.name), pairs[1],
            ["1", "x"].compactMap { Int($0) }, grid.flatMap { $0 },
            Array(0..<3), (1...4).map { $0 * $0 }, (0..<10).contains(10), (2...5).count,
            Array(stride(from: 0, to: 1, by: 0.25)), Array(stride(from: 9, through: 0, by: -3)),
            Dictionary(grouping: numbers) { $0 % 2 }.sorted { $0.key < $1.key }.map(\.value),
            counts.mapValues { $0 * 2 }, counts.keys.sorted(), counts["z"] == nil,
            word.map { $0.count } ?? 0, word?.uppercased().count ?? 0, numbers == [3, 1, 4, 1, 5],
            numbers.indices.map { $0 + 1 },
        ]
    }
}
