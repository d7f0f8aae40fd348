/// Keeps the most recently used of some files on disk, and makes each once for all who ask at the same time.
final class FileCache<Item: Sendable>: Sendable {
    enum Outcome: String {
        case hit, shared, miss
    }

    private typealias Flight = Monitor<Result<Item, any Error>?>

    private struct State {
        var entries: [String: (item: Item, cost: Int, lastUse: Int)] = [:]
        var flights: [String: Flight] = [:]
        var size = 0
        var clock = 0
    }

    /// Bounds the number of entries too.
    private static var leastCost: Int { 16 << 10 }

    private let capacity: Int
    private let measure: @Sendable (Item) -> Int
    private let state = Locked(State())

    var size: Int { state.withLock { $0.size } }

    init(capacity: Int, measuring measure: @escaping @Sendable (Item) -> Int) {
        (self.capacity, self.measure) = (capacity, measure)
    }

    /// Callers share the making only if their circumstances are the same too.
    func item(
        for key: String, in circumstances: String = "", isCurrent: (Item) -> Bool = { _ in true },
        orMake make: () throws -> Item
    ) throws -> (item: Item, outcome: Outcome) {
        let own = Flight(nil)
        let (flight, isKept) = state.withLock { state in
            state.clock += 1
            state.entries[key]?.lastUse = state.clock
            if let kept = state.entries[key]?.item, isCurrent(kept) { return (Flight(.success(kept)), true) }
            state.flights[key + circumstances] = state.flights[key + circumstances] ?? own
            return (state.flights[key + circumstances] ?? own, false)
        }
        if flight !== own {
            let shared = flight.wait { $0 }
            if case .failure(let problem as Problem) = shared, problem.isAbandoned {
                return try item(for: key, in: circumstances, isCurrent: isCurrent, orMake: make)
            }
            return (try shared.get(), isKept ? .hit : .shared)
        }

        let made = Result(catching: make)
        state.withLock { state in
            state.flights[key + circumstances] = nil
            if let item = try? made.get() { keep(item, for: key, in: &state) }
        }
        own.change { $0 = made }
        return (try made.get(), .miss)
    }

    /// For when the disk is full.
    func removeAll() { state.withLock { ($0.entries, $0.size) = ([:], 0) } }

    private func keep(_ item: Item, for key: String, in state: inout State) {
        let cost = max(measure(item), Self.leastCost)
        guard cost <= capacity / 4 else { return }
        state.size += cost - (state.entries.updateValue((item, cost, state.clock), forKey: key)?.cost ?? 0)
        guard state.size > capacity else { return }
        // Several go at once, so that sorting is rare.
        for (key, kept) in state.entries.sorted(by: { $0.value.lastUse < $1.value.lastUse })
        where state.size > capacity - capacity / 16 {
            state.entries[key] = nil
            state.size -= kept.cost
        }
    }
}
