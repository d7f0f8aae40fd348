import CGLib
import CausticSupport
import Glibc

/// Compiles passes to machine code, one at a time, and knows what that costs.
package final class Compiler: Sendable {
    package enum Policy: String, CaseIterable, Sendable {
        /// Where it is likely to save time, beside the interpreter.
        case auto
        case never
        /// Before the first pixel. Failing to is an error.
        case always
    }

    private struct State {
        var diskCache = DiskCache(folder: nil)
        var onFailure: @Sendable (any Error) -> Void = { _ in }
        var isOpen = false
        var isBusy = false
        var isUnavailable = false
        var compilations = 0
    }

    /// The clock is read between modules, and each module's memory is given back before the next.
    private static let largestModule = 2 * CompilationPlan.largestSegment
    /// What is not compiled by then stays interpreted.
    private static let timeLimit = 10.0
    private static let stackSize = 64 << 20
    // Measured on a server's core. They need only be right within a factor of two.
    private static let secondsToOpen = 0.015
    private static let secondsPerSegment = 0.0005
    private static let secondsPerAddition = 0.00007

    let policy: Result<Policy, any Error>
    private let state = Locked(State())

    /// How many passes it has compiled.
    package var compilations: Int { state.withLock { $0.compilations } }

    /// With no policy, `CAUSTIC_JIT` names it.
    package init(_ policy: Policy? = nil) {
        self.policy = Result {
            guard policy == nil, let name = getenv("CAUSTIC_JIT").map({ String(cString: $0) }), !name.isEmpty else {
                return policy ?? .auto
            }
            return try Policy(named: name, as: "value of CAUSTIC_JIT")
        }
    }

    /// Whoever can write to the cache can run code in this process.
    package func keepCode(in cache: DiskCache) { state.withLock { $0.diskCache = cache } }

    /// Hears why a pass that was worth compiling stays interpreted. If none can be compiled, it hears that once.
    package func onFailure(_ handler: @escaping @Sendable (any Error) -> Void) {
        state.withLock { $0.onFailure = handler }
    }

    /// In seconds of one core. Opening LLVM may keep all the threads waiting.
    func cost(of plan: CompilationPlan, threads: Int) -> Double {
        let opening = state.withLock { $0.isOpen } ? 0 : Self.secondsToOpen * Double(threads)
        return opening + Double(plan.segments.count) * Self.secondsPerSegment + Double(plan.cost)
            * Self.secondsPerAddition
    }

    /// Compiles on a thread of its own, and calls `finish` there, with nil if it fails. Returns false, and does nothing,
    /// if it is busy or cannot compile at all.
    func start(_ plan: CompilationPlan, of executable: Executable, finish: @escaping @Sendable (Code?) -> Void) -> Bool
    {
        let isFree = state.withLock { state in
            guard !state.isBusy, !state.isUnavailable else { return false }
            state.isBusy = true
            return true
        }
        guard isFree else { return false }
        do {
            // The caller waits for this, since a program that exits during it could not be made to.
            _ = try LLVM.shared()
            state.withLock { $0.isOpen = true }
        } catch {
            state.withLock { $0.isUnavailable = true }
            report(error)
            return false
        }
        @Sendable func conclude(_ outcome: Result<Code, any Error>) {
            if case .failure(let error) = outcome { report(error) }
            finish(try? outcome.get())
            state.withLock { $0.isBusy = false }
        }
        do {
            _ = try Future.started(stackSize: Self.stackSize) { [self] in
                conclude(Result { try code(for: plan, of: executable, deadline: .never) })
            }
        } catch {
            conclude(.failure(error))
        }
        return true
    }

    func compile(_ plan: CompilationPlan, of executable: Executable, deadline: Deadline) throws -> Code {
        try Future(stackSize: Self.stackSize) { [self] in try code(for: plan, of: executable, deadline: deadline) }
            .value()
    }

    private func report(_ error: any Error) {
        let handler = state.withLock { $0.onFailure }
        handler(error)
    }

    private func code(for plan: CompilationPlan, of executable: Executable, deadline: Deadline) throws -> Code {
        let llvm = try LLVM.shared()
        let start = ContinuousClock.now
        var objects: [[UInt8]] = []
        var segments: [Segment] = []
        while segments.count < plan.segments.count, start.secondsAgo < Self.timeLimit {
            try deadline.check()
            var cost = 0
            let module = plan.segments[segments.count...].prefix { segment in
                cost += segment.cost
                return cost <= Self.largestModule
            }
            let functions = module.map { KernelWriter.function(for: $0, of: executable) }
            let text = KernelWriter.preamble(for: CodeTarget(executable.kernels)) + functions.joined()
            objects.append(try object(for: text, by: llvm))
            segments += module
        }
        let compiled = try CompiledKernels(for: segments, in: LinkedCode(objects, by: llvm))
        state.withLock { $0.compilations += 1 }
        return Code(executable.schedule, layout: executable.layout, kernels: executable.kernels, compiled: compiled)
    }

    private func object(for text: String, by llvm: LLVM) throws -> [UInt8] {
        let cache = state.withLock { $0.diskCache }
        let key = Array("\(llvm.fileName) \(CodeTarget.triple) \(text.sha256)".utf8)
        if let object = cache.value(for: key) { return object }
        let object = try llvm.compile(text)
        cache.store(object, for: key)
        return object
    }
}

extension String {
    fileprivate var sha256: String {
        let digits: UnsafeMutablePointer<CChar> = g_compute_checksum_for_string(G_CHECKSUM_SHA256, self, -1)
        defer { g_free(digits) }
        return String(cString: digits)
    }
}
