import Caustic

/// One transfer with its input open. It sets up the pipeline: the source, the stages and the output.
struct TransferRun {
    private enum Input {
        case clear(PixelSize)
        case scene(SceneSetup)
        case picture(StillPicture)
        case clip(any Clip)
    }

    private let runner: JobRunner
    private let transfer: Transfer
    /// Whether a still may have threads for its stages.
    private let overlapsStages: Bool
    private let input: Input
    private let format: PictureFormat

    private var job: Job { runner.job }
    private var settings: JobSettings { runner.settings }
    private var clip: (any Clip)? { if case .clip(let clip) = input { clip } else { nil } }
    private var isStill: Bool { job.duration == nil && (clip == nil || !format.canMove && transfer.frames == nil) }

    init(_ transfer: Transfer, by runner: JobRunner, overlapsStages: Bool) throws {
        self.runner = runner
        self.transfer = transfer
        self.overlapsStages = overlapsStages
        let job = runner.job
        let settings = runner.settings
        guard let location = transfer.input else {
            input = job.scene.map(Input.scene) ?? .clear(job.framing.size?.complete ?? PixelSize(width: 0, height: 0))
            format = transfer.format ?? .png
            return
        }
        let (footage, inputFormat) = try Stopwatch(.decode, report: settings.report).time {
            try PictureDecoder(limit: settings.limit, deadline: settings.deadline, warn: settings.warn)
                .open(location, frameRate: job.moment.frameRate, deadline: settings.deadline)
        }
        switch footage {
        case .still(let picture): input = .picture(picture)
        case .clip(let clip): input = .clip(clip)
        }
        let staysAnimated = transfer.mayStayAnimated && inputFormat == .apng
        format = staysAnimated ? .apng : transfer.format ?? inputFormat

        // Another format of stills is a request for one frame, but the input's own is not.
        if clip != nil, isStill, format == inputFormat {
            let omission = "\(format.codec.title) is written only as a still, so one frame is kept"
            try refuseInPlace(because: omission)
            settings.warn("\(location.nameAsInput): \(omission)")
        } else if case .picture(let picture) = input, let omission = picture.omission {
            try refuseInPlace(because: omission)
        }
    }

    private func refuseInPlace(because omission: String) throws {
        guard transfer.isInPlace else { return }
        throw CausticError(.failure, "\(omission); choose another output, so that the rest is not lost")
    }

    func run(progress: @escaping ProgressHandler) throws {
        try layout().map { try format.check($0.canvas) }
        let timeline = try timeline()
        guard !isStill else {
            let file = try StillFile(output(), overlapsStages: overlapsStages, report: settings.report)
            return try sendRecovering(timeline, to: file) {}
        }
        let end = Locked(0.0)
        let file = try animationFile(on: timeline.schedule)
        file.progress = { [duration = timeline.schedule.expectedDuration] frames, seconds in
            end.withLock { $0 = seconds }
            progress(JobProgress(frames: frames, share: duration.map { min(seconds / $0, 1) }))
        }
        try Stopwatch(.frames, report: settings.report).time {
            try file.prepare()
            try sendRecovering(timeline, to: file, restart: file.restart)
        }
        warnIfShort(endingAt: end.withLock { $0 }, frameRate: timeline.schedule.frameRate)
    }

    /// If a GPU fails, all the frames are made again on the processor, since what feeds back is lost with the GPU.
    private func sendRecovering(_ timeline: Timeline, to file: any FrameSink, restart: () -> Void) throws {
        let framesBefore = try timeline.start.frame > 0 && runner.renderer.feedsBack ? timeline.start.frame : 0
        let backends = settings.backends.repeated(timeline.expectedFrameCount + Double(framesBefore))
        do {
            try send(timeline, to: file, shadingOn: backends)
        } catch {
            guard let fallback = backends.fallback(after: error) else { throw error }
            try settings.deadline.check()
            restart()
            try send(timeline, to: file, shadingOn: fallback)
        }
    }

    private func send(_ timeline: Timeline, to file: any FrameSink, shadingOn backends: any BackendProviding) throws {
        var pipeline = Pipeline()
        pipeline.stages = try stages(for: layout(), on: timeline, backends: backends)
        pipeline.deadline = settings.deadline
        pipeline.report = settings.report
        try pipeline.run(source(backends: backends), on: timeline, to: file)
    }

    /// Nil for a scene, which chooses its own size.
    private func layout() throws -> Framing.Layout? {
        switch input {
        case .scene: nil
        case .clear(let size): try Framing().layout(for: size, limit: settings.limit)
        case .picture(let picture): try picture.layout(job.framing, limit: settings.limit)
        case .clip(let clip): try job.framing.layout(for: clip.size, limit: settings.limit)
        }
    }

