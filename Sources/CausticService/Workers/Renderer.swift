/// What a worker has made.
struct Rendered: Sendable {
    let file: LocalFile
    var report: WorkReport
    let usedAssets: Bool
}

/// Has work done for a client that waits. Its time in line and its time with a worker are each limited.
protocol Renderer: Sendable {
    /// How many are in line for a worker.
    var waitingCount: Int { get }

    func render(_ work: Work, isAbandoned: () -> Bool) throws -> Rendered
}
