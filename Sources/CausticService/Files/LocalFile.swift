import CausticSupport
import Foundation

/// A file on this machine. A temporary one is deleted with its last reference.
final class LocalFile: Sendable {
    let path: String
    private let isTemporary: Bool

    var size: Int { FileStatus(path: path)?.size ?? 0 }

    init(path: String, isTemporary: Bool = false) { (self.path, self.isTemporary) = (path, isTemporary) }

    deinit { if isTemporary { unlink(path) } }

    func read(limit: Int) throws -> [UInt8] { try Location.file(path).read(limit: limit) }
}
