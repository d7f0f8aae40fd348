import CausticKernelABI
import CausticSupport

/// Computes an operation on single numbers by running its kernel, so that doing so early can never change a pixel.
struct ConstantFolder {
    private static let operandSlots = (1...3).map { Slot(offset: $0 * Layout.chunkSize, isNarrow: true) }
    private static let resultSlot = Slot(offset: 0, isNarrow: true)

    private let kernels: KernelSet
    private let frame: Memory

    init(kernels: KernelSet) throws {
        self.kernels = kernels
        frame = try Memory(zeros: (Self.operandSlots.count + 1) * Layout.chunkSize)
    }

    func fold(_ opcode: Opcode, _ operands: some Sequence<UInt32>) -> UInt32 {
        frame.withUnsafeStart { frame in
            for (slot, bits) in zip(Self.operandSlots, operands) {
                frame.storeBytes(of: bits, toByteOffset: Int(slot.offset), as: UInt32.self)
            }
            let instruction = Instruction(opcode, result: Self.resultSlot, operands: Self.operandSlots)
            withUnsafePointer(to: instruction) { kernels.kernel(opcode)($0, frame, 1) }
            return frame.load(fromByteOffset: Int(Self.resultSlot.offset), as: UInt32.self)
        }
    }
}
