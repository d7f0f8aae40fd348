import Caustic
import CausticPainting

/// Runs one job on any number of pictures and clips, with one device and one compilation for all.
package final class JobRunner: Sendable {
    let job: Job
    package let settings: JobSettings
    let effects: Future<EffectRenderer>

    package var drawsScenes: Bool { job.scene != nil || job.overlay != nil }
    var renderer: EffectRenderer { get throws { try effects.value(by: settings.deadline) } }

    /// Checks the job for these transfers. Then it starts the device and the compiler, which work while the first picture
    /// is decoded.
    package init(_ job: Job, for transfers: [Transfer], settings given: JobSettings) throws {
        let settings = given.forJob(transferCount: transfers.count)
        let subject: Job.Subject = job.scene != nil ? .scene : transfers.first?.input != nil ? .input : .nothing
        for transfer in transfers {
            try job.validate(
                for: subject, format: transfer.mayStayAnimated ? nil : transfer.format,
                isNumbered: transfer.frames != nil)
        }
        try job.checkLimits(for: subject, pixels: settings.limit, animation: settings.animationLimit)
        job.idleOptions(writing: transfers.map(\.format)).forEach(settings.warn)
        self.job = job
        self.settings = settings
        effects = Future {
            let loader = EffectLoader(
                resources: job.resources, limit: settings.limit, warn: settings.warn, frameRate: job.moment.frameRate,
                deadline: settings.deadline)
            return try EffectRenderer(job.effects, backends: settings.backends, loader: loader, limit: settings.limit)
        }
    }

    /// Throws if an effect or the device is at fault.
    package func waitUntilReady() throws { _ = try renderer }

    /// Draws the scene or decodes and resizes, applies the effects, the overlay and the background, encodes and writes.
    package func run(_ transfer: Transfer, progress: @escaping ProgressHandler = { _ in }) throws {
        try run(transfer, overlapsStages: true, progress: progress)
    }

    /// Runs the transfers on every core. `finished` hears how each one went, since one picture's failure does not
    /// stop the others. An error that would meet them all is thrown.
    package func run(_ transfers: [Transfer], finished: @Sendable (Transfer, (any Error)?) -> Void) throws {
        try Parallel.tryShare(transfers.count) { tickets in
            while let index = tickets.next() {
                do {
                    // With a picture for each core, threads within one would only get in each other's way.
                    try run(transfers[index], overlapsStages: transfers.count < Parallel.coreCount) { _ in }
                    finished(transfers[index], nil)
                } catch {
                    try waitUntilReady()
                    try settings.deadline.check()
                    finished(transfers[index], error)
                }
            }
        }
    }

    private func run(_ transfer: Transfer, overlapsStages: Bool, progress: @escaping ProgressHandler) throws {
        do {
            try OutputFile.checkFolder(of: transfer.output)
            if let setup = job.scene, let kind = transfer.format.flatMap(Document.Kind.init) {
                try DocumentRun(runner: self, transfer: transfer, setup: setup, kind: kind).run(progress: progress)
            } else {
                try TransferRun(transfer, by: self, overlapsStages: overlapsStages).run(progress: progress)
            }
        } catch {
            // A mistake in the job itself is reported before one in a picture.
            try waitUntilReady()
            throw error.attributed(to: transfer.input?.nameAsInput ?? transfer.output.nameAsOutput)
        }
    }
}
