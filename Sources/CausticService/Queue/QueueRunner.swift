/// Takes queued jobs to the workers, a few at a time, and records how they end.
final class QueueRunner: Sendable {
    /// The job has been cancelled, or handed to another runner.
    private struct LostLease: Error {}

    private static let secondsBetweenLooks = 0.25

    private let jobs: Jobs
    private let pool: WorkerPool
    private let timeout: Double
    private let activity = Monitor((running: 0, isStopping: false))

    init(_ jobs: Jobs, pool: WorkerPool, timeout: Double) {
        (self.jobs, self.pool, self.timeout) = (jobs, pool, timeout)
    }

    func start(count: Int) {
        for _ in 0..<count { onNewThread(takeJobs) }
    }

    func stopTaking() { activity.change { $0.isStopping = true } }

    /// A job that is still running afterwards is started again by the next daemon.
    func drain(by deadline: Deadline) { activity.wait(by: deadline) { $0.running == 0 ? () : nil } }

    @Sendable private func takeJobs() {
        while !activity.value.isStopping {
            do {
                // Jobs wait while the results of others fill the store.
                guard jobs.store.room >= 0 || !jobs.hasFinishedJobs else {
                    Thread.sleep(forTimeInterval: 1)
                    continue
                }
                guard let delivery = try jobs.queue.next(within: 1) else { continue }
                var isDone = false
                activity.change { $0.running += 1 }
                defer {
                    delivery.end(isDone: isDone)
                    activity.change { $0.running -= 1 }
                }
                guard !activity.value.isStopping else { return }
                try run(delivery)
                isDone = true
            } catch {
                Log.error("the queue is held up", error)
                Thread.sleep(forTimeInterval: 1)
            }
        }
    }

    /// Throws if the job is not at fault, and should be tried again.
    private func run(_ delivery: any Delivery) throws {
        let (lease, start) = (String.randomIdentifier(), ContinuousClock.now)
        let started = try jobs.change(delivery.id) { if $0?.state.isFinished == false { $0?.start(under: lease) } }
        guard let job = started?.new, job.lease == lease else { return }

        var outcome = job
        do {
            let rendered = try render(job, delivery)
            let key = job.newKey()
            try jobs.store.put(rendered.file, at: key)
            (outcome.result, outcome.warnings) = (key, rendered.report.warnings)
            outcome.finish(as: .succeeded)
        } catch is LostLease {
            return
        } catch let error where ![500, 503].contains(Problem(error).status) {
            outcome.error = Problem(error).detail
            outcome.finish(as: .failed)
        }
        guard try jobs.change(job.id, { if $0?.lease == lease { $0 = outcome } })?.new == outcome else {
            return jobs.discard(outcome.files)
        }
        Metric.finishedJobs.add(1, ["state": outcome.state.rawValue])
        Log.info(
            "job finished",
            [
                "job": .string(job.id), "state": .string(outcome.state.rawValue), "error": JSON(outcome.error),
                "seconds": .number(start.secondsSince),
            ])
    }

    private func render(_ job: JobRecord, _ delivery: any Delivery) throws -> Rendered {
        guard job.deliveries <= ServiceLimits.deliveries else {
            throw Problem(422, "the job was interrupted \(ServiceLimits.deliveries) times, which is the limit")
        }
        guard let (order, parts) = try jobs.work(for: job) else {
            throw Problem(422, "the job's files are missing from the store")
        }
        var nextLook = Deadline(seconds: Self.secondsBetweenLooks)
        return try pool.render(order, parts: parts, timeout: timeout) { share in
            guard nextLook.secondsLeft == 0 else { return }
            nextLook = Deadline(seconds: Self.secondsBetweenLooks)
            delivery.keepAlive()
            // Only a finished job has come all the way.
            let progress = min((share * 100).rounded(.down) / 100, 0.99)
            // While the queue is away, the work goes on.
            let current = Result {
                try jobs.change(job.id) { if $0?.lease == job.lease { $0?.progress = progress } }?.new
            }
            if case .success(let current) = current, current?.lease != job.lease {
                throw LostLease()
            }
        }
    }
}
