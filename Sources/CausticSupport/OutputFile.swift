import FoundationEssentials
import Glibc

/// Writes a file whole or not at all. A pipe or a device gets the bytes as they come.
package final class OutputFile {
    /// As many as Linux follows.
    private static let maximumLinks = 40

    private let location: Location
    private let descriptor: Descriptor
    /// Nil for what is written directly.
    private let pending: PendingFile?

    /// Whether bytes leave as they are written, and cannot be taken back.
    package var isDirect: Bool { pending == nil }

    package init(_ location: Location) throws {
        self.location = location
        do {
            pending = try location.path.flatMap(Self.destination).map(PendingFile.init)
            descriptor = try pending?.descriptor ?? Self.openDirectly(location.path)
        } catch {
            throw error.attributed(to: location.nameAsOutput)
        }
    }

    package static func write(_ pieces: [[UInt8]], to location: Location, deferringTo batch: OutputBatch? = nil) throws
    {
        let file = try OutputFile(location)
        for piece in pieces { try file.write(piece) }
        try file.commit(deferringTo: batch)
    }

    /// Writes what `produce` makes, and gives the file still to be committed. A pipe gets nothing unless all goes well.
    package static func filled(at location: Location, by produce: (ByteSink) throws -> Void) throws -> OutputFile {
        let isFile = try blaming(location.nameAsOutput) { try location.path.flatMap(destination) != nil }
        let heldBack = try isFile ? nil : ByteSink.collect(produce)
        let file = try OutputFile(location)
        try heldBack.map(file.write) ?? produce(ByteSink(file.write))
        return file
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
        try InputLog.checkReplacing(path)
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

    /// Ends the process by `end`, with no temporary file left and no batch half in place.
    package static func abandonAll(then end: () -> Never) -> Never {
        OutputBatch.commitLock.withLock { PendingFile.abandonAll(then: end) }
    }

    package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes(write) }

    package func write(_ bytes: UnsafeRawBufferPointer) throws {
        try blaming(location.nameAsOutput) { try Descriptor.write(bytes, to: descriptor.number) }
    }

    /// Gives the file its name. With a batch, a file that would replace another waits there.
    package func commit(deferringTo batch: OutputBatch? = nil) throws {
        guard let pending, let path = location.path else { return }
        try InputLog.checkReplacing(path)
        if let batch, FileStatus(path: path) != nil { return try batch.add(path, writing: descriptor.copy) }
        try blaming(location.nameAsOutput, pending.takePath)
    }

    /// The path that a new file takes. Nil where that would destroy a pipe or a device, or bypass the descriptor that
    /// `/dev/stdout` stands for.
    private static func destination(of path: String) throws -> String? {
        let links = links(from: path)
        guard let existing = FileStatus(path: path) else {
            guard errno == ENOENT else { throw CausticError.system("cannot write") }
            return links.last
        }
        guard existing.isRegular, !links.contains(where: isDescriptor) else { return nil }
        guard access(path, W_OK) == 0 else { throw CausticError.system("cannot write") }
        return links.last
    }

    private static func openDirectly(_ path: String?) throws -> Descriptor {
        let number = path.map { open($0, O_WRONLY | O_APPEND | O_CLOEXEC) } ?? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
        return try Descriptor(number, from: "cannot write")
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
