import CLinux
import Glibc

/// A new file that takes its path only when it is finished.
///
/// Until then it has no name at all, so even a killed process leaves nothing. On a file system that has no such files
/// it has a hidden name, which an orderly end removes.
final class PendingFile {
    private static let hiddenPaths = Locked<Set<String>>([])
    private static let accessList = "system.posix_acl_access"

    let descriptor: Descriptor
    private let destination: String
    private let hiddenPath: String
    private let isNamed: Bool

    /// The destination is no symbolic link.
    init(for destination: String) throws {
        let folder = FileName(destination).folder
        let hiddenPath = Descriptor.temporaryPath(in: folder)
        // Only /proc lets an ordinary user give such a file a name.
        let unnamed =
            access("/proc/self/fd", F_OK) == 0
            ? open(folder + ".", Int32(open_unnamed_file) | O_RDWR | O_CLOEXEC, 0o666) : -1
        self.destination = destination
        self.hiddenPath = hiddenPath
        isNamed = unnamed < 0
        descriptor = try Self.hiddenPaths.withLock { paths in
            let number = unnamed < 0 ? open(hiddenPath, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o666) : unnamed
            let descriptor = try Descriptor(number, from: "cannot write")
            paths.insert(hiddenPath)
            return descriptor
        }
        inheritAccess()
    }

    deinit {
        Self.hiddenPaths.withLock { if $0.remove(hiddenPath) != nil { unlink(hiddenPath) } }
    }

    /// Removes every hidden file and ends the process by `end`, with no new one made in between.
    static func abandonAll(then end: () -> Never) -> Never {
        hiddenPaths.withLock { paths in
            for path in paths { unlink(path) }
            end()
        }
    }

    func takePath() throws {
        // Network file systems report a full disk only when a descriptor is closed.
        guard close(dup(descriptor.number)) == 0 else { throw CausticError.system("cannot write") }
        try Self.hiddenPaths.withLock { paths in
            if isNamed || !link(to: destination) {
                guard isNamed || link(to: hiddenPath), rename(hiddenPath, destination) == 0 else {
                    throw CausticError.system("cannot write")
                }
            }
            paths.remove(hiddenPath)
        }
    }

    /// It fails where there is a file already.
    private func link(to path: String) -> Bool {
        linkat(AT_FDCWD, "/proc/self/fd/\(descriptor.number)", AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0
    }

    /// Takes the owner, group and permissions of the file that it will replace, as far as this user and the file system
    /// allow.
    private func inheritAccess() {
        var old = stat()
        guard stat(destination, &old) == 0 else { return }
        let number = descriptor.number
        let hasGroup = fchown(number, old.st_uid, old.st_gid) == 0 || fchown(number, .max, old.st_gid) == 0
        // Another group gets no more than everyone had.
        let groupRights = hasGroup ? 0o070 : (old.st_mode & 0o007) << 3
        fchmod(number, old.st_mode & (0o707 | groupRights))

        var list = [UInt8](repeating: 0, count: max(getxattr(destination, Self.accessList, nil, 0), 0))
        if hasGroup, !list.isEmpty, getxattr(destination, Self.accessList, &list, list.count) == list.count {
            fsetxattr(number, Self.accessList, list, list.count, 0)
        } else {
            fremovexattr(number, Self.accessList)
        }
    }
}
