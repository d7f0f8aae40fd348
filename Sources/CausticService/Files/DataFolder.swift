/// Where one daemon keeps all that it has. It is locked for as long as this value lasts.
struct DataFolder {
    let path: String
    let reserve: DiskReserve
    private let lock: Descriptor

    var database: String { path + "/queue.sqlite" }
    var files: String { path + "/files" }
    var scratch: String { path + "/scratch" }

    /// By default it is where the XDG Base Directory Specification keeps state.
    init(_ chosen: String?) throws {
        let environment = ProcessInfo.processInfo.environment
        let state = [environment["XDG_STATE_HOME"], environment["HOME"].map { $0 + "/.local/state" }].compactMap(\.self)
            .first { $0.hasPrefix("/") }
        path = URL(filePath: chosen ?? state.map { $0 + "/caustic" } ?? "caustic-data").path
        try OutputFile.makeFolder(path, permissions: 0o700)
        reserve = DiskReserve(in: path)
        lock = try Descriptor(path: path + "/lock", flags: O_RDWR | O_CREAT)
        guard flock(lock.number, LOCK_EX | LOCK_NB) == 0 else {
            throw errno == EWOULDBLOCK
                ? CausticError(
                    .failure, "another caustic serve is using this folder; stop it, or choose another --data-dir",
                    at: path)
                : .system("cannot lock", at: path)
        }
    }
}
