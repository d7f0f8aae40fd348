import Caustic

/// Runs one job on any number of pictures, with one device and one compilation for all.
package final class JobRunner: Sendable {
    private let job: Job
    private let settings: JobSettings
    private let renderer: Future<EffectRenderer>

    /// Starts the device and the compiler, which then work while the first picture is decoded.
    package init(_ job: Job, settings: JobSettings) throws {
        if let size = job.size?.complete { try settings.limit.check(size) }
        self.job = job
        self.settings = settings
        renderer = Future {
            try EffectRenderer(job.effects, backend: settings.backend, limit: settings.limit, warn: settings.warn)
        }
    }

    /// Throws if an effect or the device is at fault.
    package func waitUntilReady() throws {
        _ = try renderer.value(by: settings.deadline)
    }

    /// Decodes, resizes, applies the effects and the background, encodes and writes.
    package func run(_ transfer: Transfer) throws {
        do {
            try OutputFile.checkFolder(of: transfer.output)
            // Each stage hands its picture to the next and keeps no copy, which is what bounds peak memory.
            var format = transfer.format
            let picture = try render(load(transfer, format: &format))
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
    package func run(_ transfers: [Transfer], finished: @Sendable ((any Error)?) -> Void) throws {
        try Parallel.tryShare(transfers.count) { tickets in
            while let index = tickets.next() {
                do {
                    try run(transfers[index])
                    finished(nil)
                } catch {
                    try waitUntilReady()
                    try settings.deadline.check()
                    finished(error)
                }
            }
        }
    }

    private func load(_ transfer: Transfer, format: inout PictureFormat?) throws -> Backdrop {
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

    private func render(_ backdrop: consuming Backdrop) throws -> Bitmap {
        try renderer.value(by: settings.deadline).render(consume backdrop, at: job.time, deadline: settings.deadline)
    }
}
