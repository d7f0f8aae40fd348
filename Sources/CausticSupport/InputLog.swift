/// The files that one run of the command reads. No output may replace them, and a watcher waits for them to change.
package enum InputLog {
    private struct Recording {
        var files: [String: FileVersion] = [:]
        var searchedFolders: Set<String> = []
        var pathsByIdentity: [FileStatus.Identity: String] = [:]
        var replaceable: Set<FileStatus.Identity> = []
    }

    private static let current = Locked<Recording?>(nil)

    /// Each file as it was when first used, whether or not it was there. A folder in which something was not found is
    /// given as it is afterwards, since the work may have written to it.
    package static func recording<Value>(_ work: () throws -> Value) -> (
        outcome: Result<Value, any Error>, files: [FileVersion]
    ) {
        current.withLock { $0 = Recording() }
        let outcome = Result(catching: work)
        let recording = current.withLock { $0.take() } ?? Recording()
        return (outcome, recording.files.values + recording.searchedFolders.map(FileVersion.init(path:)))
    }

    /// For a file that is read, now or later.
    package static func note(_ path: String) { _ = FileVersion(path: path) }

    package static func note(searchedInVain folder: String) {
        current.withLock { _ = $0?.searchedFolders.insert(folder.isEmpty ? "." : folder) }
    }

    /// For an input that the user has asked to change in place.
    package static func allowReplacing(_ path: String) {
        guard let identity = FileStatus(path: path)?.identity else { return }
        current.withLock { _ = $0?.replaceable.insert(identity) }
    }

    /// Throws if writing there would lose a file that has been noted.
    package static func checkReplacing(_ path: String) throws {
        guard let identity = FileStatus(path: path).flatMap({ $0.isRegular ? $0.identity : nil }),
            current.withLock({ $0?.replaceable.contains(identity) }) == false, let input = input(at: path)
        else { return }
        let name = input == path ? "" : " (\(input))"
        throw CausticError(.usage, "the output would replace an input\(name); choose another name or folder", at: path)
    }

    /// The path by which this file is read, if it is.
    static func input(at path: String) -> String? {
        FileStatus(path: path).flatMap { status in current.withLock { $0?.pathsByIdentity[status.identity] } }
    }

    static func note(_ version: FileVersion, identity: FileStatus.Identity?) {
        current.withLock { recording in
            if recording?.files[version.path] == nil { recording?.files[version.path] = version }
            if let identity { recording?.pathsByIdentity[identity] = version.path }
        }
    }
}
