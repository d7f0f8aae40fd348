import CausticSupport
import Foundation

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
            if let entry = try entry(key) { _ = try replace(entry, with: entry.value) }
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

extension Bucket: AssetClock {
    var isShared: Bool { true }
    var reading: Int { get throws { try entry(Key.assets)?.number ?? 0 } }

    func advance() throws -> Int {
        for round in 0..<100 {
            let last = try entry(Key.assets)
            let next = max((last?.number ?? 0) + 1, Date.now.microseconds)
            let value = Data(String(next).utf8)
            if try last.map({ try replace($0, with: value) }) ?? create(Key.assets, holding: value) { return next }
            Thread.sleep(forTimeInterval: .random(in: 0...0.001 * Double(round)))
        }
        throw Problem(queueIsAway: "the assets keep changing")
    }
}

extension Bucket.Entry {
    fileprivate var number: Int? { Int(String(decoding: value, as: UTF8.self)) }
}
