/// Remembers the most recently used values, up to a total cost.
///
/// Threads that want the same value make it once. Those that want other values do not wait for them.
package final class RecentCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    package enum Outcome: String, Sendable {
        case hit
        /// Another thread was making the value.
        case shared
        case miss
    }

    private final class Entry: Sendable {
        let value: Value
        let cost: Int

        init(_ value: Value, cost: Int) {
            self.value = value
            self.cost = cost
        }
    }

    /// A value that is being made. It is nil until its maker is done.
    private typealias Flight = Monitor<Result<Value, any Error>?>

    private struct FlightKey: Hashable {
        let key: Key
        let context: String
    }

    private enum Step {
        case lookAgain
        case wait(Flight)
        case make(Flight)
    }

    private struct State {
        var entries = RecencyList<Key, Entry>()
        var flights: [FlightKey: Flight] = [:]
        var totalCost = 0
        var lookups = 0
        var misses = 0
    }

    private let capacity: Int
    private let largestCost: Int
    private let cost: @Sendable (Value) -> Int
    private let state = Locked(State())

    /// By default every value costs 1, so the capacity is a count. A value that costs more than `largestCost` is not
    /// kept.
    package init(capacity: Int, largestCost: Int = .max, cost: @escaping @Sendable (Value) -> Int = { _ in 1 }) {
        self.capacity = capacity
        self.largestCost = min(largestCost, capacity)
        self.cost = cost
    }

    package var totalCost: Int { state.withLock { $0.totalCost } }

    /// How many times a value was asked for and found, and not found.
    package var lookups: (hits: Int, misses: Int) { state.withLock { ($0.lookups - $0.misses, $0.misses) } }

    /// A failure is neither kept nor shared: a thread that was waiting then tries for itself.
    package func value(for key: Key, if isCurrent: (Value) -> Bool = { _ in true }, orMake make: () throws -> Value)
        rethrows -> Value
    {
        try lookUp(key, if: isCurrent, orMake: make, onSharedFailure: { _ in }).value
    }

    /// The value, and where it came from.
    ///
    /// - Parameters:
    ///   - key: What the value is kept under.
    ///   - context: Threads share the making only if this is the same for them too.
    ///   - isCurrent: Whether a kept value will still do.
    ///   - make: Called with no lock held.
    ///   - onSharedFailure: Gets the error of the thread that this one waited for. Unless it throws, this one tries too.
    package func lookUp(
        _ key: Key, in context: String = "", if isCurrent: (Value) -> Bool = { _ in true },
        orMake make: () throws -> Value, onSharedFailure: (any Error) throws -> Void
    ) rethrows -> (value: Value, outcome: Outcome) {
        var entry = state.withLock { state in
            state.lookups += 1
            return state.entries.use(key)
        }
        while true {
            if let entry, isCurrent(entry.value) { return (entry.value, .hit) }
            let flightKey = FlightKey(key: key, context: context)
            switch nextStep(for: flightKey, rejecting: entry) {
            case .lookAgain: break
            case .make(let flight): return (try run(make, as: flight, for: flightKey), .miss)
            case .wait(let flight):
                switch flight.wait(for: { $0 }) {
                case .success(let value): return (value, .shared)
                case .failure(let error): try onSharedFailure(error)
                }
            }
            entry = state.withLock { $0.entries.use(key) }
        }
    }

    package func removeAll() {
        state.withLock { state in
            state.entries = RecencyList()
            state.totalCost = 0
        }
    }

    private func nextStep(for flightKey: FlightKey, rejecting stale: Entry?) -> Step {
        state.withLock { state in
            // A flight may have ended since this thread looked.
            guard state.entries.use(flightKey.key) === stale else { return .lookAgain }
            state.totalCost -= state.entries.remove(flightKey.key)?.cost ?? 0
            if let flight = state.flights[flightKey] { return .wait(flight) }
            let flight = Flight(nil)
            state.flights[flightKey] = flight
            state.misses += 1
            return .make(flight)
        }
    }

    private func run(_ make: () throws -> Value, as flight: Flight, for flightKey: FlightKey) rethrows -> Value {
        do {
            let value = try make()
            finish(flight, for: flightKey, with: .success(value))
            return value
        } catch {
            finish(flight, for: flightKey, with: .failure(error))
            throw error
        }
    }

    /// Makes room only once there is a value, so that a failure pushes nothing out.
    private func finish(_ flight: Flight, for flightKey: FlightKey, with result: Result<Value, any Error>) {
        let entry = try? result.map { Entry($0, cost: cost($0)) }.get()
        state.withLock { state in
            state.flights[flightKey] = nil
            guard let entry, entry.cost <= largestCost else { return }
            let replaced = state.entries.insert(entry, for: flightKey.key)
            state.totalCost += entry.cost - (replaced?.cost ?? 0)
            while state.totalCost > capacity, let oldest = state.entries.removeOldest() {
                state.totalCost -= oldest.cost
            }
        }
        flight.change { $0 = result }
    }
}
