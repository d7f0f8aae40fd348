import CLanes
import CausticKernelABI

/// The inner loops of the CPU back end. This folder is built three times: for any processor, for AVX2 (x86-64-v3) and for
/// AVX-512 (x86-64-v4). All round at the same steps, so all give the same bits.
///
/// Kernels use only pointers and SIMD types. A library generic that is specialised here could become the one copy that
/// the linker keeps, and crash an older processor. `Scripts/check-kernels.sh` sees that there is none.
package enum Kernels {
    @inline(never)
    package static func kernel(for opcode: Opcode) -> Kernel {
        switch opcode {
        case .arithmetic:
            { if case .arithmetic(let operation) = Call.opcode($0) { Call($0, $1, $2).evaluate(operation) } }
        case .fused: { if case .fused(let operation) = Call.opcode($0) { Call($0, $1, $2).evaluate(operation) } }
        case .logic: { if case .logic(let operation) = Call.opcode($0) { Call($0, $1, $2).evaluate(operation) } }
        case .integer: { if case .integer(let operation) = Call.opcode($0) { Call($0, $1, $2).evaluate(operation) } }
        case .conversion:
            { if case .conversion(let operation) = Call.opcode($0) { Call($0, $1, $2).evaluate(operation) } }
        case .transcendental:
            { if case .transcendental(let operation) = Call.opcode($0) { Call($0, $1, $2).evaluate(operation) } }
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
                active |= (Chunk { vectors[$0] }.any ? 1 : 0) &<< UInt32(truncatingIfNeeded: chunk)
            }
            return active
        }
    }
}
