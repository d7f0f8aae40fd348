import CLanes
import CausticKernelABI

/// The inner loops of the CPU back end. This folder is built twice: for any processor, and, as
/// `CausticWideKernels`, for AVX2. Neither fuses a multiplication with an addition, so both give the same bits.
///
/// Kernels use only pointers and SIMD types. A library generic specialised here for AVX2 could become the one copy
/// that the linker keeps, and crash an older processor.
package enum Kernels {
    @inline(never)
    package static func kernel(for opcode: Opcode) -> Kernel {
        switch opcode {
        case .arithmetic(let operation): kernel(for: operation)
        case .fused(let operation): kernel(for: operation)
        case .transcendental(let operation): kernel(for: operation)
        case .logic(let operation): kernel(for: operation)
        case .integer(let operation): kernel(for: operation)
        case .conversion(let operation): kernel(for: operation)
        case .tile(let operation): kernel(for: operation)
        case .array(let operation): kernel(for: operation)
        case .texture(let operation, let format): kernel(for: operation, in: format)
        }
    }

    @inline(never)
    package static func maskTest() -> MaskTest {
        { mask, chunks in
            var active: UInt32 = 0
            forEachChunk(in: chunks) { chunk in
                let vectors = mask.assumingMemoryBound(to: Ints.self) + chunk &* Layout.vectorsPerChunk
                active |=
                    ((vectors[0] | vectors[1] | vectors[2] | vectors[3]).any ? 1 : 0)
                    &<< UInt32(truncatingIfNeeded: chunk)
            }
            return active
        }
    }
}
