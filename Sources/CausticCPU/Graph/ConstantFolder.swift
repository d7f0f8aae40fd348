import CausticKernelABI
import CausticSupport

/// Computes an operation on constants by running its kernel, so that folding can never change a pixel.
struct ConstantFolder {
    private static let slots = (0..<4).map { Slot(offset: $0 * Layout.chunkSize, isNarrow: true) }

    private let kernels: KernelSet
    private let frame: Memory
    private let instruction = Instruction(result: slots[3], operands: slots)

    init(kernels: KernelSet) throws {
        self.kernels = kernels
        frame = try Memory(count: Self.slots.count * Layout.chunkSize)
        frame.bytes.initializeMemory(as: UInt32.self, repeating: 0)
    }

    func fold(_ opcode: Opcode, _ operands: [UInt32]) -> UInt32 {
        for (slot, bits) in zip(Self.slots, operands) {
            frame.bytes.storeBytes(of: bits, toByteOffset: Int(slot.offset), as: UInt32.self)
        }
        withUnsafePointer(to: instruction) { kernels.kernel(opcode)($0, frame.start, 1) }
        return frame.bytes.load(fromByteOffset: Int(instruction.result.offset), as: UInt32.self)
    }
}
