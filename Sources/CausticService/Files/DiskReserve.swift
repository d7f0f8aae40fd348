import CausticSupport
import Foundation

/// Room that is held back, since removing a job takes a write to the queue, which a full disk would refuse.
final class DiskReserve: Sendable {
    private let path: String
    private let size: Int
    private let isHeld = Locked(false)

    init(in folder: String) {
        var disk = statvfs()
        statvfs(folder, &disk)
        (path, size) = (folder + "/reserve", Int(min(8 << 20, max(disk.f_blocks * disk.f_frsize / 4, 4096))))
    }

    /// Called before anything more is stored. Throws if there is no room for the reserve.
    func hold() throws {
        try isHeld.withLock { isHeld in
            guard !isHeld else { return }
            let file = try Descriptor(path: path, flags: O_WRONLY | O_CREAT)
            let error = withExtendedLifetime(file) { posix_fallocate(file.number, 0, size) }
            isHeld = error != ENOSPC && error != EDQUOT
            guard !isHeld else { return }
            unlink(path)
            throw CausticError.system("cannot write", code: error, at: path)
        }
    }

    /// Tries once more, with the reserve's room, if the disk is full.
    func spending<Result>(_ write: () throws -> Result) throws -> Result {
        do {
            return try write()
        } catch let error as CausticError where error.kind == .diskFull {
            isHeld.withLock { isHeld in
                unlink(path)
                isHeld = false
            }
            return try write()
        }
    }
}
