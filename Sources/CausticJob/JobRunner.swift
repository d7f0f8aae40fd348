import Caustic

/// Runs one job on any number of pictures, with one device and one compilation for all.
package final class JobRunner: Sendable {
    private let job: Job
    private let settings: JobSettings
    private let renderer: Future<EffectRenderer>
    private let scene, overlay: SceneRenderer?

    /// Starts the device and the compiler, which then work while the first picture is decoded.
    package init(_ job: Job, settings: JobSettings) throws {
        if job.scene == nil, let size = job.size?.complete { try settings.limit.check(size) }
        self.job = job
        self.settings = settings
        scene = job.scene.map { SceneRenderer($0, settings: settings) }
        overlay = job.overlay.map { SceneRenderer($0, settings: settings) }
        renderer = Future {
            let loader = EffectLoader(resources: job.resources, limit: settings.limit, warn: settings.warn)
            return try EffectRenderer(job.effects, backend: settings.backend, loader: loader, limit: settings.limit)
        }
    }

    /// Throws if an effect or the device is at fault.
    package func waitUntilReady() throws {
        _ = try renderer.value(by: settings.deadline)
    }

    /// Draws the scene or decodes and resizes, applies the effects, the overlay and the background, encodes and writes.
    package func run(_ transfer: Transfer) throws {
        do {
            try OutputFile.checkFolder(of: transfer.output)
            // Each stage hands its picture to the next and keeps no copy, which is what bounds peak memory.
            var format = transfer.format
            let picture = try cover(render(load(transfer, format: &format)), for: transfer)
            defer { settings.finished(.encode) }
            let encoder = try PictureEncoder(format: format ?? .png, quality: job.quality)
            let file = try encoder.encode((consume picture).over(job.background))
            try settings.deadline.check()
            try OutputFile.write(file, to: transfer.output)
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

    private func load(_ transfer: Transfer, format: inout PictureFormat?) throws -> Backdrop {
        defer { settings.finished(scene == nil ? .decode : .scene) }
        if let scene {
            let picture = try scene.bitmap(with: transfer.data, canvas: job.size, at: job.moment)
            try format?.check(picture.size)
            return .picture(picture)
        }
        guard let input = transfer.input else {
            guard let size = job.size?.complete else {
                throw CausticError(.usage, "with no input, the size needs both a width and a height")
            }
            try format?.check(size)
            return .clear(size)
        }
        let (picture, inputFormat) = try PictureDecoder(limit: settings.limit, warn: settings.warn).read(input)
        format = format ?? inputFormat

        let size = job.size?.resolved(for: picture.size) ?? picture.size
        try settings.limit.check(size)
        try format?.check(size)
        try settings.deadline.check()
        return .picture(try (consume picture).resized(to: size, fit: job.fit))
    }

    private func cover(_ picture: consuming Bitmap, for transfer: Transfer) throws -> Bitmap {
        guard let overlay else { return picture }
        defer { settings.finished(.scene) }
        return try overlay.bitmap(with: transfer.data, over: consume picture, at: job.moment)
    }

    private func render(_ backdrop: consuming Backdrop) throws -> Bitmap {
        defer { settings.finished(.effects) }
        return try renderer.value(by: settings.deadline).render(
            consume backdrop, at: job.moment, deadline: settings.deadline)
    }
}
