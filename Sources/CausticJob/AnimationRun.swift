import Caustic

/// One transfer's frames on their way through a job. Reading or drawing, shading, the overlay and encoding each have a
/// thread, and each is at most a few frames ahead of the next.
struct AnimationRun: Sendable {
    private struct Frame<Picture: Sendable>: Sendable {
        let moment: Moment
        /// Nil for one that only leads up to the first, for the sake of an effect that feeds back.
        let timing: (span: Range<Double>, origin: Double)?
        let picture: Picture

        func showing<Other>(_ other: Other) -> Frame<Other> {
            Frame<Other>(moment: moment, timing: timing, picture: other)
        }
    }

    /// A GPU can then upload, draw and read back at once.
    private static let framesBeingShaded = 3

    private let runner: JobRunner
    private let source: Source
    private let transfer: Transfer

    private var job: Job { runner.job }
    private var settings: JobSettings { runner.settings }

    init(_ runner: JobRunner, of source: Source, for transfer: Transfer) {
        (self.runner, self.source, self.transfer) = (runner, source, transfer)
    }

    /// The frame at the job's time.
    func still() throws -> Bitmap {
        let rate = job.frameRate ?? source.clip?.frameRate ?? Moment.standardRate
        var result: Bitmap?
        try play(FrameSchedule(from: job.time, lasting: 1 / rate, frameRate: rate, clip: source.clip), phases: nil) {
            result = $0.picture
        }
        settings.finished(.effects)
        guard let result else { throw CausticError(.failure, "there is no frame at that time") }
        return result
    }

    func write(with encoder: PictureEncoder, progress: ProgressHandler) throws {
        let schedule = try FrameSchedule(
            from: job.time, lasting: job.duration, frameRate: job.frameRate, clip: source.clip)
        try schedule.check(against: settings.animationLimit)
        var options = AnimationSettings(encoder: encoder, frameRate: schedule.frameRate)
        (options.pace, options.background, options.loop) = (
            schedule.pace, job.background, source.clip?.loop ?? .forever
        )
        (options.limit, options.deadline) = (settings.animationLimit, settings.deadline)
        let name = transfer.output.nameAsOutput
        let file = try AnimationFile(destination(for: encoder.format, of: schedule), settings: options)

        var (done, end) = (0, 0.0)
        try play(schedule, phases: phases(of: schedule)) { frame in
            guard let timing = frame.timing else { return }
            if done == 0 { includeTracks(from: timing.origin, in: file, as: encoder.format) }
            try blaming(name) { try file.add(frame.picture, lasting: timing.span) }
            (done, end) = (done + 1, timing.span.upperBound)
            progress(JobProgress(frames: done, share: schedule.expectedDuration.map { min(end / $0, 1) }))
        }
        try blaming(name) { try file.finish(deferringTo: transfer.batch) }
        if let duration = job.duration, end < duration - 1 / schedule.frameRate, let name = transfer.input?.nameAsInput
        {
            settings.warn(
                "\(name): the clip ends after \(((end * 100).rounded() / 100).compactDescription) of the \(duration.compactDescription) s"
            )
        }
        settings.finished(.frames)
    }

    private func includeTracks(from start: Double, in file: AnimationFile, as format: PictureFormat) {
        let excerpt = Excerpt(start: start, duration: job.duration)
        var sound = job.isMuted ? nil : source.clip?.sound
        var subtitles = source.clip?.subtitles
        sound?.excerpt = excerpt
        subtitles?.excerpt = excerpt
        file.include(sound: sound, subtitles: job.keepsSubtitles ? subtitles : nil)
        guard subtitles != nil, let name = transfer.input?.nameAsInput else { return }
        if format.isVideo, !job.keepsSubtitles {
            settings.warn("\(name): the subtitles are left out; --keep-subtitles keeps them")
        } else if !format.isVideo, job.keepsSubtitles {
            settings.warn("\(name): the subtitles are left out; \(format) cannot hold them")
        }
    }

    private func destination(for format: PictureFormat, of schedule: FrameSchedule) throws -> AnimationFile.Destination
    {
        guard let pattern = transfer.frames, format.canBeNumbered else { return .one(transfer.output) }
        let leftovers = try LeftoverFiles(of: pattern, mayRemove: settings.overwrites) {
            try schedule.frameCount(limit: settings.animationLimit, deadline: settings.deadline)
        }
        return .numbered(pattern, removing: leftovers)
    }

    /// The steps in which a parameter runs from its first value to its last. Frames are counted only for its sake.
    private func phases(of schedule: FrameSchedule) throws -> Int {
        guard try runner.renderer.hasSweeps else { return 1 }
        let count = try schedule.frameCount(limit: settings.animationLimit, deadline: settings.deadline)
        return max(job.loops ? count : count - 1, 1)
    }

