import CausticSupport
import Foundation

/// Files in a folder that is on the same file system as the scratch one.
final class FolderStore: FileStore {
    private let folder: String
    private let limit: Int
    private let reserve: DiskReserve
    private let scratch: Scratch
    private let used = Locked(0)
    /// A path that stays the same lets workers keep what they have made of a file.
    private let sharedCopies = Locked<[FileKey: (version: String, file: LocalFile)]>([:])

    var room: Int { limit - used.withLock { $0 } }
    var bytesUsed: Int? { used.withLock { $0 } }

    init(folder: String, limit: Int, reserve: DiskReserve, scratch: Scratch) throws {
        self.folder = folder
        self.limit = limit
        self.reserve = reserve
        self.scratch = scratch
        for area in FileKey.Area.allCases {
            try OutputFile.makeFolder("\(folder)/\(area)")
            let total = try files(in: area).reduce(0) { $0 + Self.cost(ofSize: $1.size, in: area) }
            used.withLock { $0 += total }
        }
        for path in [folder, folder + "/.."] { try Descriptor(path: path).synchronize() }
    }

    func check() {}
    func belongs(to queue: String) -> Bool { true }

    func put(_ file: LocalFile, at key: FileKey) throws {
        try reserve.hold()
        try Descriptor(path: file.path).synchronize()
        try used.withLock { used in
            let growth = Self.cost(ofSize: file.size, in: key.area) - cost(of: key)
            guard rename(file.path, path(of: key)) == 0 else {
                throw CausticError.system("cannot store", at: path(of: key))
            }
            used += growth
        }
        sharedCopies.withLock { $0[key] = nil }
        try synchronize(key.area)
    }

    func content(at key: FileKey) throws -> (any Content)? {
        // It may be removed at any moment.
        do { return try Descriptor(path: path(of: key)) } catch _ where FileStatus(path: path(of: key)) == nil {
            return nil
        }
    }

    func file(at key: FileKey, version: String?) throws -> LocalFile? {
        guard let version else { return try copy(of: key) }
        return try sharedCopies.withLock { copies in
            if copies[key]?.version != version { copies[key] = try copy(of: key).map { (version, $0) } }
            return copies[key]?.file
        }
    }

    func remove(_ key: FileKey) throws {
        try used.withLock { used in
            let cost = cost(of: key)
            guard unlink(path(of: key)) == 0 || errno == ENOENT else {
                throw CausticError.system("cannot remove", at: path(of: key))
            }
            used -= cost
        }
        sharedCopies.withLock { $0[key] = nil }
        // A job's file that comes back after a crash is swept up again.
        if key.area == .assets { try synchronize(key.area) }
    }

    func forEachFile(in area: FileKey.Area, startingWith prefix: String, _ body: (StoredFile) throws -> Void) throws {
        for name in try FileManager.default.contentsOfDirectory(atPath: "\(folder)/\(area)")
        where name.utf8.starts(with: prefix.utf8) {
            guard let status = FileStatus(path: path(of: FileKey(area: area, name: name))) else { continue }
            try body(
                StoredFile(name: name, size: status.size, modified: status.modified, version: status.contentVersion))
        }
    }

    /// The store never writes into a file, so a second name for it is as good as a copy.
    private func copy(of key: FileKey) throws -> LocalFile? {
        let file = scratch.newFile()
        if link(path(of: key), file.path) == 0 { return file }
        return try content(at: key).map { try scratch.file(copying: $0) }
    }

    /// Even an empty file takes a block. The templates are the operator's, so they take none of the clients' room.
    private static func cost(ofSize size: Int, in area: FileKey.Area) -> Int {
        area == .templates ? 0 : max(size, 4096)
    }

    private func cost(of key: FileKey) -> Int {
        FileStatus(path: path(of: key)).map { Self.cost(ofSize: $0.size, in: key.area) } ?? 0
    }
    private func path(of key: FileKey) -> String { "\(folder)/\(key.path)" }
    private func synchronize(_ area: FileKey.Area) throws { try Descriptor(path: "\(folder)/\(area)").synchronize() }
}
