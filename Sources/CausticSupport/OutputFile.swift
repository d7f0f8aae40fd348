import FoundationEssentials
import Glibc

/// Writes a file whole or not at all: the bytes go to a temporary file beside it, which is then renamed.
package enum OutputFile {
    private static let unfinished = Locked<Set<String>>([])
    /// As many as Linux follows.
    private static let maximumLinks = 40

    package static func write(_ pieces: [[UInt8]], to location: Location) throws {
        try blaming(location.nameAsOutput) {
            guard let path = location.path else { return try write(pieces, to: STDOUT_FILENO) }
            var existing = stat()
            guard stat(path, &existing) == 0 else {
                guard errno == ENOENT else { throw CausticError.system("cannot write") }
                return try replace(path, with: pieces, permissions: nil)
            }
            // Renaming would destroy a pipe or a device, and bypass the descriptor that `/dev/stdout` stands for.
            guard existing.st_mode & S_IFMT == S_IFREG, !links(from: path).contains(where: isDescriptor) else {
                return try writeAndClose(pieces, to: open(path, O_WRONLY | O_APPEND | O_CLOEXEC))
            }
            guard access(path, W_OK) == 0 else { throw CausticError.system("cannot write") }
            try replace(path, with: pieces, permissions: existing.st_mode & 0o777)
        }
    }

    /// Throws now if a file's folder is missing, so that no work is done for nothing.
    package static func checkFolder(of location: Location) throws {
        guard let path = location.path, access(FileName(path).folder + ".", F_OK) != 0 else { return }
        throw CausticError.system("cannot write", at: path)
    }

    /// Makes a folder, and those above it, unless it exists.
    package static func makeFolder(_ path: String, permissions: mode_t = 0o777) throws {
        for end in path.indices.dropFirst().filter({ path[$0] == "/" }) + [path.endIndex] {
            guard mkdir(String(path[..<end]), permissions) == 0 || errno == EEXIST else {
                throw CausticError.system("cannot make the folder", at: path)
            }
        }
        guard access(path + "/.", F_OK) == 0 else { throw CausticError.system("cannot make the folder", at: path) }
    }

    /// Removes every temporary file and ends the process by `end`, with no new one made in between.
    package static func abandonAll(then end: () -> Never) -> Never {
        unfinished.withLock { paths in
            for path in paths { unlink(path) }
            end()
        }
    }

    private static func replace(_ path: String, with pieces: [[UInt8]], permissions: mode_t?) throws {
        let destination = links(from: path).last ?? path
        let temporary = FileName(destination).folder + ".caustic-\(UUID().uuidString).tmp"
        let descriptor = try unfinished.withLock { paths in
            let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
            guard descriptor >= 0 else { throw CausticError.system("cannot write") }
            paths.insert(temporary)
            return descriptor
        }
        defer { unfinished.withLock { _ = $0.remove(temporary) } }
        do {
            if let permissions { fchmod(descriptor, permissions) }
            try writeAndClose(pieces, to: descriptor)
            guard rename(temporary, destination) == 0 else { throw CausticError.system("cannot write") }
        } catch {
            unlink(temporary)
            throw error
        }
    }

    /// A path, and each that its symbolic links lead to. The last may not exist yet.
    private static func links(from path: String) -> [String] {
        let chain = sequence(first: path) { path in
            (try? FileManager.default.destinationOfSymbolicLink(atPath: path)).map {
                $0.hasPrefix("/") ? $0 : FileName(path).folder + $0
            }
        }
        return Array(chain.prefix(maximumLinks))
    }

    private static func isDescriptor(_ path: String) -> Bool { path.hasPrefix("/proc/") || path.hasPrefix("/dev/fd/") }

    private static func writeAndClose(_ pieces: [[UInt8]], to descriptor: Int32) throws {
        guard descriptor >= 0 else { throw CausticError.system("cannot write") }
        let written = Result { try write(pieces, to: descriptor) }
        // Network file systems report a full disk only on closing.
        guard close(descriptor) == 0 else { throw CausticError.system("cannot write") }
        try written.get()
    }

    package static func write(_ pieces: [[UInt8]], to descriptor: Int32) throws {
        for piece in pieces {
            var rest = piece[...]
            while !rest.isEmpty {
                let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
                guard count >= 0 || canRetry(descriptor, once: POLLOUT) else {
                    throw CausticError.system("cannot write")
                }
                rest = rest.dropFirst(max(count, 0))
            }
        }
    }
}
