import CProcessor
import CausticKernelABI
import CausticKernels
import CausticX86V3Kernels
import CausticX86V4Kernels

/// The build of the kernels for one set of instructions. All give the same pixels.
package enum KernelSet: CaseIterable, Comparable, Sendable {
    /// For any processor.
    case portable
    case avx2, avx512

    /// The fastest that this processor runs. Nothing may be called in the builds after it.
    package static let best: KernelSet =
        switch processor_chosen_level() {
        case .baseline: .portable
        case .avx2: .avx2
        case .avx512: .avx512
        }

    package var name: String {
        switch self {
        case .portable: "portable"
        case .avx2: "AVX2"
        case .avx512: "AVX-512"
        }
    }

    var maskTest: MaskTest {
        switch self {
        case .portable: CausticKernels.Kernels.maskTest()
        case .avx2: CausticX86V3Kernels.Kernels.maskTest()
        case .avx512: CausticX86V4Kernels.Kernels.maskTest()
        }
    }

    var angleReduction: AngleReduction {
        switch self {
        case .portable: CausticKernels.LargeAngles.reduction()
        case .avx2: CausticX86V3Kernels.LargeAngles.reduction()
        case .avx512: CausticX86V4Kernels.LargeAngles.reduction()
        }
    }

    func kernel(_ opcode: Opcode) -> Kernel {
        switch self {
        case .portable: CausticKernels.Kernels.kernel(for: opcode)
        case .avx2: CausticX86V3Kernels.Kernels.kernel(for: opcode)
        case .avx512: CausticX86V4Kernels.Kernels.kernel(for: opcode)
        }
    }

    /// Kernels that depend on where the lanes lie need each vector to be within one row of the tile.
    func kernel(_ opcode: Opcode, for shape: TileShape) -> Kernel {
        switch opcode {
        case .tile where shape.width < 16, .texture where shape.width < 16: min(self, .avx2).kernel(opcode)
        default: kernel(opcode)
        }
    }
}

/// Runs `body` with subnormal floats taken as zero, as GPUs take them. Some processors are very slow on them.
func flushingSubnormals<Result>(_ body: () throws -> Result) rethrows -> Result {
    let mode = processor_float_mode()
    processor_set_float_mode(mode | processor_flushes_subnormals)
    defer { processor_set_float_mode(mode) }
    return try body()
}
