/// All that the code generator knows of a processor.
struct CodeTarget {
    #if arch(x86_64)
        static let triple = "x86_64-unknown-linux-gnu"
        private static let baseline = "x86-64"
    #else
        static let triple = "aarch64-unknown-linux-gnu"
        private static let baseline = "generic"
    #endif

    /// As LLVM names it. Code for a level, and not for one model, can be kept for any machine that shares the cache.
    let processor: String
    let lanesPerVector: Int
    /// Whether a comparison gives a bit for each lane, in a register of its own.
    let hasMaskRegisters: Bool
    /// Whether one instruction rounds a vector.
    let canRound: Bool
    /// Whether it has a fused multiply-add.
    let canFuse: Bool

    init(_ kernels: KernelSet) {
        switch kernels {
        case .portable:
            processor = Self.baseline
            lanesPerVector = 4
        case .avx2:
            processor = "x86-64-v3"
            lanesPerVector = 8
        case .avx512:
            processor = "x86-64-v4"
            lanesPerVector = 16
        }
        hasMaskRegisters = kernels == .avx512
        canRound = kernels != .portable
        canFuse = kernels != .portable
    }
}
