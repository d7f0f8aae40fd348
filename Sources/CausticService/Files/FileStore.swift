import Foundation

/// Keeps inputs, results and assets. Any number of threads may use it at once.
protocol FileStore: Sendable {
    /// Throws if it is away.
    func check() throws
    /// Whether its jobs' files are those of the queue with this identity. The first to ask gets it.
    func belongs(to queue: String) throws -> Bool
    /// Whole or not at all, and safe from a crash once it returns. The local file may be gone afterwards.
    func put(_ file: LocalFile, at key: FileKey) throws
    /// Nil if there is none.
    func content(at key: FileKey) throws -> (any Content)?
    /// The same on this machine, where no later change reaches it. With a version, callers may share one copy.
    func file(at key: FileKey, version: String?) throws -> LocalFile?
    func remove(_ key: FileKey) throws
    func forEachFile(in area: FileKey.Area, startingWith prefix: String, _ body: (StoredFile) throws -> Void) throws
    /// How many more bytes clients may store. Results are stored regardless, so it can be negative.
    var room: Int { get }
    /// Nil where the store does not count them.
    var bytesUsed: Int? { get }
}

struct FileKey: Hashable, Codable, Sendable {
    enum Area: String, CaseIterable, Codable {
        case jobs, assets, history, templates
    }

    let area: Area
    /// Fit to be a file's name.
    let name: String

    var path: String { "\(area)/\(name)" }
}

extension FileKey {
    /// The id in front lets a sweeper find a file's job.
    init(_ name: String, ofJob id: String) { self.init(area: .jobs, name: "\(id)-\(name)") }

    init(newFor id: String) { self.init(.randomIdentifier(), ofJob: id) }
}

struct StoredFile {
    let name: String
    let size: Int
    let modified: Date
    let version: String
}

extension FileStore {
    func forEachFile(in area: FileKey.Area, _ body: (StoredFile) throws -> Void) throws {
        try forEachFile(in: area, startingWith: "", body)
    }

    func files(in area: FileKey.Area) throws -> [StoredFile] {
        var files: [StoredFile] = []
        try forEachFile(in: area) { files.append($0) }
        return files
    }

    /// What cannot be removed now is swept up later.
    func discard(_ keys: some Sequence<FileKey>) {
        for key in keys { guard (try? remove(key)) != nil else { return } }
    }

    func requireRoom(for bytes: Int) throws {
        guard bytes >= room else { return }
        throw Problem(429, "the stored files would be past the limit of --max-disk", headers: ["Retry-After": "60"])
    }
}
