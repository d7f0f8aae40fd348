import CausticKernelABI
import CausticSupport

/// One thread's work on a pass: it steps through the commands for one tile after another.
struct TileRunner {
    /// Not an array's slice: all threads share the array, and would fight over its reference count at every tile.
    private typealias Commands = Slice<UnsafeBufferPointer<Code.Command>>

    /// The most work that one pixel may take, in additions.
    private static let workLimit = 1 << 28
    /// A tile that takes this much is suspected of an endless loop, and starts again one chunk at a time. One chunk
    /// reaches the limit many times sooner than all together.
    private static let suspiciousWork = 1 << 23
    /// The clock is read after about this much work.
    private static let workBetweenChecks = 1 << 17
    /// The work that one tile's compiled loops may do, over all its chunks. The interpreter judges a longer tile.
    private static let fuelPerTile: Int32 = 1 << 25

    private let shape: TileShape
    private let interpretedCode: Code
    private let maskTest: MaskTest
    private let frame: UnsafeMutableRawPointer
    private let deadline: Deadline
    /// The chunks that were running outside each open guard or loop.
    private let outerChunks: UnsafeMutablePointer<UInt32>
    private var workSinceCheck = 0

    private var header: UnsafeMutablePointer<TileHeader> { frame.assumingMemoryBound(to: TileHeader.self) }
    private var allChunks: UInt32 { .max >> (32 - shape.chunkCount) }

    private init(
        _ executable: Executable, frame: UnsafeMutableRawPointer, outerChunks: UnsafeMutablePointer<UInt32>,
        deadline: Deadline
    ) {
        self.frame = frame
        self.outerChunks = outerChunks
        self.deadline = deadline
        shape = executable.layout.shape
        interpretedCode = executable.interpretedCode
        maskTest = executable.kernels.maskTest
    }

    /// The runner is valid only within `body`. The textures are as `Executable.withFrame` takes them.
    static func with(
        _ executable: Executable, uniforms: UniformValues, textures: [[TextureRows]], deadline: Deadline,
        _ body: (inout TileRunner) throws -> Void
    ) throws {
        try executable.withFrame(uniforms: uniforms, textures: textures) { frame in
            try Memory(count: executable.interpretedCode.deepestNesting * 4).withUnsafeStart { stack in
                var runner = TileRunner(
                    executable, frame: frame, outerChunks: stack.assumingMemoryBound(to: UInt32.self),
                    deadline: deadline)
                try body(&runner)
            }
        }
    }

    /// Shades the tiles whose bottom row is `y`, from the left of `columns`.
    mutating func runBand(at y: Int, columns: Range<Int>, compiledCode: Code?) throws {
        let interpretedCode = interpretedCode
        try interpretedCode.commands.withUnsafeBufferPointer { interpreted in
            try (compiledCode?.commands ?? []).withUnsafeBufferPointer { compiled in
                header.pointee.y = Int32(y)
                _ = try run(interpreted[..<interpretedCode.firstTileCommand], on: allChunks, workLimit: .max)
                try runTiles(
                    in: columns, interpreted: interpreted[interpretedCode.firstTileCommand...],
                    compiled: compiledCode.map { compiled[$0.firstTileCommand...] })
            }
        }
    }

    private mutating func runTiles(in columns: Range<Int>, interpreted: Commands, compiled given: Commands?) throws {
        let tileCost = interpretedCode.tileCost
        var compiled = given
        for x in stride(from: columns.lowerBound, to: columns.upperBound, by: shape.width) {
            header.pointee.x = Int32(x)
            try spend(tileCost)
            if let commands = compiled, try runCompiled(commands) { continue }
            // Where one tile's loops are too long for compiled code, the next one's are likely to be.
            compiled = nil
            try interpret(interpreted)
        }
    }

    /// Returns false if the code gives up. A tile stores its pixels last, so it can then start again.
    private mutating func runCompiled(_ commands: Commands) throws -> Bool {
        header.pointee.fuel = Self.fuelPerTile
        let isDone = try run(commands, on: allChunks, workLimit: Self.suspiciousWork)
        try spend(Int(Self.fuelPerTile - header.pointee.fuel))
        return isDone
    }

    private mutating func interpret(_ commands: Commands) throws {
        if try run(commands, on: allChunks, workLimit: Self.suspiciousWork) { return }
        for chunk in 0..<shape.chunkCount {
            guard try run(commands, on: 1 << chunk, workLimit: Self.workLimit) else { throw Self.endlessLoop }
        }
    }

    /// Returns false if the loops pass the limit, or a compiled kernel gives up, before the commands end.
    private mutating func run(_ commands: Commands, on firstChunks: UInt32, workLimit: Int) throws -> Bool {
        guard let code = commands.base.baseAddress else { return true }
        let frame = frame
        let header = header
        let maskTest = maskTest
        var outer = outerChunks
        var next = code + commands.startIndex
        var chunks = firstChunks
        var work = 0

        func chunksWithLanes(of mask: Slot) -> UInt32 {
            let lanes = frame + Int(mask.offset)
            return mask.isNarrow ? (maskTest(lanes, 1) == 0 ? 0 : chunks) : maskTest(lanes, chunks)
        }
        func enter(with inner: UInt32) {
            outer.pointee = exchange(&chunks, with: inner)
            outer += 1
        }
        func leave() {
            outer -= 1
            chunks = outer.pointee
        }

        while next != code + commands.endIndex {
            let action = next.pointee.action
            let instruction = next.pointer(to: \.instruction).unsafelyUnwrapped
            next += 1
            switch action {
            case .wide(let kernel):
                kernel(instruction, frame, chunks)
            case .narrow(let kernel):
                kernel(instruction, frame, 1)
            case .compiled(let kernel):
                kernel(instruction, frame, chunks)
                guard header.pointee.fuel >= 0 else { return false }
            case .beginGuard(let skip, let cost):
                let inner = chunksWithLanes(of: instruction.pointee.a)
                if inner != 0 {
                    enter(with: inner)
                } else {
                    // A loop is charged for its whole body, so what it skips is given back.
                    work -= Int(cost)
                    next = code + Int(skip)
                }
            case .endGuard:
                leave()
            case .beginLoop:
                enter(with: chunks)
            case .endLoop(let start, let cost):
                chunks = chunksWithLanes(of: instruction.pointee.a)
                if chunks == 0 {
                    leave()
                } else {
                    work += Int(cost)
                    next = code + Int(start)
                    guard work <= workLimit else { return false }
                    try spend(Int(cost))
                }
            }
        }
        return true
    }

    private mutating func spend(_ work: Int) throws {
        workSinceCheck += work
        guard workSinceCheck > Self.workBetweenChecks else { return }
        workSinceCheck = 0
        try deadline.check()
    }

    private static var endlessLoop: CausticError { .endlessLoop(limit: "\(workLimit) operations") }
}
