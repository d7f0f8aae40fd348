import Caustic

/// Shows on a terminal how many of a known number of things are done.
final class ProgressBar: Sendable {
    private static let width = 24

    private let total: Int
    private let done = Locked(0)
    private let start = ContinuousClock.now

    init(total: Int) {
        self.total = total
        show(0)
    }

    func advance() {
        done.withLock { done in
            done += 1
            show(done)
        }
    }

    func remove() { Console.setStatus("") }

    private func show(_ done: Int) {
        let filled = done * Self.width / total
        var line =
            "[\(String(repeating: "#", count: filled))\(String(repeating: "-", count: Self.width - filled))] \(done)/\(total)"
        if done > 0 {
            let rate = Double(done) / (start.duration(to: .now) / .seconds(1))
            line +=
                "  \(((rate * 10).rounded() / 10).compactDescription) a second, \(Int((Double(total - done) / rate).rounded(.up))) s left"
        }
        Console.setStatus(line)
    }
}
