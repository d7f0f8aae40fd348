import CausticSupport

/// The files get their names together, at the end.
final class NumberedWriter: FrameWriter {
    private let pattern: NumberedPath
    private let leftovers: LeftoverFiles
    private let encoder: PictureEncoder
    private let work = OrderedWork<[[UInt8]]>()
    private let batch = OutputBatch()
    private var count = 0
    private(set) var byteCount = 0

    init(_ pattern: NumberedPath, removing leftovers: LeftoverFiles, encoder: PictureEncoder) {
        self.pattern = pattern
        self.leftovers = leftovers
        self.encoder = encoder
    }

    func add(_ frame: Bitmap, lasting span: Range<Double>) throws {
        try work.add { [encoder] in try encoder.encode(frame) }.map(save)
    }

    func finish(writingTo output: ([UInt8]) throws -> Void) throws {
        try work.finish(save)
        try leftovers.checkThatNoneIsRead()
        try batch.commit()
        try leftovers.remove()
    }

    private func save(_ pieces: [[UInt8]]) throws {
        try batch.add(pattern[count]) { write in try pieces.forEach(write) }
        count += 1
        byteCount += pieces.reduce(0) { $0 + $1.count }
    }
}
