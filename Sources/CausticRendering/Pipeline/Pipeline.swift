import CausticEffects
import CausticImage
import CausticSupport

/// Takes frames from a source, through a list of stages, to an output. Stills, animations and the library all use it.
///
/// In an animation each stage has a thread, and is at most a few frames ahead of the next. A still passes through on
/// the caller's thread as strips that have yet to be made, and the stages' work overlaps as the output reads those.
package struct Pipeline {
    package typealias Report = @Sendable (StageName, _ seconds: Double) -> Void

    package var stages: [any PipelineStage] = []
    package var deadline = Deadline.never
    /// Hears how long each stage of a still works. A stage reads its rows from the one before, so the time of those
    /// reads is reported again as negative, and each stage's reports add up to its own work.
    package var report: Report?

    package init() {}

    package func run(_ source: FrameSource, on timeline: Timeline, to output: any FrameSink) throws {
        let first = try stages.reversed().reduce(connect(output, on: timeline)) { next, stage in
            try connect(StageRunner(stage, next: next, isStill: timeline.isStill, report: report), on: timeline)
        }
        let stopwatch = Stopwatch(source.name, report: timeline.isStill ? report : nil)
        try timeline.forEachFrame(deadline: deadline) { moment, timing, clipFrame in
            try deadline.check()
            let picture = try stopwatch.time { try source.picture(moment, clipFrame) }
            try first.add(TimedFrame(moment: moment, timing: timing, picture: picture))
        }
        try source.finish()
        try first.finish()
    }

    private func connect(_ sink: any FrameSink, on timeline: Timeline) throws -> any FrameSink {
        timeline.isStill ? sink : try ThreadedSink(sink, deadline: deadline)
    }
}

/// Applies a stage, and passes its results on in order.
private final class StageRunner: FrameSink {
    private let stage: any PipelineStage
    private let next: any FrameSink
    private let stopwatch: Stopwatch
    private let isStill: Bool
    /// Nil where the stage's own thread does the work.
    private let work: OrderedWork<TimedFrame>?

    init(_ stage: any PipelineStage, next: any FrameSink, isStill: Bool, report: Pipeline.Report?) {
        self.stage = stage
        self.next = next
        stopwatch = Stopwatch(stage.name, report: isStill ? report : nil)
        self.isStill = isStill
        work = isStill || stage.framesAtOnce == 1 ? nil : OrderedWork(width: stage.framesAtOnce)
    }

    func add(_ given: TimedFrame) throws {
        var frame = given
        frame.picture = stopwatch.excluding(given.picture)
        guard let picture = try stopwatch.time({ try stage.apply(to: frame) }) else { return }
        frame.picture = stopwatch.including(picture)
        guard let work else {
            if !isStill { _ = try frame.picture.value() }
            return try next.add(frame)
        }
        let oldest = try work.add { [frame] in
            _ = try frame.picture.value()
            return frame
        }
        try oldest.map(next.add)
    }

    func finish() throws {
        try work?.finish(next.add)
        try stage.finish()
        try next.finish()
    }
}

/// Runs a sink on a thread of its own, one frame behind.
private final class ThreadedSink: FrameSink {
    private let queue: BoundedQueue<TimedFrame>
    private let thread: Future<Void>
    private let deadline: Deadline

    init(_ sink: any FrameSink, deadline: Deadline) throws {
        let queue = BoundedQueue<TimedFrame>(capacity: 1, deadline: deadline)
        let handover = Handover(sink)
        self.queue = queue
        self.deadline = deadline
        thread = try Future.started {
            let sink = handover.take()
            do {
                while let frame = try queue.receive() { try sink.add(frame) }
            } catch {
                queue.close(with: error)
                throw error
            }
            try sink.finish()
        }
    }

    /// After a failure, no work goes on behind the caller's back.
    deinit {
        queue.close(with: CancellationError())
        try? thread.value(by: deadline)
    }

    func add(_ frame: TimedFrame) throws { try queue.send(frame) }

    func finish() throws {
        queue.close()
        try thread.value(by: deadline)
    }
}
