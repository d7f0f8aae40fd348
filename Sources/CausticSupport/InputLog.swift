/// The files that some work depends on, for whoever must repeat it when one of them changes.
package enum InputLog {
    private static let current = Locked<(files: [String: FileVersion], searched: Set<String>)?>(nil)

    /// Each file as it was when first used, whether or not it was there. A folder in which something was not found is
    /// given as it is afterwards, since the work may have written to it.
    package static func recording(_ work: () -> Void) -> [FileVersion] {
        current.withLock { $0 = ([:], []) }
        work()
        let log = current.withLock { $0.take() }
        return Array(log?.files.values ?? [:].values) + (log?.searched ?? []).map(FileVersion.init(path:))
    }

    package static func note(searchedInVain folder: String) {
        current.withLock { _ = $0?.searched.insert(folder.isEmpty ? "." : folder) }
    }

    static func note(_ version: FileVersion) {
        current.withLock { if $0?.files[version.path] == nil { $0?.files[version.path] = version } }
    }
}
