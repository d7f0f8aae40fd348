import CausticSupport

/// What a shader that counts its loops reads and writes, laid out as `LoopCounter` has it.
struct LoopStatus: BitwiseCopyable {
    /// A GPU takes about a fifth of a second for this much work in one pixel.
    static let workLimit: Int32 = 1 << 24

    var fuel = Self.workLimit
    var wasStoppedByDriver: Int32 = 0

    /// Nil if every loop ran to its end.
    var exceededLimit: String? {
        if wasStoppedByDriver != 0 { return "65535 iterations" }
        return fuel == 0 ? "\(Self.workLimit) operations" : nil
    }
}

/// Whether the loops in one band of a pass ran to their ends, which is known only once the band has run.
final class LoopCheck: Hashable, Sendable {
    private enum State {
        case pending, passed
        case failed(CausticError)
    }

    private let state = Locked(State.pending)
    private let passName: String
    private let deviceName: String

    init(ofPass passName: String, on deviceName: String) {
        self.passName = passName
        self.deviceName = deviceName
    }

    func finish(with status: LoopStatus) {
        guard let limit = status.exceededLimit else { return state.withLock { $0 = .passed } }
        let cause = CausticError.endlessLoop(limit: "\(limit) on \(deviceName)")
        state.withLock { $0 = .failed(.device(cause.message, kind: cause.kind, at: passName)) }
    }

    /// Throws if it has failed.
    func isPending() throws -> Bool {
        switch state.withLock({ $0 }) {
        case .pending: true
        case .passed: false
        case .failed(let error): throw error
        }
    }

    static func == (first: LoopCheck, second: LoopCheck) -> Bool { first === second }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
