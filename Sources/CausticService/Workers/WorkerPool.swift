import CausticSupport
import Foundation

/// Keeps workers alive, and hands them work in the order in which it comes.
final class WorkerPool: Renderer {
    private final class Errand: Sendable {
        let work: Work
        let created = ContinuousClock.now
        let isCancelled = Locked(false)
        let progress = Locked(0.0)
        let outcome = Monitor<Result<Rendered, any Error>?>(nil)

        init(_ work: Work) { self.work = work }
    }

    private static let secondsWorthStopping = 2.0
    private static let secondsBetweenHeartbeats = 0.1

    private let settings: ServiceSettings
    private let scratch: Scratch
    private let assets: any FileCollection
    private let line = Monitor<[Errand]>([])
    private let workers = Monitor((ready: 0, hasEverStarted: false))
    private let devicesByWorker = Locked<[Int: WorkerDevice]>([:])

    var readyCount: Int { workers.value.ready }
    var devices: [WorkerDevice] { devicesByWorker.withLock { Array($0.values) } }
    var waitingCount: Int { line.value.count }

    init(_ settings: ServiceSettings, scratch: Scratch, assets: any FileCollection) {
        (self.settings, self.scratch, self.assets) = (settings, scratch, assets)
    }

    /// `failed` hears if the first workers cannot draw, which no restart would mend.
    func start(count: Int, failed: @escaping @Sendable (any Error) -> Void) throws {
        for number in 0..<count { try onNewThread { self.supervise(worker: number, failed: failed) } }
    }

    /// False if no worker is ready within a second.
    func awaitReadiness() -> Bool { workers.wait(by: Deadline(seconds: 1), until: { $0.ready > 0 }) }

    func render(_ work: Work, isAbandoned: () -> Bool) throws -> Rendered {
        try tolerateCrashes {
            let (errand, patience) = (Errand(work), Deadline(seconds: work.limits.seconds))
            return try outcome(of: errand) {
                // Stopping a render costs a worker, so a short one is left to finish.
                if isAbandoned(), errand.created.secondsAgo > Self.secondsWorthStopping || withdraw(errand) {
                    throw Problem.abandoned
                }
                if patience.secondsLeft == 0, withdraw(errand) { throw Problem(noWorkerWithin: work.limits.seconds) }
            }
        }
    }

    /// `heartbeat` hears its progress, and an error from there stops it.
    func render(queued work: Work, heartbeat: (Double) throws -> Void) throws -> Rendered {
        try tolerateCrashes {
            let errand = Errand(work)
            return try outcome(of: errand) { try heartbeat(errand.progress.withLock { $0 }) }
        }
    }

    private func tolerateCrashes(_ attempt: () throws -> Rendered) throws -> Rendered {
        var ending = ""
        for _ in 0..<ServiceLimits.crashes {
            do { return try attempt() } catch WorkerLoss.crash(let how) { ending = how }
        }
        throw Problem(crashesEndingWith: "ended with \(ending)")
    }

    private func outcome(of errand: Errand, heartbeat: () throws -> Void) throws -> Rendered {
        line.change { $0.append(errand) }
        defer { if errand.outcome.value == nil, !withdraw(errand) { errand.isCancelled.withLock { $0 = true } } }
        while true {
            switch errand.outcome.wait(by: Deadline(seconds: Self.secondsBetweenHeartbeats), for: { $0 }) {
            case nil: try heartbeat()
            case .failure(WorkerLoss.timeout):
                throw Problem(
                    422, "the job timed out after the limit of \(errand.work.limits.seconds.compactDescription) s")
            case .failure(WorkerLoss.memory):
                throw Problem(422, "the job is past the limit of \(settings.workerMemory >> 20) MB of memory")
            case .failure(WorkerLoss.missingFiles(let error)): throw error
            case let outcome?: return try outcome.get()
            }
        }
    }

    /// False if a worker has it.
    private func withdraw(_ errand: Errand) -> Bool {
        line.change { line in line.firstIndex { $0 === errand }.map { line.remove(at: $0) } != nil }
    }

    private func supervise(worker number: Int, failed: (any Error) -> Void) {
        var pause = 0.05
        while true {
            do {
                let worker = try WorkerProcess(settings, number: number, scratch: scratch)
                noteDevice(of: worker)
                workers.change { $0 = ($0.ready + 1, true) }
                let loss = serve(with: worker)
                workers.change { $0.ready -= 1 }
                devicesByWorker.withLock { $0[worker.id] = nil }
                Metric.restarts.add(1, ["reason": loss.reason])
                Log.warning("replacing a worker", ["worker": JSON(worker.id), "reason": .string("\(loss)")])
                pause = 0.05
                continue
            } catch let problem as Problem where !workers.value.hasEverStarted {
                return failed(CausticError(.failure, "a worker cannot draw: \(problem)"))
            } catch WorkerLoss.memory where !workers.value.hasEverStarted {
                return failed(CausticError(.usage, "a worker cannot start within --worker-memory"))
            } catch {
                Log.error("a worker did not start", error)
            }
            Thread.sleep(forTimeInterval: pause)
            pause = min(2 * pause, 5)
        }
    }

    /// It is logged unless another worker has the same.
    private func noteDevice(of worker: WorkerProcess) {
        guard let device = worker.device else { return }
        devicesByWorker.withLock { devices in
            if !devices.values.contains(device) { device.log() }
            devices[worker.id] = device
        }
    }

    private func serve(with worker: WorkerProcess) -> WorkerLoss {
        while true {
            if let errand = line.wait(by: Deadline(seconds: 0.2), for: { $0.isEmpty ? nil : $0.removeFirst() }) {
                let outcome = Result { try run(errand, on: worker) }
                errand.outcome.change { $0 = outcome }
                if case .failure(let loss as WorkerLoss) = outcome { return loss }
            }
            do { try worker.checkIdle() } catch { return error }
        }
    }

    private func run(_ errand: Errand, on worker: WorkerProcess) throws -> Rendered {
        let waited = errand.created.secondsAgo
        var rendered = try worker.run(Assignment(order: errand.work.order, limits: errand.work.limits)) {
            errand.isCancelled.withLock { $0 }
        } progressed: { share in
            errand.progress.withLock { $0 = share }
        } shelf: { name in
            switch name {
            case .job: errand.work.parts
            case .templates: errand.work.templates ?? [:] as [String: LocalFile]
            case .assets: errand.work.assets ?? assets
            }
        }
        rendered.report.secondsByStage["wait"] = waited
        rendered.report.addToMetrics()
        return rendered
    }
}
