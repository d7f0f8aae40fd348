import Caustic

/// Runs one job on any number of pictures and clips, with one device and one compilation for all.
package final class JobRunner: Sendable {
    let job: Job
    package let settings: JobSettings
    let scene, overlay: SceneRenderer?
    private let effects: Future<EffectRenderer>

    package var drawsScenes: Bool { scene != nil || overlay != nil }
    var renderer: EffectRenderer { get throws { try effects.value(by: settings.deadline) } }

    /// Starts the device and the compiler, which then work while the first picture is decoded.
    package init(_ job: Job, settings given: JobSettings) throws {
        let settings = given.warningOnce()
        if job.scene == nil, let size = job.size?.complete { try settings.limit.check(size) }
        self.job = job
        self.settings = settings
        scene = job.scene.map { SceneRenderer($0, settings: settings) }
        overlay = job.overlay.map { SceneRenderer($0, settings: settings) }
        effects = Future {
            let loader = EffectLoader(
                resources: job.resources, limit: settings.limit, warn: settings.warn, frameRate: job.moment.frameRate,
                deadline: settings.deadline)
            return try EffectRenderer(job.effects, backend: settings.backend, loader: loader, limit: settings.limit)
        }
    }

    /// Throws if an effect or the device is at fault.
    package func waitUntilReady() throws { _ = try renderer }

    /// Draws the scene or decodes and resizes, applies the effects, the overlay and the background, encodes and writes.
    package func run(_ transfer: Transfer, progress: @escaping ProgressHandler = { _ in }) throws {
        do {
            try OutputFile.checkFolder(of: transfer.output)
            // Each stage hands its picture to the next and keeps no copy, which is what bounds a still's peak memory.
            var format = transfer.format
            let source = try open(transfer, format: &format)
            let encoder = try PictureEncoder(format: format ?? .png, quality: job.quality)
            if job.duration != nil || source.clip != nil && (encoder.format.canMove || transfer.frames != nil) {
                return try AnimationRun(self, of: source, for: transfer).write(with: encoder, progress: progress)
            }
            guard !encoder.format.isVideo else { throw encoder.format.needForDuration }
            let leftovers = try transfer.frames.map { try LeftoverFiles(of: $0, mayRemove: settings.overwrites) { 1 } }
            let picture = try still(of: consume source, for: transfer, as: encoder.format)
            defer { settings.finished(.encode) }
            let file = try encoder.encode((consume picture).over(job.background), deadline: settings.deadline)
            try settings.deadline.check()
            try leftovers?.checkThatNoneIsRead()
            try OutputFile.write(file, to: transfer.output, deferringTo: transfer.batch)
            try leftovers?.remove()
        } catch {
            // A mistake in the job itself is reported before one in a picture.
            try waitUntilReady()
            throw error.attributed(to: transfer.input?.nameAsInput ?? transfer.output.nameAsOutput)
        }
    }

    /// Runs the transfers on every core. `finished` hears how each one went, since one picture's failure does not
    /// stop the others. An error that would meet them all is thrown.
    package func run(_ transfers: [Transfer], finished: @Sendable (Transfer, (any Error)?) -> Void) throws {
        try Parallel.tryShare(transfers.count) { tickets in
            while let index = tickets.next() {
                do {
                    try run(transfers[index])
                    finished(transfers[index], nil)
                } catch {
                    try waitUntilReady()
                    try settings.deadline.check()
                    finished(transfers[index], error)
                }
            }
        }
    }

    /// That of the result, for an input of this size.
    func size(forInput size: PixelSize, as format: PictureFormat?) throws -> PixelSize {
        let size = job.size?.resolved(for: size) ?? size
        try settings.limit.check(size)
        try format?.check(size)
        try settings.deadline.check()
        return size
    }

    private func open(_ transfer: Transfer, format: inout PictureFormat?) throws -> Source {
        if let scene { return .scene(scene) }
        defer { settings.finished(.decode) }
        guard let input = transfer.input else {
            guard let size = job.size?.complete else {
                throw CausticError(.usage, "with no input, the size needs both a width and a height")
            }
            try format?.check(size)
            return .still(.clear(size))
        }
        var decoder = PictureDecoder(limit: settings.limit, warn: settings.warn)
        decoder.resizing = job.size.map { ($0, job.fit) }
        let (footage, inputFormat) = try decoder.open(
            input, frameRate: job.moment.frameRate, deadline: settings.deadline)
        format = format == .png && inputFormat == .apng && transfer.keepsAnimatedPNG ? .apng : format ?? inputFormat
        switch consume footage {
        case .clip(let clip): return .clip(clip, size: try size(forInput: clip.size, as: format))
        case .still(let picture):
            let size = try size(forInput: picture.size, as: format)
            return .still(.picture(try (consume picture).resized(to: size, fit: job.fit)))
        }
    }

    private func still(of source: consuming Source, for transfer: Transfer, as format: PictureFormat) throws -> Bitmap {
        func frame(of moving: Source) throws -> Bitmap { try AnimationRun(self, of: moving, for: transfer).still() }
        // A case that bound the whole source would keep a still's input alive through every effect.
        switch consume source {
        case .still(let backdrop): return try cover(shade(consume backdrop), for: transfer)
        case .clip(let clip, let size): return try frame(of: .clip(clip, size: size))
        case .scene(let scene) where try job.moment.frame != 0 && !job.effects.isEmpty && renderer.feedsBack:
            return try frame(of: .scene(scene))
        case .scene(let scene):
            let picture = try scene.play(with: transfer.data, canvas: job.size) { [job] in try $0.bitmap(at: job.moment)
            }
            settings.finished(.scene)
            try format.check(picture.size)
            return try shade(.picture(consume picture))
        }
    }

    private func shade(_ backdrop: consuming Backdrop) throws -> Bitmap {
        defer { settings.finished(.effects) }
        return try renderer.render(consume backdrop, at: job.moment, deadline: settings.deadline)
    }

    private func cover(_ picture: consuming Bitmap, for transfer: Transfer) throws -> Bitmap {
        guard let overlay else { return picture }
        defer { settings.finished(.scene) }
        let (size, handed) = (picture.size, Handover(consume picture))
        return try overlay.play(with: transfer.data, covering: size) { [job] playback in
            try playback.bitmap(at: job.moment, over: handed.take())
        }
    }
}

/// What a job's effects are applied to.
enum Source: Sendable {
    case still(Backdrop)
    /// Each frame is resized.
    case clip(any Clip, size: PixelSize)
    case scene(SceneRenderer)

    var clip: (any Clip)? { if case .clip(let clip, _) = self { clip } else { nil } }
}
