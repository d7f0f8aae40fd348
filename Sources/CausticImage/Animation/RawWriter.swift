import CausticSupport

/// Passes each frame on as it comes.
final class RawWriter: FrameWriter {
    private let output: OutputFile?
    private(set) var byteCount = 0

    init(output: OutputFile?) { self.output = output }

    func add(_ frame: Bitmap, lasting span: Range<Double>) throws {
        try withExtendedLifetime(frame) { try output?.write($0.pixelBytes) }
        byteCount += frame.size.area * 4
    }

    func finish(writingTo output: ([UInt8]) throws -> Void) {}
}
