/// JetStream's key-value store, always read from its leader.
struct Bucket: Sendable {
    struct Entry {
        let key: String
        let value: Data
        /// Grows with every change to any key.
        let revision: Int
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

    /// False if the key's revision is not `expected`, where 0 stands for no such key.
    @discardableResult
    func set(_ key: String, to value: Data, ifAt expected: Int? = nil) throws -> Bool {
        try server.using { try server.store(value, at: subjects + key, after: expected) }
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

    private func entry(selecting selection: [String: JSON]) throws -> Entry? {
        try server.using { try server.message(in: stream, selection) }.map {
            Entry(key: String($0.subject.dropFirst(subjects.count)), value: $0.data ?? Data(), revision: $0.seq)
        }
    }
}

extension Bucket: Bulletin {
    var edition: Int { get throws { try entry(Key.assets)?.revision ?? 0 } }

    func announceChange() throws { try set(Key.assets, to: Data()) }
}
