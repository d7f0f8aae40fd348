import CausticSupport

/// Shares one machine's workers between queued jobs and the cluster's requests. Requests come first, and one worker is
/// kept for them.
final class Turns: Sendable {
    enum Kind {
        case job, request
    }

    private struct State {
        var running: [Kind: Int] = [:]
        var areRequestsWaiting = false
        var stopped: Set<Kind> = []
        var isOverdue = false

        subscript(kind: Kind) -> Int { running[kind] ?? 0 }
    }

    private static let secondsToHandBack = 2.0

    private let workers: Int
    private let state = Monitor(State())

    /// The grace period is over, and what still runs should be handed back.
    var isOverdue: Bool { state.value.isOverdue }

    init(workers: Int) { self.workers = workers }

    /// False once the service is stopping.
    func awaitRoom(for kind: Kind) -> Bool {
        state.wait { state in
            let hasRoom =
                kind == .request
                ? state[.job] + state[.request] < workers
                : state[.job] + max(state[.request], 1) < workers && !state.areRequestsWaiting
            return state.stopped.contains(kind) ? false : hasRoom ? true : nil
        }
    }

    func note(areRequestsWaiting: Bool) { state.change { $0.areRequestsWaiting = areRequestsWaiting } }

    /// False once the service is stopping.
    func begin(_ kind: Kind) -> Bool {
        state.change { state in
            guard !state.stopped.contains(kind) else { return false }
            state.running[kind, default: 0] += 1
            return true
        }
    }

    func end(_ kind: Kind) { state.change { $0.running[kind, default: 0] -= 1 } }

    func stopTaking(_ kind: Kind) { state.change { $0.stopped.insert(kind) } }

    func drain(by grace: Deadline) {
        func awaitEnd(by deadline: Deadline) { state.wait(by: deadline, until: { $0[.job] + $0[.request] == 0 }) }
        awaitEnd(by: grace)
        state.change { $0.isOverdue = true }
        awaitEnd(by: Deadline(seconds: Self.secondsToHandBack))
    }
}
