/// One state of a file, as a key for what was made from it. An edited or replaced file has another.
package struct FileVersion: Hashable, Sendable {
    package let path: String
    /// Nil if there is no such file.
    private let stamp: String?

    package var exists: Bool { stamp != nil }
    package var isCurrent: Bool { stamp == FileStatus(path: path)?.version }

    /// Whoever asks depends on the file, even if it is never opened, so this goes into the `InputLog`.
    package init(path: String) {
        let status = FileStatus(path: path)
        self.path = path
        stamp = status?.version
        InputLog.note(self, identity: status?.identity)
    }

    package init(of file: Location) { self.init(path: file.path ?? "") }
}
