import Caustic

/// Shows on a terminal how far some work has come, how fast, and how long the rest will take.
final class ProgressBar: Sendable {
    private static let width = 24

    private let noun: String
    private let start = ContinuousClock.now
    private let changes = Throttle(seconds: 0.1, isDueAtOnce: true)

    /// The noun is plural.
    init(counting noun: String) { self.noun = noun }

    deinit { Console.setStatus("") }

    /// The share is nil where the whole is not known.
    func show(_ done: Int, share: Double?) {
        guard changes.admits() || share == 1 else { return }
        let seconds = start.secondsAgo
        let count = "\(done) \(noun), \(((Double(done) / seconds * 10).rounded() / 10).compactDescription) a second"
        guard let share, share > 0 else { return Console.setStatus(count) }
        let filled = Int(share * Double(Self.width))
        let bar = String(repeating: "#", count: filled) + String(repeating: "-", count: Self.width - filled)
        Console.setStatus(
            "[\(bar)] \(Int(share * 100))%  \(count), \(Int((seconds / share - seconds).rounded(.up))) s left")
    }
}
