import CausticSupport
import Glibc

/// Decides when a pass is worth compiling, from the time that the interpreter is taking over it.
final class Tiering: Sendable {
    /// One piece of a frame.
    struct Work {
        let pixels: Int
        let framesLeft: Int
        let threads: Int
    }

    private enum State {
        case interpreting(seconds: Double, pixels: Int)
        /// For now, or for good if it has failed.
        case notCompiled
        case compiled(Code)
    }

    /// The share of its time that compiling takes off a step.
    private static let saving = 0.5
    /// Compiling has to promise back so many times its cost in the work that is known to be left,
    private static let marginAhead = 1.5
    /// or else in the work done so far, since a pass that has been used much is likely to be used again.
    private static let marginBehind = 4.0

    private let executable: Executable
    private let compiler: Compiler
    private let plan: CompilationPlan
    private let state: Locked<State>
    private let compilingAtOnce = Lock()

    init(_ executable: Executable, compiler: Compiler) {
        self.executable = executable
        self.compiler = compiler
        plan = CompilationPlan(executable.schedule)
        let isAutomatic = (try? compiler.policy.get()) == .auto && !plan.segments.isEmpty
        state = Locked(isAutomatic ? .interpreting(seconds: 0, pixels: 0) : .notCompiled)
    }

    /// Waits for compiled code, if that is the policy.
    func prepare(deadline: Deadline) throws {
        guard try compiler.policy.get() == .always else { return }
        try compilingAtOnce.withLock {
            guard case .notCompiled = state.withLock({ $0 }) else { return }
            let code = try compiler.compile(plan, of: executable, deadline: deadline)
            state.withLock { $0 = .compiled(code) }
        }
    }

    /// Calls `body` with the compiled code, if there is any yet.
    func run(_ work: Work, _ body: (Code?) throws -> Void) rethrows {
        switch state.withLock({ $0 }) {
        case .compiled(let code):
            try body(code)
        case .notCompiled:
            try body(nil)
        case .interpreting:
            let start = threadSeconds()
            try body(nil)
            note(work, seconds: threadSeconds() - start)
        }
    }

    private func note(_ work: Work, seconds more: Double) {
        let claimed: State? = state.withLock { state in
            guard case .interpreting(let seconds, let pixels) = state else { return nil }
            state = .interpreting(seconds: seconds + more, pixels: pixels + work.pixels)
            let isWorthwhile = isWorthCompiling(after: seconds + more, for: pixels + work.pixels, next: work)
            return isWorthwhile ? exchange(&state, with: .notCompiled) : nil
        }
        guard let claimed else { return }
        let hasStarted = compiler.start(plan, of: executable) { [self] code in
            if let code { state.withLock { $0 = .compiled(code) } }
        }
        if !hasStarted { state.withLock { $0 = claimed } }
    }

    private func isWorthCompiling(after seconds: Double, for pixels: Int, next work: Work) -> Bool {
        let area = executable.schedule.graph.targetSize.area
        // The first pieces run with cold caches, and may not be typical.
        guard pixels >= area / 16 else { return false }
        let savedSoFar = seconds * Self.saving * Double(plan.cost) / Double(executable.interpretedCode.tileCost)
        let pixelsLeft = Double(work.framesLeft) * Double(area) + Double((area - pixels % area) % area)
        let cost = compiler.cost(of: plan, threads: work.threads)
        return savedSoFar * pixelsLeft / Double(pixels) >= Self.marginAhead * cost
            || savedSoFar >= Self.marginBehind * cost
    }
}

/// The processor time that this thread has had, which other work on the machine does not change.
private func threadSeconds() -> Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}
