/// Keeps idle things that are costly to make, such as large buffers and textures, for their next user.
///
/// What is idle never costs more than `budget`. A miss shows that the work has changed, so the oldest things then go
/// until the smaller `budgetAfterMiss` is met, before the caller makes a new one. The pool thus adds little to peak
/// memory.
package final class ReusePool<Key: Equatable & Sendable, Item: Sendable>: Sendable {
    private typealias Entry = (key: Key, item: Item, cost: Int)

    private static var maximumCount: Int { 64 }
    private let budget: Int
    private let budgetAfterMiss: Int
    private let idle = Locked<[Entry]>([])

    package init(budget: Int, afterMiss budgetAfterMiss: Int) {
        self.budget = budget
        self.budgetAfterMiss = budgetAfterMiss
    }

    package func take(_ key: Key, orMake make: () throws -> Item) rethrows -> Item {
        try take(key, or: EmptyCollection(), orMake: make)
    }

    /// One with this key, or else with one of the others.
    package func take(_ key: Key, or others: some Sequence<Key>, orMake make: () throws -> Item) rethrows -> Item {
        let found: Item? = idle.withLock { entries in
            let index = entries.lastIndex { $0.key == key } ?? entries.lastIndex { others.contains($0.key) }
            if let index { return entries.remove(at: index).item }
            Self.trim(&entries, to: budgetAfterMiss)
            return nil
        }
        return try found ?? make()
    }

    package func give(_ item: Item, key: Key, cost: Int) {
        guard cost <= budget else { return }
        idle.withLock { entries in
            entries.append((key, item, cost))
            if entries.count > Self.maximumCount { entries.removeFirst() }
            Self.trim(&entries, to: budget)
        }
    }

    package func trim(to budget: Int) {
        idle.withLock { Self.trim(&$0, to: budget) }
    }

    private static func trim(_ entries: inout [Entry], to budget: Int) {
        var total = entries.reduce(0) { $0 + $1.cost }
        while total > budget { total -= entries.removeFirst().cost }
    }
}
