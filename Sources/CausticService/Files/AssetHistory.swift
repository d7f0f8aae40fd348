import CausticSupport
import Foundation

/// What assets were before they changed, kept for the queued jobs that were accepted then.
///
/// A change that such a job could notice stores the old file as `NAME.TIME`, by the `AssetClock`, before it takes effect.
/// An empty file means that there was no such asset. A job gets the first of these from after its own time, or else the
/// asset itself.
struct AssetHistory: Sendable {
    struct Entry {
        let name: String
        /// When the asset stopped being this.
        let time: Int
        let file: StoredFile

        var wasAbsent: Bool { file.size == 0 }
        var key: FileKey { FileKey(area: .history, name: file.name) }
    }

    let store: any FileStore

    func keep(_ old: LocalFile, of name: String, until time: Int) throws {
        try store.put(old, at: FileKey(area: .history, name: "\(name).\(time)"))
    }

    /// By name, how the assets that have changed since then were at the time.
    func entries(at time: Int) throws -> [String: Entry] {
        try entriesByName(startingWith: "").compactMapValues { entries in entries.first { $0.time > time } }
    }

    /// In order.
    func entries(of name: String) throws -> [Entry] { try entriesByName(startingWith: name + ".")[name] ?? [] }

    /// Removes what is older than the date, and of no use to jobs with these times.
    func prune(before date: Date, forJobsAt jobTimes: () throws -> Set<Int>) throws {
        let groups = try entriesByName(startingWith: "").values
        guard !groups.isEmpty else { return }
        let times = try jobTimes().sorted()
        for entries in groups {
            var waiting = times[...]
            for entry in entries {
                let isNeeded = waiting.first.map { $0 < entry.time } ?? false
                waiting = waiting.drop { $0 < entry.time }
                if !isNeeded, entry.file.modified < date { try store.remove(entry.key) }
            }
        }
    }

    /// Each name's are in order.
    private func entriesByName(startingWith prefix: String) throws -> [String: [Entry]] {
        var entries: [Entry] = []
        try store.forEachFile(in: .history, startingWith: prefix) { file in
            let parts = FileName(file.name)
            if let time = Int(parts.ending) { entries.append(Entry(name: parts.stem, time: time, file: file)) }
        }
        return Dictionary(grouping: entries.sorted { $0.time < $1.time }, by: \.name)
    }
}
