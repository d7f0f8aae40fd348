import CausticSupport
import Foundation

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
        let file = newFile()
        let size = try content.size
        let copy = try Descriptor(path: file.path, flags: O_WRONLY | O_CREAT)
        var offset = 0
        while offset < size, case let piece = try content.bytes(from: offset, upTo: 1 << 20), !piece.isEmpty {
            try copy.write(Array(piece))
            offset += piece.count
        }
        return file
    }
}
