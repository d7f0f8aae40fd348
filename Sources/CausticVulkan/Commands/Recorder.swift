import CausticSupport

/// Lets one thread at a time record commands. All threads' commands run in the order in which they were recorded, and
/// gather in one batch until a result is wanted or the batch is long enough.
final class Recorder: Sendable {
    struct Queues {
        let main: CommandQueue
        let transfer: CommandQueue?

        var all: [CommandQueue] { [main, transfer].compactMap(\.self) }
    }

    /// Desktop drivers reset the device after about half a second, which leaves room for a poor estimate.
    static let secondsPerSubmission = 0.025

    /// Nil while a thread has them.
    private let queues: Monitor<Queues?>

    init(in context: Context) throws {
        let main = try CommandQueue(family: context.device.mainFamily, in: context)
        let transferFamily = context.traits.usesTransferQueue ? context.queueFamilies.last : nil
        queues = Monitor(
            Queues(main: main, transfer: try transferFamily.map { try CommandQueue(family: $0, in: context) }))
    }

    func withQueues<Result>(by deadline: Deadline, _ body: (Queues) throws -> Result) throws -> Result {
        try deadline.check()
        guard let taken = queues.wait(by: deadline, for: { $0.take() }) else { throw deadline.error }
        defer { queues.change { $0 = taken } }
        return try body(taken)
    }

    /// Adds commands to the main queue's batch.
    func record<Result>(by deadline: Deadline, _ body: (Batch) throws -> Result) throws -> Result {
        try withQueues(by: deadline) { queues in
            let batch = try queues.main.batch(by: deadline)
            let result = try body(batch)
            // The next commands may take half the time themselves.
            if batch.isFull || batch.expectedSeconds >= Self.secondsPerSubmission / 2 { try queues.main.submit() }
            return result
        }
    }

    /// Waits until the device has reached a point, and lets go of what it then no longer uses.
    func wait(for point: Timeline.Point, by deadline: Deadline) throws {
        try point.wait(by: deadline)
        try withQueues(by: deadline) { queues in
            for queue in queues.all { try queue.retireFinished() }
        }
    }

    /// The same for all that has been recorded.
    func drain(by deadline: Deadline) throws {
        let ends = try withQueues(by: deadline) { queues in
            try queues.main.submit()
            return queues.all.map(\.end)
        }
        for end in ends { try wait(for: end, by: deadline) }
    }
}
