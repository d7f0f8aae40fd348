import FoundationEssentials
import Glibc

/// What the system knows of a file, at one moment.
package struct FileStatus: Sendable {
    /// The same for every path to one file.
    package struct Identity: Hashable, Sendable {
        fileprivate let device: dev_t
        fileprivate let inode: ino_t
    }

    private let status: stat

    package var identity: Identity { Identity(device: status.st_dev, inode: status.st_ino) }
    package var size: Int { status.st_size }
    package var isFolder: Bool { status.st_mode & S_IFMT == S_IFDIR }
    package var isRegular: Bool { status.st_mode & S_IFMT == S_IFREG }
    package var modified: Date { Date(timeIntervalSince1970: Double(status.st_ctim.tv_sec)) }
    /// Changes whenever the file does.
    package var version: String { "\(status.st_ino)-\(size)-\(status.st_ctim.tv_sec).\(status.st_ctim.tv_nsec)" }
    /// The same, except that a new name for the file does not change it.
    package var contentVersion: String { "\(status.st_ino)-\(size)-\(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)" }

    /// Nil if there is no such file.
    package init?(path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        self.status = status
    }
}
