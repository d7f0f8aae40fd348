/// Files that take their names together. Until then they lie in one unnamed file beside the first of them, so however
/// many there are, a killed process leaves none.
package final class OutputBatch: Sendable {
    private struct Contents {
        var spool: Descriptor?
        var files: [(path: String, bytes: Range<Int>)] = []
    }

    /// An interruption waits for it.
    static let commitLock = Lock()
    private static let pieceSize = 1 << 20

    private let contents = Locked(Contents())

    package init() {}

    /// `produce` hands over the file's bytes, in pieces.
    package func add(_ path: String, writing produce: (_ write: ([UInt8]) throws -> Void) throws -> Void) throws {
        if FileStatus(path: path) != nil { try OutputFile.checkWritable(.file(path)) }
        try contents.withLock { contents in
            try blaming(path) {
                let spool = try contents.spool ?? .scratch(in: FileName(path).folder, from: "cannot write")
                contents.spool = spool
                let start = try spool.size
                try produce(spool.write)
                contents.files.append((path, try start..<spool.size))
            }
        }
    }

    /// None is written if one would replace an input.
    package func commit() throws {
        let contents = contents.withLock { exchange(&$0, with: Contents()) }
        guard let spool = contents.spool else { return }
        for file in contents.files { try InputLog.checkReplacing(file.path) }
        try Self.commitLock.withLock {
            for file in contents.files { try blaming(file.path) { try move(file.bytes, of: spool, to: file.path) } }
        }
    }

    /// The spool gives up its room as the file takes it.
    private func move(_ bytes: Range<Int>, of spool: Descriptor, to path: String) throws {
        let file = try OutputFile(.file(path))
        for start in stride(from: bytes.lowerBound, to: bytes.upperBound, by: Self.pieceSize) {
            let range = start..<min(start + Self.pieceSize, bytes.upperBound)
            let piece = try spool.read(range.count, at: start)
            try spool.discard(range)
            try file.write(piece)
        }
        try file.commit()
    }
}
