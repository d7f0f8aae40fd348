import CZlib

/// Keeps the most recently used pictures of templates, on disk, and makes one render serve identical requests.
final class ResultCache: Sendable {
    struct Entry: Sendable {
        let file: LocalFile
        let tag: String
        /// The assets' fingerprint, if the picture depends on them.
        let assets: String?
    }

    private typealias Flight = Monitor<Result<Entry, any Error>?>

    private struct State {
        var entries: [String: (entry: Entry, cost: Int, lastUse: Int)] = [:]
        var flights: [String: Flight] = [:]
        var size = 0
        var clock = 0
    }

    /// Bounds the number of entries too.
    private static let leastCost = 16 << 10

    private let capacity: Int
    private let state = Locked(State())

    var size: Int { state.withLock { $0.size } }

    init(capacity: Int) { self.capacity = capacity }

    /// `assets` is their present fingerprint.
    func entry(for key: String, assets: String, orMake make: () throws -> Entry) throws -> (
        entry: Entry, outcome: String
    ) {
        let own = Flight(nil)
        let (flight, isKept) = state.withLock { state in
            state.clock += 1
            state.entries[key]?.lastUse = state.clock
            if let kept = state.entries[key]?.entry, kept.assets ?? assets == assets {
                return (Flight(.success(kept)), true)
            }
            state.flights[key + assets] = state.flights[key + assets] ?? own
            return (state.flights[key + assets] ?? own, false)
        }
        if flight !== own, let shared = flight.wait(for: { $0 }) {
            if case .failure(let problem as Problem) = shared, problem.status == Problem.abandoned.status {
                return try entry(for: key, assets: assets, orMake: make)
            }
            return (try shared.get(), isKept ? "hit" : "shared")
        }

        let made = Result(catching: make)
        state.withLock { state in
            state.flights[key + assets] = nil
            if let entry = try? made.get() { keep(entry, for: key, in: &state) }
        }
        own.change { $0 = made }
        return (try made.get(), "miss")
    }

    /// For when the disk is full.
    func removeAll() { state.withLock { ($0.entries, $0.size) = ([:], 0) } }

    private func keep(_ entry: Entry, for key: String, in state: inout State) {
        let cost = max(entry.file.size, Self.leastCost)
        guard cost <= capacity / 4 else { return }
        state.size += cost - (state.entries.updateValue((entry, cost, state.clock), forKey: key)?.cost ?? 0)
        guard state.size > capacity else { return }
        // Several go at once, so that sorting is rare.
        for (key, kept) in state.entries.sorted(by: { $0.value.lastUse < $1.value.lastUse })
        where state.size > capacity - capacity / 16 {
            state.entries[key] = nil
            state.size -= kept.cost
        }
    }
}

extension ResultCache.Entry {
    /// The tag comes from the bytes, so it holds across restarts and machines.
    init(_ file: LocalFile, assets: String?) throws {
        let reader = try Descriptor(path: file.path)
        var checksum = crc32_z(0, nil, 0)
        while case let bytes = try reader.read(upTo: 1 << 18), !bytes.isEmpty {
            checksum = crc32_z(checksum, bytes, bytes.count)
        }
        self.init(
            file: file, tag: "\"\(String(reader.size, radix: 16))-\(String(checksum, radix: 16))\"", assets: assets)
    }
}
