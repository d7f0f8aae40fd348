/// Remembers the most recently used values, up to a count.
package final class RecentCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private struct State {
        var entries: [Key: (value: Value, lastUse: Int)] = [:]
        var clock = 0
        var misses = 0
    }

    private let capacity: Int
    private let state = Locked(State())

    package init(capacity: Int) {
        self.capacity = capacity
    }

    /// How many times a value was asked for and found, and not found.
    package var lookups: (hits: Int, misses: Int) { state.withLock { ($0.clock - $0.misses, $0.misses) } }

    /// `make` runs under the lock, so threads that want the same value make it once.
    package func value(for key: Key, if isCurrent: (Value) -> Bool = { _ in true }, orMake make: () throws -> Value)
        rethrows -> Value
    {
        try state.withLock { state in
            let known = state.entries[key].flatMap { isCurrent($0.value) ? $0.value : nil }
            let value = try known ?? make()
            if known == nil { state.misses += 1 }
            state.clock += 1
            state.entries[key] = (value, state.clock)
            if state.entries.count > capacity, let oldest = state.entries.min(by: { $0.1.lastUse < $1.1.lastUse }) {
                state.entries[oldest.key] = nil
            }
            return value
        }
    }
}
