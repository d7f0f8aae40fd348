import CausticEffects
import CausticSupport

/// Turns a choice into back ends, for one job or one renderer. Its copies share what it has opened and learnt.
package struct BackendPolicy: BackendProviding {
    package typealias Opener = @Sendable (_ warn: WarningHandler) throws -> [any Backend]

    private struct State {
        var opened: [any Backend] = []
        var lossCount = 0
    }

    /// To open an NVIDIA H100, make a pipeline and close it again.
    private static let secondsToStartGPU = 0.25
    /// As `ConfiguredEffect.typicalWork` counts them, on one core of a server. It is right to a factor of about five.
    private static let operationsPerSecond = 6e10
    /// A shader that resets the device would do so for every picture.
    private static let mostLosses = 3

    package var warn: WarningHandler = { _ in }

    /// How many pictures the process will shade. Where that is infinite, a GPU is always worth starting.
    private var pictureCount = Double.infinity
    private let open: Opener
    private let isAutomatic: Bool
    private var state = Locked(State())

    package init(_ choice: BackendChoice) {
        self.init(isAutomatic: choice.kind == .auto) { try Backends.backends(for: choice, warn: $0) }
    }

    /// An automatic policy may use the processor in place of what it opens.
    package init(isAutomatic: Bool, open: @escaping Opener) {
        self.isAutomatic = isAutomatic
        self.open = open
    }

    /// For a process that ends after one picture, and so may not gain from starting a GPU.
    package func forOnePicture() -> BackendPolicy {
        var policy = self
        policy.pictureCount = 1
        return policy
    }

    /// For so many times as many pictures.
    package func repeated(_ times: Double) -> BackendPolicy {
        var policy = self
        policy.pictureCount *= max(times, 1)
        return policy
    }

    /// The choice rests on an estimate and not on a clock, so that a job gives the same pixels each time it is run.
    package func backends(forWork operations: Double) throws -> [any Backend] {
        let seconds = operations * pictureCount / Self.operationsPerSecond / Double(Parallel.coreCount)
        let isSmall = pictureCount.isFinite && seconds < Self.secondsToStartGPU
        return try state.withLock { state in
            if state.opened.contains(where: \.isLost) {
                state.opened = []
                state.lossCount += 1
            }
            if isAutomatic, isSmall || state.lossCount >= Self.mostLosses { return [Backends.cpu] }
            if state.opened.isEmpty { state.opened = try open(warn) }
            return state.opened
        }
    }

    package func fallback(after error: any Error) -> (any BackendProviding)? {
        guard isAutomatic, let fault = error as? CausticError, fault.isDeviceFault else { return nil }
        warn("shaders run again on the processor, since the GPU failed: \(fault)")
        return BackendPolicy(.cpu)
    }
}
