/// How the pixels of a tile lie in memory.
///
/// A *frame* is one thread's scratch memory. It starts with a `TileHeader`, and the rest is *slots*, each holding
/// one number for every pixel of the tile. A slot is a run of *chunks* of 32 lanes, which cover the tile from the
/// bottom up. A *narrow* slot has one chunk that stands for all, and holds what is the same in every row.
@usableFromInline
package enum Layout {
    @inlinable package static var lanesPerVector: Int { 8 }
    @inlinable package static var vectorsPerChunk: Int { 4 }
    @inlinable package static var lanesPerChunk: Int { 32 }
    @inlinable package static var vectorSize: Int { 32 }
    @inlinable package static var chunkSize: Int { 128 }
}

/// The tile that a frame is working on.
package struct TileHeader {
    /// The bottom left pixel.
    package var x: Int32 = 0
    package var y: Int32 = 0
    /// The tile is 8, 16 or 32 pixels wide.
    package var widthLog2: Int32
    /// Lanes past these repeat the last pixel, so that they cannot run a loop that no real pixel would.
    package var lastX: Int32
    package var lastY: Int32

    package init(widthLog2: Int32, lastX: Int32, lastY: Int32) {
        self.widthLog2 = widthLog2
        self.lastX = lastX
        self.lastY = lastY
    }
}

@usableFromInline
package struct Slot: Equatable, Sendable {
    /// For a channel that nothing reads.
    package static let unused = Slot(offset: 0, isNarrow: true)

    /// Bytes from the start of the frame.
    package let offset: UInt32
    /// A chunk's offset is masked with this, so that one kernel reads both kinds of slot.
    @usableFromInline package let chunkMask: UInt32

    @inlinable package var isNarrow: Bool { chunkMask == 0 }

    package init(offset: Int, isNarrow: Bool) {
        self.offset = UInt32(offset)
        chunkMask = isNarrow ? 0 : .max
    }
}

/// A kernel's arguments.
package struct Instruction {
    package let result: Slot
    package let a: Slot, b: Slot, c: Slot, d: Slot, e: Slot, f: Slot
    package let context: UnsafeRawPointer?

    package init(result: Slot, operands: [Slot], context: UnsafeRawPointer? = nil) {
        func operand(_ index: Int) -> Slot { index < operands.count ? operands[index] : .unused }
        self.result = result
        (a, b, c, d, e, f) = (operand(0), operand(1), operand(2), operand(3), operand(4), operand(5))
        self.context = context
    }
}

/// Runs an `Instruction` in a frame, on the chunks whose bits are set, of which there is at least one.
///
/// Lanes that a shader has masked off hold garbage and are computed all the same, so no kernel may trap or
/// trust an index.
package typealias Kernel =
    @convention(c) (_ instruction: UnsafeRawPointer, _ frame: UnsafeMutableRawPointer, _ chunks: UInt32) -> Void

/// Which of the given chunks of a wide mask have a lane that is on.
package typealias MaskTest = @convention(c) (_ mask: UnsafeRawPointer, _ chunks: UInt32) -> UInt32
