import CausticKernelABI

@inline(__always)
func forEachChunk(in chunks: UInt32, _ body: (Int) -> Void) {
    var rest = chunks
    repeat {
        body(rest.trailingZeroBitCount)
        rest &= rest &- 1
    } while rest != 0
}

/// One vector of a tile.
struct Place {
    let chunkOffset: Int
    /// Which vector of its chunk this is.
    let vector: Int

    /// Which lane of the tile it starts at.
    @inline(__always)
    var firstLane: Int32 { Int32(truncatingIfNeeded: chunkOffset / 4 &+ vector &* Layout.lanesPerVector) }
}

/// A slot of a frame, read and written a vector at a time.
struct Vectors {
    private let start: UnsafeMutableRawPointer
    private let chunkMask: Int

    @inline(__always)
    init(_ slot: Slot, in frame: UnsafeMutableRawPointer) {
        start = frame + Int(slot.offset)
        chunkMask = Int(slot.chunkMask)
    }

    @inline(__always)
    subscript<Vector: SIMD>(place: Place) -> Vector {
        get { (start + (place.chunkOffset & chunkMask)).assumingMemoryBound(to: Vector.self)[place.vector] }
        // A narrow result is only ever computed for the first chunk, so it needs no mask.
        nonmutating set { (start + place.chunkOffset).assumingMemoryBound(to: Vector.self)[place.vector] = newValue }
    }
}

/// A kernel's view of its instruction. It is inlined away, leaving a loop over pointers.
struct Call: Evaluator {
    let instruction: Instruction
    let frame: UnsafeMutableRawPointer
    let chunks: UInt32

    @inline(__always)
    init(_ instruction: UnsafeRawPointer, _ frame: UnsafeMutableRawPointer, _ chunks: UInt32) {
        self.instruction = instruction.assumingMemoryBound(to: Instruction.self).pointee
        self.frame = frame
        self.chunks = chunks
    }

    @inline(__always)
    static func opcode(_ instruction: UnsafeRawPointer) -> Opcode {
        instruction.assumingMemoryBound(to: Instruction.self).pointee.opcode
    }

    @inline(__always) var result: Vectors { Vectors(instruction.result, in: frame) }
    @inline(__always) var a: Vectors { Vectors(instruction.a, in: frame) }
    @inline(__always) var b: Vectors { Vectors(instruction.b, in: frame) }
    @inline(__always) var c: Vectors { Vectors(instruction.c, in: frame) }
    @inline(__always) var d: Vectors { Vectors(instruction.d, in: frame) }
    @inline(__always) var e: Vectors { Vectors(instruction.e, in: frame) }
    @inline(__always) var f: Vectors { Vectors(instruction.f, in: frame) }
    @inline(__always) var tile: TileHeader { frame.assumingMemoryBound(to: TileHeader.self).pointee }

    @inline(__always)
    func context<Context>(_: Context.Type) -> Context {
        (frame + Int(instruction.context)).assumingMemoryBound(to: Context.self).pointee
    }

    @inline(__always)
    func forEachPlace(_ body: (Place) -> Void) { forEachPlace(in: chunks, body) }

    @inline(__always)
    func forEachPlace(in chunks: UInt32, _ body: (Place) -> Void) {
        forEachChunk(in: chunks) { chunk in
            for vector in 0..<Layout.vectorsPerChunk {
                body(Place(chunkOffset: chunk &* Layout.chunkSize, vector: vector))
            }
        }
    }

    @inline(__always)
    func fill<Vector: SIMD>(_ body: (Place) -> Vector) {
        forEachPlace { result[$0] = body($0) }
    }

    @inline(__always)
    func apply(_ formula: (Operands<VectorLanes>) -> VectorLanes) {
        fill { place in
            @inline(__always) func lanes(of slot: Vectors) -> VectorLanes { VectorLanes(slot[place] as Ints) }
            let operands = Operands(
                a: lanes(of: a), b: lanes(of: b), c: lanes(of: c), d: lanes(of: d), e: lanes(of: e), f: lanes(of: f))
            return formula(operands).ints
        }
    }
}

/// A chunk's lanes, in registers.
struct Chunk {
    private let first: Ints, second: Ints, third: Ints, fourth: Ints

    @inline(__always)
    init(_ vector: (Int) -> Ints) {
        first = vector(0)
        second = vector(1)
        third = Layout.vectorsPerChunk > 2 ? vector(2) : Ints(0)
        fourth = Layout.vectorsPerChunk > 2 ? vector(3) : Ints(0)
    }

    @inline(__always) var any: Bool { (first | second | third | fourth).any }

    @inline(__always)
    subscript(vector: Int) -> Ints { vector < 2 ? (vector == 0 ? first : second) : (vector == 2 ? third : fourth) }
}