    private func play(_ schedule: FrameSchedule, phases: Int?, deliver: (Frame<Bitmap>) throws -> Void) throws {
        let backdrops = try Conveyor<Frame<Deferred<Backdrop>>>(deadline: settings.deadline) { emit in
            try supply(schedule, phases: phases, to: emit)
        }
        defer { backdrops.stop() }
        let shaded = try Conveyor<Frame<Bitmap>>(deadline: settings.deadline) { try shade(backdrops, to: $0) }
        defer { shaded.stop() }
        let covered = try runner.overlay.map { overlay in
            try Conveyor<Frame<Bitmap>>(deadline: settings.deadline) { try cover(shaded, with: overlay, to: $0) }
        }
        defer { covered?.stop() }
        while let frame = try (covered ?? shaded).next() { try deliver(frame) }
    }

    private func supply(
        _ schedule: FrameSchedule, phases: Int?, to emit: @escaping Conveyor<Frame<Deferred<Backdrop>>>.Emit
    )
        throws
    {
        switch source {
        case .still(let backdrop):
            try forEachFrame(of: schedule, phases: phases) { try emit($0.showing(Deferred(value: backdrop))) }
        case .scene(let scene):
            try scene.animating.play(with: transfer.data, canvas: job.size) { playback in
                try forEachFrame(of: schedule, phases: phases) { frame in
                    try emit(frame.showing(Deferred(value: .picture(playback.bitmap(at: frame.moment)))))
                }
            }
        case .clip(_, let size):
            // A frame that shows several times is decoded and resized once, and several frames are at a time.
            var last: (given: Deferred<Bitmap>, resized: Deferred<Backdrop>)?
            let work = OrderedWork<Frame<Deferred<Backdrop>>>(width: 2)
            try forEachFrame(of: schedule, phases: phases) { frame in
                guard let given = frame.picture else { return }
                let resized =
                    (last?.given === given ? last?.resized : nil)
                    ?? Deferred { .picture(try given.value().resized(to: size, fit: job.fit)) }
                last = (given, resized)
                try work.add {
                    _ = try resized.value()
                    return frame.showing(resized)
                }.map(emit)
            }
            try work.finish(emit)
        }
    }

    /// Where the source moves and an effect feeds back, the frames from the time 0 come first.
    private func forEachFrame(
        of schedule: FrameSchedule, phases: Int?, _ body: (Frame<Deferred<Bitmap>?>) throws -> Void
    )
        throws
    {
        let start = Moment(time: job.time, frameRate: schedule.frameRate)
        var number = start.frame
        func moment(at time: Double, step: Int) -> Moment {
            var moment = Moment(time: time, frameRate: schedule.frameRate)
            (moment.frame, moment.phase) = (number, phases.map { Double(step) / Double($0) })
            number += 1
            return moment
        }
        if number > 0, !source.isStill, try runner.renderer.feedsBack {
            try start.checkHistory()
            number = 0
            try FrameSchedule(from: 0, lasting: job.time, frameRate: job.frameRate, clip: source.clip)
                .forEachFrame(deadline: settings.deadline) {
                    try body(Frame(moment: moment(at: $0.span.lowerBound, step: 0), timing: nil, picture: $0.picture))
                }
        }
        let first = number
        try schedule.forEachFrame(deadline: settings.deadline) {
            let timing = ($0.span, $0.origin)
            try body(
                Frame(
                    moment: moment(at: job.time + $0.span.lowerBound, step: number - first), timing: timing,
                    picture: $0.picture))
        }
    }

    private func shade(_ backdrops: Conveyor<Frame<Deferred<Backdrop>>>, to emit: Conveyor<Frame<Bitmap>>.Emit) throws {
        let work = OrderedWork<Frame<Bitmap>>(width: Self.framesBeingShaded)
        var playback: (any EffectPlaying)?
        while let frame = try backdrops.next() {
            let backdrop = try frame.picture.value()
            let effects = try playback ?? runner.renderer.playback(on: backdrop.size, deadline: settings.deadline)
            playback = effects
            let result = try frame.showing(effects.begin(backdrop, at: frame.moment))
            if frame.timing != nil { try work.add { result.showing(try result.picture.value()) }.map(emit) }
        }
        try work.finish(emit)
    }

    private func cover(
        _ frames: Conveyor<Frame<Bitmap>>, with overlay: SceneRenderer, to emit: @escaping Conveyor<Frame<Bitmap>>.Emit
    ) throws {
        guard let first = try frames.next() else { return }
        try overlay.animating.play(with: transfer.data, covering: first.picture.size) { playback in
            var next = Optional(first)
            while let frame = next {
                try emit(frame.showing(playback.bitmap(at: frame.moment, over: frame.picture)))
                next = try frames.next()
            }
        }
    }
}

extension Source {
    fileprivate var isStill: Bool { if case .still = self { true } else { false } }
}
