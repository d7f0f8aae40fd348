/// Keeps inputs, results and assets. Any number of threads may use it at once.
protocol FileStore: Sendable {
    /// Whole or not at all, and safe from a crash once it returns. The local file may be gone afterwards.
    func put(_ file: LocalFile, at key: FileKey) throws
    /// Nil if there is none.
    func file(at key: FileKey) throws -> LocalFile?
    /// Whether there was one.
    @discardableResult
    func remove(_ key: FileKey) throws -> Bool
    func files(in area: FileKey.Area) throws -> [StoredFile]
    /// How many more bytes clients may store. Results are stored regardless, so it can be negative.
    var room: Int { get }
    /// Nil where the store does not count them.
    var bytesUsed: Int? { get }
}

struct FileKey: Hashable, Codable, Sendable {
    enum Area: String, CaseIterable, Codable {
        case jobs, assets
    }

    let area: Area
    /// Fit to be a file's name.
    let name: String

    var path: String { "\(area)/\(name)" }
}

struct StoredFile {
    let name: String
    let size: Int
    let modified: Date
    let version: String
}

extension FileStore {
    func requireRoom(for bytes: Int) throws {
        guard bytes >= room else { return }
        throw Problem(429, "the stored files would be past the limit of --max-disk", headers: ["Retry-After": "60"])
    }
}
