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
        try blaming(nameAsInput) { try open().readRest(limit: limit) }
    }

    /// For a file that no picture depends on.
    func readUnlogged(limit: Int) throws -> [UInt8] {
        try blaming(nameAsInput) { try openUnlogged().readRest(limit: limit) }
    }

    package func open() throws -> Descriptor {
        InputLog.note(path ?? "/dev/stdin")
        return try openUnlogged()
    }

    private func openUnlogged() throws -> Descriptor {
        try Descriptor(
            path.map { Glibc.open($0, O_RDONLY | O_CLOEXEC) } ?? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0),
            from: "cannot open", at: nameAsInput)
    }
}

extension Descriptor {
    /// The whole file, of which `head` has been read already.
    package func readRest(after head: [UInt8] = [], limit: Int) throws -> [UInt8] {
        let tooLarge = CausticError(.size, "the file is larger than the limit of \(limit >> 20) MB")
        let size = try size
        guard size <= limit else { throw tooLarge }
        // A file's bytes go straight to their place. Those of a pipe, whose size is 0, come in pieces.
        var contents = try [UInt8](unsafeUninitializedCapacity: max(size, head.count)) { buffer, count in
            let rest = buffer[buffer.initialize(fromContentsOf: head)..<max(size, head.count)]
            count = try head.count + fill(UnsafeMutableRawBufferPointer(UnsafeMutableBufferPointer(rebasing: rest)))
        }
        try forEachPiece { piece in
            guard contents.count + piece.count <= limit else { throw tooLarge }
            contents += piece
        }
        return contents
    }
}
