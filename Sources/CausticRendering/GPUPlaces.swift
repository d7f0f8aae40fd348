/// Shares a machine's GPUs among the worker processes of a service.
package struct GPUPlaces {
    /// For the driver's own state, and a chain of effects on the 4K frames that are under way at once.
    private static let bytesPerWorker = 1 << 30

    private let counts: [Int]

    /// In bytes, from the most preferred GPU.
    package init(memorySizes: [Int]) { counts = memorySizes.map { max($0 / Self.bytesPerWorker, 1) } }

    /// Workers are dealt to each GPU in turn, for as long as it has a place. Nil once all are taken.
    package func gpu(forWorker worker: Int) -> Int? {
        let turns = (0..<(counts.max() ?? 0)).lazy.flatMap { round in counts.indices.filter { counts[$0] > round } }
        return turns.dropFirst(worker).first
    }
}
