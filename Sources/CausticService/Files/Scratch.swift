/// A file on this machine. A temporary one is deleted with its last reference.
final class LocalFile: Sendable {
    let path: String
    private let isTemporary: Bool

    var size: Int { FileStatus(path: path)?.size ?? 0 }

    init(path: String, isTemporary: Bool = false) { (self.path, self.isTemporary) = (path, isTemporary) }

    deinit { if isTemporary { unlink(path) } }

    func read(limit: Int) throws -> [UInt8] { try Location.file(path).read(limit: limit) }
}

struct FileStatus {
    let size: Int
    let modified: Date
    /// Changes whenever the file does.
    let version: String
    let isFolder, isRegular: Bool

    /// Nil if there is no such file.
    init?(path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        (size, modified) = (status.st_size, Date(timeIntervalSince1970: Double(status.st_ctim.tv_sec)))
        version = "\(status.st_ino)-\(size)-\(status.st_ctim.tv_sec).\(status.st_ctim.tv_nsec)"
        (isFolder, isRegular) = (status.st_mode & S_IFMT == S_IFDIR, status.st_mode & S_IFMT == S_IFREG)
    }
}

/// A folder for files that need not outlive the daemon. No name in it comes from a user.
struct Scratch {
    private let folder: String

    /// It removes only what it could have made, in case the folder is someone else's.
    init(emptying folder: String) throws {
        self.folder = folder
        try OutputFile.makeFolder(folder)
        for name in try FileManager.default.contentsOfDirectory(atPath: folder) where UUID(uuidString: name) != nil {
            try? FileManager.default.removeItem(atPath: "\(folder)/\(name)")
        }
    }

    func newPath() -> String { "\(folder)/\(UUID())" }

    /// It does not exist yet.
    func newFile() -> LocalFile { LocalFile(path: newPath(), isTemporary: true) }

    func file(holding bytes: [UInt8]) throws -> LocalFile {
        let file = newFile()
        try Descriptor(path: file.path, flags: O_WRONLY | O_CREAT).write(bytes)
        return file
    }

    func file(copying content: some Content) throws -> LocalFile {
        let (file, size) = (newFile(), content.size)
        let copy = try Descriptor(path: file.path, flags: O_WRONLY | O_CREAT)
        var offset = 0
        while offset < size, case let piece = try content.bytes(from: offset, upTo: 1 << 20), !piece.isEmpty {
            try copy.write(Array(piece))
            offset += piece.count
        }
        return file
    }
}
