import CausticImage
import CausticSupport

extension Codec {
    static let rawPixels = Codec(
        title: "raw RGBA", extensions: ["rgba"], mediaType: "application/octet-stream", format: .rgba,
        writer: Writer(
            features: [.alpha, .numbering],
            still: { strips, _, output in
                while let strip = try strips.next() { try strip.plane.withPackedBytes(output.write) }
            }, animation: { _, _, output in RawWriter(output: output) }))
}

/// Passes each frame on as it comes.
private final class RawWriter: FrameWriter {
    private let output: ByteSink

    var heldByteCount: Int { 0 }

    init(output: ByteSink) { self.output = output }

    func add(_ frame: Frame, lasting span: Range<Double>) throws {
        try frame.bitmap().plane.withPackedBytes(output.write)
    }

    func finish() {}
}
