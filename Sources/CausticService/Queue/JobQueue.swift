import Foundation

/// Keeps jobs' records, and hands out those that are not finished. What a call changes is safe from a crash once it
/// returns. Any number of threads may use it at once.
protocol JobQueue: Sendable {
    /// Throws if it is away.
    func check() throws
    /// Tells it from every other queue.
    func identity() throws -> String
    /// Gives the record that has the id, which is an earlier one if the id is taken. Only one that comes of a client's
    /// key may repeat.
    func add(_ job: JobRecord, mayRepeat: Bool) throws -> JobRecord
    /// The record of a job that a client has sent again, and is about to be told is safe.
    func repeated(_ id: String) throws -> JobRecord?
    func job(_ id: String) throws -> JobRecord?
    /// As one step, for which `change` may be tried several times. Its nil removes the job. Nil if there is no such
    /// job.
    func update(_ id: String, _ change: (JobRecord) -> JobRecord?) throws -> (old: JobRecord, new: JobRecord?)?
    /// From the newest.
    func jobs(in state: JobState?, after position: JobRecord.Position?, limit: Int) throws -> [JobRecord]
    func jobs(finishedBefore date: Date, limit: Int) throws -> [JobRecord]
    func count(in state: JobState) throws -> Int
    /// The oldest that nobody has. Nil if none comes in time.
    func next(within seconds: Double) throws -> (any Delivery)?
    /// Sees to it that the unfinished jobs from before this time will be handed out.
    func mend(jobsFrom date: Date) throws
}

/// A job that one runner has for now.
protocol Delivery {
    var id: String { get }

    func end(_ ending: DeliveryEnding)
}

enum DeliveryEnding {
    case done, again
    /// Again, in about a second.
    case shortly
    /// Another runner has it now, and will end it.
    case superseded
}
