import CausticImage
import CausticSupport

/// Sees every frame before it writes one, since they share a palette. Until then they wait in a temporary file.
final class GIFWriter: FrameWriter {
    private let loop: Loop
    /// Frames start on multiples of this many hundredths of a second.
    private let step: Int
    private let deadline: Deadline
    private let output: ByteSink
    private let spool: Descriptor
    private let work = OrderedWork<[UInt8]>()
    private var census = ColorCensus()
    private var previous: Bitmap?
    /// In hundredths of a second.
    private var starts: [Int] = []
    private var end = 0
    /// In the spool. A frame that is the same as the one before has none.
    private var lengths: [Int] = []

    var heldByteCount: Int { get throws { try spool.size } }

    init(loop: Loop, frameRate: Double, deadline: Deadline, output: ByteSink) throws {
        self.loop = loop
        self.deadline = deadline
        self.output = output
        spool = try .scratch()
        step = frameRate > 100 / Double(GIFReader.shortestDelay) ? GIFReader.shortestDelay : 1
    }

    func add(_ given: Frame, lasting span: Range<Double>) throws {
        let start = Int((span.lowerBound * 100 / Double(step)).rounded()) * step
        end = Int((span.upperBound * 100).rounded())
        guard starts.last.map({ start - $0 >= GIFReader.shortestDelay }) ?? true else { return }
        starts.append(start)
        let frame = try given.bitmap()
        defer { previous = frame }
        guard frame.change(since: previous) != nil else {
            try work.add { [] }.map(save)
            return
        }
        let sharp = try frame.withAlphaOnOrOff()
        try work.add { try PictureEncoder(format: .png).encode(sharp) }.map(save)
        census.count(sharp)
    }

    func finish() throws {
        try work.finish(save)
        if starts.count > 1, end - starts[starts.count - 1] < GIFReader.shortestDelay { starts.removeLast() }
        let delays = zip(starts, starts.dropFirst() + [end]).map {
            end == 0 ? 0 : max($1 - $0, GIFReader.shortestDelay)
        }
        guard delays.allSatisfy({ $0 <= UInt16.max }) else {
            throw CausticError(.size, "a frame is past the gif format's limit of 655 seconds")
        }
        let palette = try census.fitsEveryFrame ? nil : SharedPalette(for: census)
        let encoding = OrderedWork<[UInt8]>()
        var shown: Deferred<Bitmap>?
        try spool.seek(to: 0)
        for (delay, length) in zip(delays, lengths) {
            try deadline.check()
            let file = try spool.read(length)
            let before = shown
            let picture =
                (file.isEmpty ? before : nil)
                ?? Deferred { try PictureDecoder(limit: .highest).decode(file, named: "a frame") }
            shown = picture
            try encoding.add { [loop, hasAlpha = census.hasAlpha] in
                try GIFFrame(picture.value(), after: hasAlpha ? nil : before?.value(), palette: palette)
                    .encoded(delay: delay, clearsAfter: hasAlpha, startingFileThatPlays: before == nil ? loop : nil)
            }.map(output.write)
        }
        try encoding.finish(output.write)
        try output.write([GIFFrame.trailer])
    }

    private func save(_ file: [UInt8]) throws {
        try spool.write(file)
        lengths.append(file.count)
    }
}
