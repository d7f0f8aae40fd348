import CausticSupport

/// The files get their names together, at the end.
final class NumberedWriter: FrameWriter {
    private let pattern: NumberedPath
    private let encoder: PictureEncoder
    private let work = OrderedWork<[[UInt8]]>()
    private var files: [OutputFile] = []
    private(set) var byteCount = 0

    init(_ pattern: NumberedPath, encoder: PictureEncoder) { (self.pattern, self.encoder) = (pattern, encoder) }

    func add(_ frame: Bitmap, lasting span: Range<Double>) throws {
        try work.add { [encoder] in try encoder.encode(frame) }.map(save)
    }

    func finish(writingTo output: ([UInt8]) throws -> Void) throws {
        try work.finish(save)
        try OutputFile.commit(files)
    }

    private func save(_ pieces: [[UInt8]]) throws {
        let file = try OutputFile(.file(pattern[files.count]))
        for piece in pieces { try file.write(piece) }
        try file.close()
        files.append(file)
        byteCount += pieces.joined().count
    }
}
