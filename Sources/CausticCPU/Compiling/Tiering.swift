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
        case compiling
        /// There is nothing to compile, the policy forbids it, or it has failed.
        case stayingInterpreted
        case compiled(Code)
    }

    /// The share of its time that compiling takes off a step.
    private static let saving = 0.5
    /// Compiling has to promise back so many times its cost in the work that is known to be left,
    private static let marginAhead = 1.5
    /// or else in the work done so far, since a pass that has been used much is likely to be used again.
    private static let marginBehind = 4.0

    /// LLVM takes about 65 MB, as much as a huge still does a strip at a time. So no more of a still's pixels count than
    /// these, and it is compiled only if each is slow.
    private static let mostPixelsOfStill = 4e6

    private let executable: Executable
    private let compiler: Compiler
    private let plan: CompilationPlan
    private let isFirstVariant: Bool
    private let state: Locked<State>
    private let compilingAtOnce = Lock()

    init(_ executable: Executable, compiler: Compiler, isFirstVariant: Bool) {
        self.isFirstVariant = isFirstVariant
        self.executable = executable
        self.compiler = compiler
        plan = CompilationPlan(executable.schedule)
        let isAutomatic = (try? compiler.policy.get()) == .auto && !plan.segments.isEmpty
        state = Locked(isAutomatic ? .interpreting(seconds: 0, pixels: 0) : .stayingInterpreted)
    }

    /// Waits for compiled code, if that is the policy.
    func prepare(deadline: Deadline) throws {
        guard try compiler.policy.get() == .always else { return }
        try compilingAtOnce.withLock {
            if case .compiled = state.withLock({ $0 }) { return }
            let code = try compiler.compile(plan, of: executable, deadline: deadline)
            state.withLock { $0 = .compiled(code) }
        }
    }

    /// Calls `body` with the compiled code, if there is any yet.
    func run(_ work: Work, _ body: (Code?) throws -> Void) rethrows {
        switch state.withLock({ $0 }) {
        case .compiled(let code):
            try body(code)
        case .compiling, .stayingInterpreted:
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
            return isWorthwhile ? exchange(&state, with: .compiling) : nil
        }
        guard let claimed else { return }
        let hasStarted = compiler.start(plan, of: executable) { [self] code in
            state.withLock { $0 = code.map(State.compiled) ?? .stayingInterpreted }
        }
        if !hasStarted { state.withLock { $0 = claimed } }
    }

    private func isWorthCompiling(after seconds: Double, for pixels: Int, next work: Work) -> Bool {
        let area = executable.schedule.graph.targetSize.area
        // The first pieces run with cold caches, and may not be typical.
        guard pixels >= area / 16 else { return false }
        let share = work.framesLeft == 0 ? min(Self.mostPixelsOfStill / Double(area), 1) : 1
        let savedSoFar = share * seconds * Self.saving * Double(plan.cost) / Double(executable.interpretedCode.tileCost)
        // Uniforms that have called for a second variant may soon call for a third, so it has to be seen to last.
        let framesLeft = isFirstVariant ? work.framesLeft : min(work.framesLeft, 4 * ((pixels - 1) / area))
        let pixelsLeft = Double(framesLeft) * Double(area) + Double((area - pixels % area) % area)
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
