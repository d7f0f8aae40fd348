import Glibc

/// Where bytes come from or go to.
package enum Location: Hashable, Sendable {
    case file(String)
    /// A file whose path is no business of the user's, so messages call it by another name.
    case alias(String, path: String)
    /// Standard input when read, standard output when written.
    case standardStream

    /// A path as users type it, where `-` is a standard stream.
    package init(argument: String) {
        self = argument == "-" ? .standardStream : .file(argument)
    }

    package var path: String? {
        switch self {
        case .file(let path), .alias(_, let path): path
        case .standardStream: nil
        }
    }

    package var nameAsInput: String { name ?? "standard input" }
    package var nameAsOutput: String { name ?? "standard output" }

    private var name: String? { if case .alias(let name, _) = self { name } else { path } }

    /// All the bytes. Pipes and devices are read too, so the limit is what ends an endless one.
    package func read(limit: Int) throws -> [UInt8] {
        if let path { _ = FileVersion(path: path) }
        return try readUnlogged(limit: limit)
    }

    /// For a file that no picture depends on.
    func readUnlogged(limit: Int) throws -> [UInt8] {
        try blaming(nameAsInput) {
            guard let path else { return try Self.read(STDIN_FILENO, limit: limit) }
            let descriptor = open(path, O_RDONLY | O_CLOEXEC)
            guard descriptor >= 0 else { throw CausticError.system("cannot open") }
            defer { close(descriptor) }
            return try Self.read(descriptor, limit: limit)
        }
    }

    private static func read(_ descriptor: Int32, limit: Int) throws -> [UInt8] {
        let tooLarge = CausticError(.size, "the file is larger than the limit of \(limit >> 20) MB")
        var status = stat()
        fstat(descriptor, &status)
        guard status.st_size <= limit else { throw tooLarge }

        var contents: [UInt8] = []
        contents.reserveCapacity(status.st_size)
        let buffer = try Memory(count: 1 << 16)
        while true {
            let count = Glibc.read(descriptor, buffer.start, buffer.bytes.count)
            if count == 0 { return contents }
            if count < 0 {
                if canRetry(descriptor, once: POLLIN) { continue }
                throw CausticError.system("cannot read")
            }
            guard contents.count + count <= limit else { throw tooLarge }
            contents += buffer.bytes[..<count]
        }
    }
}

/// Whether a failed read or write was only interrupted, or would have blocked and now will not.
func canRetry(_ descriptor: Int32, once event: Int32) -> Bool {
    guard errno == EAGAIN else { return errno == EINTR }
    var watched = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    return poll(&watched, 1, -1) >= 0 || errno == EINTR
}
