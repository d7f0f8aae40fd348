import CausticSupport
import Foundation

/// Takes queued jobs to the workers, a few at a time, and records how they end.
struct QueueRunner: Sendable {
    /// The job has been cancelled, or handed to another runner.
    private struct LostLease: Error {}

    private static let secondsBetweenLooks = 0.25
    /// After this another machine gets the job, in case the fault is this one's.
    private static let secondsToOutwait = 60.0

    let jobs: Jobs
    let pool: WorkerPool
    let turns: Turns
    let limits: RenderLimits
    /// How often a job may be started, if whatever runs it keeps going away.
    let deliveries: Int
    let fitness: Fitness

    func start(count: Int) throws {
        for _ in 0..<count { try onNewThread(takeJobs) }
    }

    @Sendable private func takeJobs() {
        while turns.awaitRoom(for: .job) {
            do {
                // Jobs wait while the results of others fill the store.
                guard jobs.store.room >= 0 || !jobs.hasFinishedJobs else {
                    Thread.sleep(forTimeInterval: 1)
                    continue
                }
                try fitness.check()
                guard pool.awaitReadiness(), let delivery = try jobs.queue.next(within: 1) else { continue }
                guard turns.begin(.job) else { return delivery.end(.again) }
                var ending = DeliveryEnding.again
                defer {
                    delivery.end(ending)
                    turns.end(.job)
                }
                ending = try run(delivery.id)
            } catch {
                Log.error("the queue is held up", error, atMostEvery: 10)
                fitness.doubt()
                Thread.sleep(forTimeInterval: 0.5)
            }
        }
    }

    /// Throws if the job is not at fault, and should be tried again.
    private func run(_ id: String) throws -> DeliveryEnding {
        let (lease, start) = (String.randomIdentifier(), ContinuousClock.now)
        let started = try outwaitingOutages {
            try jobs.change(id) { if $0?.state.isFinished == false, $0?.lease != lease { $0?.start(under: lease) } }
        }
        guard let (old, job) = started, let job, job.lease == lease, let key = job.resultOfRun else { return .done }

        var outcome = job
        do {
            outcome.result = try outwaitingOutages { try jobs.forgottenResult(of: old) }
            if outcome.result == nil {
                let rendered = try render(job)
                try outwaitingOutages { try jobs.store.put(rendered.file, at: key) }
                (outcome.result, outcome.warnings) = (key, rendered.report.warnings)
            }
            outcome.finish(as: .succeeded)
        } catch is LostLease {
            return DeliveryEnding(afterLosing: try jobs.queue.job(id))
        } catch let error where Problem(error).isOutage {
            try jobs.change(id) { if $0?.lease == lease { $0?.handBack() } }
            throw error
        } catch let error where !Problem(error).isInternal {
            outcome.error = Problem(error).detail
            outcome.finish(as: .failed)
        }
        let recorded = try outwaitingOutages { try jobs.change(id) { if $0?.lease == lease { $0 = outcome } }?.new }
        guard recorded == outcome else {
            jobs.store.discard([key])
            return DeliveryEnding(afterLosing: recorded)
        }
        Metric.finishedJobs.add(1, ["state": outcome.state.rawValue])
        Log.info(
            "job finished",
            [
                "job": .string(id), "state": .string(outcome.state.rawValue), "error": JSON(outcome.error),
                "seconds": .number(start.secondsAgo),
            ])
        return .done
    }

    private func render(_ job: JobRecord) throws -> Rendered {
        guard job.deliveries <= deliveries else {
            throw Problem(422, "the job was interrupted \(deliveries) times, which is the limit")
        }
        let work = try outwaitingOutages { try jobs.depot.unpack(job.parcel ?? Parcel(), within: limits) }
        var nextLook = Deadline(seconds: Self.secondsBetweenLooks)
        return try pool.render(queued: work) { share in
            if turns.isOverdue { throw Problem.stopping }
            guard nextLook.secondsLeft == 0 else { return }
            defer { nextLook = Deadline(seconds: Self.secondsBetweenLooks) }
            // Only a finished job has come all the way.
            let progress = min((share * 100).rounded(.down) / 100, 0.99)
            // While the queue is away, the work goes on.
            let current = Result {
                try jobs.change(job.id) { if $0?.lease == job.lease { $0?.progress = progress } }?.new
            }
            if case .success(let current) = current, current?.lease != job.lease { throw LostLease() }
        }
    }

    /// The step must do no harm if it is repeated, since one that seems to fail may have been taken.
    private func outwaitingOutages<Result>(_ step: () throws -> Result) throws -> Result {
        let patience = Deadline(seconds: Self.secondsToOutwait)
        while true {
            do { return try step() } catch let problem as Problem
                where problem.isOutage && patience.secondsLeft != 0 && !turns.isOverdue
            {
                Log.error("a job is held up", problem, atMostEvery: 10)
                Thread.sleep(forTimeInterval: 0.25)
            }
        }
    }
}

extension DeliveryEnding {
    /// For a runner whose lease the record no longer names. A job may have been removed, and queued again under its key.
    fileprivate init(afterLosing job: JobRecord?) {
        switch job?.state {
        case .running: self = .superseded
        case .queued: self = .again
        default: self = .done
        }
    }
}
