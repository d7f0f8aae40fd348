/// JetStream's key-value store, always read from its leader.
struct Bucket: Sendable {
    struct Entry {
        let key: String
        let value: Data
        /// Grows with every change to any key.
        let revision: Int
        let time: String
    }

    /// The keys that are not jobs' ids.
    enum Key {
        static let (assets, identity, probe, store) = ("assets", "identity", "probe", "store")
    }

    let server: JetStream

    private var stream: String { server.layout.records.stream }
    private var subjects: String { server.layout.records.subjects }

    /// Those of the entries that it holds lie within.
    var revisions: Range<Int> {
        get throws {
            let state = try server.using { try (server.ask("STREAM.INFO." + stream) as JetStream.StreamInfo).state }
            return min(state.firstSeq, state.lastSeq + 1)..<state.lastSeq + 1
        }
    }

    func entry(_ key: String) throws -> Entry? { try entry(selecting: ["last_by_subj": .string(subjects + key)]) }

    func firstEntry(from revision: Int) throws -> Entry? {
        try entry(selecting: ["seq": JSON(revision), "next_by_subj": .string(">")])
    }

    func set(_ key: String, to value: Data) throws { try store(value, at: key, if: nil) }

    /// False if the key is taken.
    func create(_ key: String, holding value: Data) throws -> Bool { try store(value, at: key, if: .isEmpty) }

    /// False if it has changed since.
    func replace(_ entry: Entry, with value: Data) throws -> Bool {
        try store(value, at: entry.key, if: .endsWith(sequence: entry.revision, time: entry.time))
    }

    /// False if it has changed since. No marker is left in its place, since those would pile up.
    func remove(_ entry: Entry) throws -> Bool {
        try server.using { try server.deleteMessage(entry.revision, in: stream) }
    }

    /// NATS remembers every revision that has gone since its oldest entry, so none may stay for ever.
    func renewLastingKeys() throws {
        for key in [Key.assets, Key.identity, Key.probe, Key.store] {
            if let entry = try entry(key) { try set(key, to: entry.value) }
        }
    }

    @discardableResult
    private func store(_ value: Data, at key: String, if condition: JetStream.Condition?) throws -> Bool {
        try server.using { try server.store(value, at: subjects + key, if: condition) }
    }

    private func entry(selecting selection: [String: JSON]) throws -> Entry? {
        try server.using { try server.message(in: stream, selection) }.map {
            Entry(
                key: String($0.subject.dropFirst(subjects.count)), value: $0.data ?? Data(), revision: $0.seq,
                time: $0.time)
        }
    }
}

extension Bucket: Bulletin {
    var edition: Int { get throws { try entry(Key.assets)?.revision ?? 0 } }

    func announceChange() throws { try set(Key.assets, to: Data()) }
}
