import CausticCodecs
import CausticImage
import CausticSupport

/// Takes one frame, and encodes it as its strips come.
package final class StillFile: FrameSink {
    private static let stripsAhead = 3

    private let output: Output
    private let leftovers: LeftoverFiles
    private let overlapsStages: Bool
    private let stopwatch: Stopwatch
    private var file: OutputFile?

    /// With `overlapsStages`, the strips are made on another thread than the one that encodes them.
    package init(_ output: Output, overlapsStages: Bool, report: Pipeline.Report?) throws {
        guard !output.encoder.format.isVideo else { throw output.encoder.format.needForDuration }
        self.output = output
        self.overlapsStages = overlapsStages
        leftovers = try output.leftovers { 1 }
        stopwatch = Stopwatch(.encode, report: report)
    }

    package func add(_ frame: TimedFrame) throws {
        let picture = try frame.picture.value().strips()
        file = try stopwatch.time {
            var strips = try picture.map { [output] in try $0.over(output.background) }
            if overlapsStages { strips = try strips.readingAhead(by: Self.stripsAhead) }
            strips = stopwatch.excluding(strips).wrappingReads { [deadline = output.deadline] read in
                try deadline.check()
                return try read()
            }
            return try OutputFile.filled(at: output.location) { try output.encoder.encode(strips, to: $0) }
        }
    }

    package func finish() throws {
        try output.deadline.check()
        try leftovers.remove { try file?.commit(deferringTo: output.batch) }
    }
}
