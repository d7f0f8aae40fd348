import CausticShaders
import CausticSupport

/// Lowers each chain of passes once, and keeps it, with any compiled code, for later frames and jobs.
final class PassCache: Sendable {
    /// One chain has a variant for each way in which its steady uniforms have steered it.
    private static let mostVariants = 8
    /// In the units of `LoweredPass.size`.
    private static let capacity = 500_000

    private let kernels: KernelSet
    private let threads: Int
    private let compiler: Compiler
    private let analyses = RecentCache<Program, ProgramAnalysis>(capacity: 128)
    /// The newest variant comes first.
    private let variants = RecentCache<[PassSignature], [LoweredPass]>(capacity: capacity) { variants in
        variants.reduce(0) { $0 + $1.size }
    }

    /// How many times a chain has been lowered.
    var lowerings: Int { variants.lookups.misses }

    init(kernels: KernelSet, threads: Int, compiler: Compiler) {
        self.kernels = kernels
        self.threads = threads
        self.compiler = compiler
    }

    func prepare(_ chain: PassChain, deadline: Deadline) throws -> PreparedPass {
        let folder = try ConstantFolder(kernels: kernels)
        var prepared: PreparedPass?
        var known: [LoweredPass] = []
        func findSuitable(among variants: [LoweredPass]) -> Bool {
            known = variants
            for variant in variants where prepared == nil {
                prepared = variant.uniformProgram.values(for: chain.uniforms, folder: folder).map {
                    PreparedPass(variant, for: chain, uniforms: $0, threads: threads)
                }
            }
            return prepared != nil
        }
        // What another thread has just lowered may not suit these uniforms.
        while true {
            let found = try variants.value(for: chain.passes, if: findSuitable) {
                Self.adding(try lower(chain, isFirstVariant: known.isEmpty, deadline: deadline), to: known)
            }
            if findSuitable(among: found), let prepared { return prepared }
        }
    }

    /// Drops the oldest, so that the variants of one chain stay within half of the cache.
    private static func adding(_ newest: LoweredPass, to known: [LoweredPass]) -> [LoweredPass] {
        var size = newest.size
        let kept = known.prefix(mostVariants - 1).prefix { variant in
            size += variant.size
            return size <= capacity / 2
        }
        return [newest] + kept
    }

    private func lower(_ chain: PassChain, isFirstVariant: Bool, deadline: Deadline) throws -> LoweredPass {
        // Lowering recurses as deep as the shader nests, which the caller's stack may not allow.
        try Future(stackSize: 64 << 20) { [self] in
            let analyses = chain.passes.map { pass in
                self.analyses.value(for: pass.program) { ProgramAnalysis(pass.program) }
            }
            let graph = try flushingSubnormals {
                try Graph(
                    lowering: chain, analyses: analyses, folder: ConstantFolder(kernels: kernels), deadline: deadline)
            }
            return try LoweredPass(graph, kernels: kernels, compiler: compiler, isFirstVariant: isFirstVariant)
        }.value()
    }
}
