import CProcessor
import CausticKernelABI
import CausticKernels
import CausticWideKernels

/// One build of the kernels.
package struct KernelSet: Sendable {
    /// For any processor.
    package static let portable = KernelSet(
        name: "portable", kernel: CausticKernels.Kernels.kernel, maskTest: CausticKernels.Kernels.maskTest())

    /// The fastest that this processor runs.
    package static let best =
        processor_has_avx2()
        ? KernelSet(
            name: "AVX2", kernel: CausticWideKernels.Kernels.kernel, maskTest: CausticWideKernels.Kernels.maskTest())
        : portable

    package let name: String
    let kernel: @Sendable (Opcode) -> Kernel
    let maskTest: MaskTest
}

/// Runs `body` with subnormal floats taken as zero, as GPUs take them. Some processors are very slow on them.
func flushingSubnormals<Result>(_ body: () throws -> Result) rethrows -> Result {
    let mode = processor_float_mode()
    processor_set_float_mode(mode | processor_flushes_subnormals)
    defer { processor_set_float_mode(mode) }
    return try body()
}
