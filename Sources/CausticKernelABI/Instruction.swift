/// How the pixels of a tile lie in memory.
///
/// A *frame* is one thread's scratch memory. It starts with a `TileHeader`, and the rest is *slots*, each holding
/// one number for every pixel of the tile. A slot is a run of *chunks* of 32 lanes, which cover the tile from the
/// bottom up. A *narrow* slot has one chunk that stands for all, and holds what is the same in every row.
@usableFromInline
package enum Layout {
    @inlinable package static var lanesPerChunk: Int { 32 }
    @inlinable package static var chunkSize: Int { 128 }
}

/// The tile that a frame is working on.
package struct TileHeader {
    /// The bottom left pixel.
    package var x: Int32 = 0
    package var y: Int32 = 0
    /// The tile is 8, 16 or 32 pixels wide, and no narrower than a vector of the kernels that depend on that.
    package var widthLog2: Int32
    /// Lanes past these repeat the last pixel, so that they cannot run a loop that no real pixel would.
    package var lastX: Int32
    package var lastY: Int32
    /// The work that compiled loops may still do. Compiled code that gives up on a tile leaves it below 0.
    package var fuel: Int32 = 0
    /// For compiled code, which is linked to nothing.
    package var reduceLargeAngles: AngleReduction

    package init(widthLog2: Int32, lastX: Int32, lastY: Int32, reduceLargeAngles: AngleReduction) {
        self.reduceLargeAngles = reduceLargeAngles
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
    package let opcode: Opcode
    package let result: Slot
    package let a: Slot, b: Slot, c: Slot, d: Slot, e: Slot, f: Slot
    /// Where in the frame a texture or an array is described.
    package let context: UInt32

    package init(_ opcode: Opcode, result: Slot, operands: [Slot], context: Int = 0) {
        func operand(_ index: Int) -> Slot { index < operands.count ? operands[index] : .unused }
        self.opcode = opcode
        self.result = result
        a = operand(0)
        b = operand(1)
        c = operand(2)
        d = operand(3)
        e = operand(4)
        f = operand(5)
        self.context = UInt32(context)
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

/// Replaces the results for those of the angles that are large. Both are whole, aligned vectors.
package typealias AngleReduction =
    @convention(c) (
        _ angles: UnsafeRawPointer, _ results: UnsafeMutableRawPointer, _ lanes: Int, _ halfTurnsAdded: Double
    ) -> Void
