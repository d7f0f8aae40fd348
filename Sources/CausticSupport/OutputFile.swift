import FoundationEssentials
import Glibc

/// Writes a file whole or not at all: the bytes go to a temporary file beside it, which is then renamed.
package final class OutputFile {
    private static let unfinished = Locked<Set<String>>([])
    /// As many as Linux follows.
    private static let maximumLinks = 40

    private let name: String
    private var descriptor: Int32?
    /// Nil for what is written directly.
    private var renaming: (temporary: String, destination: String)?

    package init(_ location: Location) throws {
        name = location.nameAsOutput
        try blaming(name) { try open(location.path) }
    }

    deinit {
        if let descriptor { Glibc.close(descriptor) }
        guard let temporary = renaming?.temporary else { return }
        Self.unfinished.withLock { if $0.remove(temporary) != nil { unlink(temporary) } }
    }

    package static func write(_ pieces: [[UInt8]], to location: Location) throws {
        let file = try OutputFile(location)
        for piece in pieces { try file.write(piece) }
        try commit([file])
    }

    /// Gives the files their names. An interruption comes before all of them, or after.
    package static func commit(_ files: [OutputFile]) throws {
        for file in files { try file.close() }
        try unfinished.withLock { paths in
            for file in files {
                guard let (temporary, destination) = file.renaming else { continue }
                guard rename(temporary, destination) == 0 else {
                    throw CausticError.system("cannot write", at: file.name)
                }
                paths.remove(temporary)
            }
        }
    }

    /// Throws now if a file's folder is missing, so that no work is done for nothing.
    package static func checkFolder(of location: Location) throws {
        guard let path = location.path, access(FileName(path).folder + ".", F_OK) != 0 else { return }
        throw CausticError.system("cannot write", at: path)
    }

    /// The same for any other reason, before long work. A pipe is left alone, since opening it would wait for a reader.
    package static func checkWritable(_ location: Location) throws {
        var existing = stat()
        guard let path = location.path, stat(path, &existing) != 0 || existing.st_mode & S_IFMT != S_IFIFO else {
            return
        }
        _ = try OutputFile(location)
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

    package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes(write) }

    package func write(_ bytes: UnsafeRawBufferPointer) throws {
        try blaming(name) { try Descriptor.write(bytes, to: descriptor ?? -1) }
    }

    /// Network file systems report a full disk only now.
    package func close() throws {
        guard descriptor.take().map(Glibc.close) ?? 0 == 0 else { throw CausticError.system("cannot write", at: name) }
    }

    private func open(_ path: String?) throws {
        guard let path else { return try adopt(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) }
        var existing = stat()
        guard stat(path, &existing) == 0 else {
            guard errno == ENOENT else { throw CausticError.system("cannot write") }
            return try openTemporary(beside: path)
        }
        // Renaming would destroy a pipe or a device, and bypass the descriptor that `/dev/stdout` stands for.
        guard existing.st_mode & S_IFMT == S_IFREG, !Self.links(from: path).contains(where: Self.isDescriptor) else {
            return try adopt(Glibc.open(path, O_WRONLY | O_APPEND | O_CLOEXEC))
        }
        guard access(path, W_OK) == 0 else { throw CausticError.system("cannot write") }
        try openTemporary(beside: path)
        fchmod(descriptor ?? -1, existing.st_mode & 0o777)
    }

    private func openTemporary(beside path: String) throws {
        let destination = Self.links(from: path).last ?? path
        let temporary = FileName(destination).folder + ".caustic-\(UUID().uuidString).tmp"
        try Self.unfinished.withLock { paths in
            try adopt(Glibc.open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666))
            paths.insert(temporary)
        }
        renaming = (temporary, destination)
    }

    private func adopt(_ opened: Int32) throws {
        guard opened >= 0 else { throw CausticError.system("cannot write") }
        descriptor = opened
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
}
