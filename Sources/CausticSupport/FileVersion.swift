import Glibc

/// One state of a file, as a key for what was made from it. An edited or replaced file has another.
package struct FileVersion: Hashable, Sendable {
    package let path: String
    /// Empty if there is no such file.
    private let stamp: [Int]

    package var exists: Bool { !stamp.isEmpty }
    package var isCurrent: Bool { stamp == Self.stamp(of: path) }

    package init(path: String) {
        (self.path, stamp) = (path, Self.stamp(of: path))
        InputLog.note(self)
    }

    package init(of file: Location) { self.init(path: file.path ?? "") }

    private static func stamp(of path: String) -> [Int] {
        var status = stat()
        guard stat(path, &status) == 0 else { return [] }
        return [Int(truncatingIfNeeded: status.st_ino), status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec]
    }
}

/// The files that some work depends on, for whoever must repeat it when one of them changes.
package enum InputLog {
    private static let current = Locked<(files: [String: FileVersion], searched: Set<String>)?>(nil)

    /// Each file as it was when first used, whether or not it was there. A folder in which something was not found is
    /// given as it is afterwards, since the work may have written to it.
    package static func recording(_ work: () -> Void) -> [FileVersion] {
        current.withLock { $0 = ([:], []) }
        work()
        let log = current.withLock { $0.take() }
        return Array(log?.files.values ?? [:].values) + (log?.searched ?? []).map(FileVersion.init)
    }

    package static func note(searchedInVain folder: String) {
        current.withLock { _ = $0?.searched.insert(folder.isEmpty ? "." : folder) }
    }

    fileprivate static func note(_ version: FileVersion) {
        current.withLock { if $0?.files[version.path] == nil { $0?.files[version.path] = version } }
    }
}
