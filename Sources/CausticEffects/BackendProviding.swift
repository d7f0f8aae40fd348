/// Decides where effects run, and where they run again after a device has failed.
package protocol BackendProviding: Sendable {
    /// From the most preferred, for pictures that each take about so many operations. There is at least one.
    func backends(forWork operations: Double) throws -> [any Backend]
    /// What takes over the work that ended in this error. Nil if the error stands.
    func fallback(after error: any Error) -> (any BackendProviding)?
}