    private func timeline() throws -> Timeline {
        var timeline: Timeline
        if isStill {
            let rate = job.frameRate ?? clip?.frameRate ?? Moment.standardRate
            timeline = Timeline(
                try FrameSchedule(from: job.time, lasting: 1 / rate, frameRate: rate, clip: clip), phaseSteps: nil)
        } else {
            let schedule = try FrameSchedule(
                from: job.time, lasting: job.duration, frameRate: job.frameRate, clip: clip)
            try schedule.check(against: settings.animationLimit)
            timeline = Timeline(schedule, phaseSteps: try phaseSteps(of: schedule))
        }
        let moves = clip != nil || job.scene != nil
        timeline.leadsUp = try moves && timeline.start.frame > 0 && runner.renderer.feedsBack
        return timeline
    }

    /// Frames are counted only for the sake of a parameter that runs.
    private func phaseSteps(of schedule: FrameSchedule) throws -> Int {
        guard try runner.renderer.hasSweeps else { return 1 }
        let count = try schedule.frameCount(limit: settings.animationLimit, deadline: settings.deadline)
        return max(job.loops ? count : count - 1, 1)
    }

    private func source(backends: any BackendProviding) throws -> FrameSource {
        switch input {
        case .clear(let size): return .repeating(.clear(size))
        case .picture(let picture): return .repeating(.file(picture))
        case .clip: return .clip()
        case .scene(let setup):
            let size = job.framing.size
            let canvas = ProposedViewSize(
                width: size?.width.map { CGFloat($0) }, height: size?.height.map { CGFloat($0) })
            let player = try ScenePlayer(
                setup.asScreen(on: job.background), data: transfer.data, canvas: canvas, keepsLayers: !isStill,
                backends: backends,
                settings: settings)
            return FrameSource(.scene) { [isStill] moment, _ in
                let bitmap = try player.bitmap(at: moment)
                try format.check(bitmap.size)
                return Deferred(value: isStill ? .strips(Strips(bitmap)) : .frame(Frame(bitmap)))
            } finish: {
                try player.finish()
            }
        }
    }

    private func stages(
        for layout: Framing.Layout?, on timeline: Timeline, backends: any BackendProviding
    ) throws -> [any PipelineStage] {
        var stages: [any PipelineStage] = []
        if let layout, transfer.input != nil {
            let planes: Frame.KeptPlanes = !job.effects.isEmpty ? .any : format.isVideo ? .standard : .none
            let result: FramingStage.Result =
                isStill ? .strips(decodingAhead: overlapsStages) : .frames(keeping: planes)
            stages.append(FramingStage(layout, giving: result))
        }
        if !job.effects.isEmpty {
            stages.append(
                EffectsStage(
                    runner.effects, using: backends, on: timeline, isForVideo: format.isVideo,
                    deadline: settings.deadline))
        }
        if let setup = job.overlay, let size = layout?.canvas {
            stages.append(
                try OverlayStage(
                    setup, data: transfer.data, covering: size, isStill: isStill, backends: backends, settings: settings
                ))
        }
        return stages
    }

    private func output() throws -> Output {
        var encoding = job.encoding
        encoding.deadline = settings.deadline
        if case .picture(let picture) = input, format.has(.metadata), let size = try layout()?.canvas {
            let resolution = format.has(.resolution) ? encoding.resolution : nil
            encoding.metadata = picture.metadata.keeping(job.metadata, size: size, resolution: resolution)
        }
        var output = Output(transfer.output, encoder: try PictureEncoder(format: format, options: encoding))
        output.numbering = transfer.frames
        output.overwrites = settings.overwrites
        output.batch = transfer.batch
        // White text would vanish on the white that stands in for clear.
        let isDark = job.scene?.colorScheme == .dark && !format.has(.alpha)
        output.background = isDark && job.background == .clear ? .black : job.background
        output.limit = settings.animationLimit
        return output
    }

    private func animationFile(on schedule: FrameSchedule) throws -> AnimationFile {
        let file = try AnimationFile(output(), on: schedule)
        guard let clip, let name = transfer.input?.nameAsInput else { return file }
        file.loop = clip.loop ?? .forever
        file.video.sound = job.isMuted ? nil : clip.sound
        file.video.sound?.excerpt.duration = job.duration
        file.video.subtitles = job.keepsSubtitles ? clip.subtitles : nil
        file.video.subtitles?.excerpt.duration = job.duration
        if clip.subtitles != nil, format.isVideo != job.keepsSubtitles {
            let reason = format.isVideo ? "--keep-subtitles keeps them" : "\(format) cannot hold them"
            settings.warn("\(name): the subtitles are left out; \(reason)")
        }
        return file
    }

    private func warnIfShort(endingAt end: Double, frameRate: Double) {
        guard let duration = job.duration, end < duration - 1 / frameRate, let name = transfer.input?.nameAsInput else {
            return
        }
        let seconds = ((end * 100).rounded() / 100).compactDescription
        settings.warn("\(name): the clip ends after \(seconds) of the \(duration.compactDescription) s")
    }
}
