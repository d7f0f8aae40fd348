import CausticImage
import CausticSupport

/// For a format that has to say before its first frame whether there is alpha. It writes without alpha for as long as
/// the frames are opaque. At the first that is not, it starts again with alpha, and reads back the frames so far.
package final class LateAlpha: FrameWriter {
    /// The writer must leave its output alone until it finishes.
    package typealias Start = (_ hasAlpha: Bool, ByteSink) throws -> any FrameWriter
    /// Gives a function that gives the file's frames in turn.
    package typealias ReadBack = (Descriptor) throws -> () throws -> Frame?

    /// Where the opaque frames go when their writer finishes.
    private final class Destination {
        var sink: ByteSink

        init(_ sink: ByteSink) { self.sink = sink }
    }

    private let start: Start
    private let readBack: ReadBack
    private let destination: Destination
    private var writer: any FrameWriter
    /// Those of the frames so far, until there is alpha.
    private var opaqueSpans: [Range<Double>]?

    package var heldByteCount: Int { get throws { try writer.heldByteCount } }

    package init(
        startingWith first: Frame, to output: ByteSink, _ start: @escaping Start,
        readingBack readBack: @escaping ReadBack
    ) throws {
        let destination = Destination(output)
        self.start = start
        self.readBack = readBack
        self.destination = destination
        writer = try start(!first.isOpaque, ByteSink { try destination.sink.write($0) })
        opaqueSpans = first.isOpaque ? [] : nil
    }

    package func add(_ frame: Frame, lasting span: Range<Double>) throws {
        if !frame.isOpaque, let spans = opaqueSpans.take() { try startAgain(spans: spans) }
        opaqueSpans?.append(span)
        try writer.add(frame, lasting: span)
    }

    package func finish() throws { try writer.finish() }

    private func startAgain(spans: [Range<Double>]) throws {
        let file = try Descriptor.scratch()
        let output = exchange(&destination.sink, with: ByteSink(file))
        try writer.finish()
        writer = try start(true, output)
        let nextFrame = try readBack(file)
        for span in spans {
            guard let frame = try nextFrame() else { throw CausticError(.failure, "cannot read back a frame") }
            try writer.add(frame, lasting: span)
        }
    }
}
