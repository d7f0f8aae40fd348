/// Files in a folder that is on the same file system as the scratch one.
final class FolderStore: FileStore {
    private let folder: String
    private let limit: Int
    private let reserve: DiskReserve
    private let used = Locked(0)

    var room: Int { limit - used.withLock { $0 } }
    var bytesUsed: Int? { used.withLock { $0 } }

    init(folder: String, limit: Int, reserve: DiskReserve) throws {
        (self.folder, self.limit, self.reserve) = (folder, limit, reserve)
        for area in FileKey.Area.allCases {
            try OutputFile.makeFolder("\(folder)/\(area)")
            let total = try files(in: area).reduce(0) { $0 + Self.cost(ofSize: $1.size) }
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
            let growth = Self.cost(ofSize: file.size) - cost(of: key)
            guard rename(file.path, path(of: key)) == 0 else {
                throw CausticError.system("cannot store", at: path(of: key))
            }
            used += growth
        }
        try synchronize(key.area)
    }

    func content(at key: FileKey) throws -> (any Content)? {
        // It may be removed at any moment.
        do { return try Descriptor(path: path(of: key)) } catch _ where FileStatus(path: path(of: key)) == nil {
            return nil
        }
    }

    func file(at key: FileKey, version: String?) -> LocalFile? {
        FileStatus(path: path(of: key)).map { _ in LocalFile(path: path(of: key)) }
    }

    func remove(_ key: FileKey) throws {
        try used.withLock { used in
            let cost = cost(of: key)
            guard unlink(path(of: key)) == 0 || errno == ENOENT else {
                throw CausticError.system("cannot remove", at: path(of: key))
            }
            used -= cost
        }
        // A job's file that comes back after a crash is swept up again.
        if key.area == .assets { try synchronize(key.area) }
    }

    func forEachFile(in area: FileKey.Area, _ body: (StoredFile) throws -> Void) throws {
        for name in try FileManager.default.contentsOfDirectory(atPath: "\(folder)/\(area)") {
            guard let status = FileStatus(path: path(of: FileKey(area: area, name: name))) else { continue }
            try body(StoredFile(name: name, size: status.size, modified: status.modified, version: status.version))
        }
    }

    /// Even an empty file takes a block.
    private static func cost(ofSize size: Int) -> Int { max(size, 4096) }

    private func cost(of key: FileKey) -> Int {
        FileStatus(path: path(of: key)).map { Self.cost(ofSize: $0.size) } ?? 0
    }
    private func path(of key: FileKey) -> String { "\(folder)/\(key.path)" }
    private func synchronize(_ area: FileKey.Area) throws { try Descriptor(path: "\(folder)/\(area)").synchronize() }
}
