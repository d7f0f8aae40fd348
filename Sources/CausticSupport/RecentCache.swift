/// Remembers the most recently used values, up to a count.
package final class RecentCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    /// Its lock is held while its value is made. It is empty until then.
    private typealias Slot = Locked<Value?>

    private struct State {
        var entries: [Key: (slot: Slot, lastUse: Int)] = [:]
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

    /// Threads that want the same value make it once. Those that want other values do not wait for them.
    package func value(for key: Key, if isCurrent: (Value) -> Bool = { _ in true }, orMake make: () throws -> Value)
        rethrows -> Value
    {
        let slot = slot(for: key)
        return try slot.withLock { kept in
            if let kept, isCurrent(kept) { return kept }
            kept = nil
            defer { settle(slot, for: key, isFilled: kept != nil) }
            let value = try make()
            kept = value
            return value
        }
    }

    private func slot(for key: Key) -> Slot {
        state.withLock { state in
            let slot = state.entries[key]?.slot ?? Slot(nil)
            state.clock += 1
            state.entries[key] = (slot, state.clock)
            return slot
        }
    }

    /// Makes room only once there is a value, so that a failure pushes nothing out.
    private func settle(_ slot: Slot, for key: Key, isFilled: Bool) {
        state.withLock { state in
            state.misses += 1
            guard isFilled else {
                if state.entries[key]?.slot === slot { state.entries[key] = nil }
                return
            }
            state.entries[key] = (slot, state.clock)
            while state.entries.count > capacity, let oldest = state.entries.min(by: { $0.1.lastUse < $1.1.lastUse }) {
                state.entries[oldest.key] = nil
            }
        }
    }
}
