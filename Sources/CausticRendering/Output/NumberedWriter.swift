import CausticCodecs
import CausticImage
import CausticSupport

/// The files get their names together, at the end.
final class NumberedWriter: FrameWriter {
    private let pattern: NumberedPath
    private let leftovers: LeftoverFiles
    private let encoder: PictureEncoder
    private let work = OrderedWork<[UInt8]>()
    private let batch = OutputBatch()
    private var count = 0
    private(set) var heldByteCount = 0

    init(_ pattern: NumberedPath, removing leftovers: LeftoverFiles, encoder: PictureEncoder) {
        self.pattern = pattern
        self.leftovers = leftovers
        self.encoder = encoder
    }

    func add(_ frame: Frame, lasting span: Range<Double>) throws {
        try work.add { [encoder] in try encoder.encode(frame.bitmap()) }.map(save)
    }

    func finish() throws {
        try work.finish(save)
        try leftovers.remove(after: batch.commit)
    }

    private func save(_ file: [UInt8]) throws {
        try batch.add(pattern[count]) { write in try write(file) }
        count += 1
        heldByteCount += file.count
    }
}
