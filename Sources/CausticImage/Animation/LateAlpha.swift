import CausticSupport

/// Writes without alpha for as long as the frames are opaque. At the first that is not, it starts again with alpha,
/// and reads back the frames so far.
final class LateAlpha<Writer: AlphaDeclaringWriter>: FrameWriter {
    private let settings: AnimationSettings
    private var writer: Writer
    /// Those of the frames so far, until there is alpha.
    private var opaqueSpans: [Range<Double>]?

    var byteCount: Int { get throws { try writer.byteCount } }

    init(startingWith first: Bitmap, _ settings: AnimationSettings) throws {
        self.settings = settings
        writer = try Writer(size: first.size, hasAlpha: first.alpha != .opaque, settings)
        opaqueSpans = first.alpha == .opaque && settings.encoder.format.hasAlpha ? [] : nil
    }

    func add(_ frame: Bitmap, lasting span: Range<Double>) throws {
        if frame.alpha != .opaque, let spans = opaqueSpans.take() { try startAgain(size: frame.size, spans: spans) }
        opaqueSpans?.append(span)
        try writer.add(frame, lasting: span)
    }

    func finish(writingTo output: ([UInt8]) throws -> Void) throws { try writer.finish(writingTo: output) }

    private func startAgain(size: PixelSize, spans: [Range<Double>]) throws {
        let file = try Descriptor.scratch()
        try writer.finish(writingTo: file.write)
        writer = try Writer(size: size, hasAlpha: true, settings)
        switch try Writer.clip(in: file, deadline: settings.deadline) {
        case .still(let only): try writer.add(only, lasting: spans[0])
        case .clip(let clip):
            let frames = try clip.frames(from: 0, deadline: settings.deadline)
            for span in spans {
                guard let frame = try frames.next() else { throw CausticError(.failure, "cannot read back a frame") }
                try writer.add(frame.picture.value(), lasting: span)
            }
        }
    }
}
