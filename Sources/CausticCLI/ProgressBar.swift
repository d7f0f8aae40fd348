import Caustic

/// Shows on a terminal how far some work has come, how fast, and how long the rest will take.
final class ProgressBar: Sendable {
    private static let width = 24
    private static let secondsBetweenChanges = 0.1

    private let noun: String
    private let start = ContinuousClock.now
    private let nextChange = Locked(Deadline(seconds: 0))

    /// The noun is plural.
    init(counting noun: String) { self.noun = noun }

    deinit { Console.setStatus("") }

    /// The share is nil where the whole is not known.
    func show(_ done: Int, share: Double?) {
        nextChange.withLock { next in
            guard next.secondsLeft == 0 || share == 1 else { return }
            next = Deadline(seconds: Self.secondsBetweenChanges)
            let seconds = start.duration(to: .now) / .seconds(1)
            let count = "\(done) \(noun), \(((Double(done) / seconds * 10).rounded() / 10).compactDescription) a second"
            guard let share, share > 0 else { return Console.setStatus(count) }
            let filled = Int(share * Double(Self.width))
            let bar = String(repeating: "#", count: filled) + String(repeating: "-", count: Self.width - filled)
            Console.setStatus(
                "[\(bar)] \(Int(share * 100))%  \(count), \(Int((seconds / share - seconds).rounded(.up))) s left")
        }
    }
}
