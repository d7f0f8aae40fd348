import CausticSupport
import Foundation

/// Where one daemon keeps all that it has. It is locked for as long as this value lasts.
struct DataFolder {
    let path: String
    let reserve: DiskReserve
    private let lock: Descriptor

    var database: String { path + "/queue.sqlite" }
    var files: String { path + "/files" }
    var scratch: String { path + "/scratch" }

    /// By default it is where the XDG Base Directory Specification keeps state.
    private static var standardPath: String {
        let environment = ProcessInfo.processInfo.environment
        let state = [environment["XDG_STATE_HOME"], environment["HOME"].map { $0 + "/.local/state" }].compactMap(\.self)
            .first { $0.hasPrefix("/") }
        return state.map { $0 + "/caustic" } ?? "caustic-data"
    }

    init(_ chosen: String?) throws {
        let path = URL(filePath: chosen ?? Self.standardPath).path
        guard let folder = try DataFolder(ifFree: path) else {
            throw CausticError(
                .failure, "another caustic serve is using this folder; stop it, or choose another --data-dir", at: path)
        }
        self = folder
    }

    /// The members of a cluster keep nothing for long, so each takes any free folder inside the one that is named.
    init(sharing chosen: String?) throws {
        var number = 0
        while true {
            if let folder = try DataFolder(ifFree: URL(filePath: chosen ?? Self.standardPath).path + "/nodes/\(number)")
            {
                self = folder
                return
            }
            number += 1
        }
    }

    private init?(ifFree path: String) throws {
        try OutputFile.makeFolder(path, permissions: 0o700)
        (self.path, reserve) = (path, DiskReserve(in: path))
        lock = try Descriptor(path: path + "/lock", flags: O_RDWR | O_CREAT)
        guard flock(lock.number, LOCK_EX | LOCK_NB) != 0 else { return }
        guard errno == EWOULDBLOCK else { throw CausticError.system("cannot lock", at: path) }
        return nil
    }
}
