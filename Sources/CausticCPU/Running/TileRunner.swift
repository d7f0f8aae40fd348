import CausticImage
import CausticKernelABI
import CausticSupport

/// One thread's work on a pass: it steps through the commands for one tile after another.
struct TileRunner {
    /// The most work that one pixel may take, in additions.
    private static let workLimit = 1 << 28
    /// A tile that takes this much is suspected of an endless loop, and starts again one chunk at a time. One chunk
    /// reaches the limit many times sooner than all together.
    private static let suspiciousWork = 1 << 23
    /// The clock is read after about this much work.
    private static let workBetweenChecks = 1 << 17

    private let executable: Executable
    private let frame: Memory
    private let deadline: Deadline
    /// The chunks that were running outside each open guard or loop.
    private let outerChunks: Memory
    private var workSinceCheck = 0

    init(_ executable: Executable, size: PixelSize, deadline: Deadline) throws {
        self.executable = executable
        self.deadline = deadline
        frame = try executable.makeFrame()
        outerChunks = try Memory(count: executable.deepestNesting * 4)
        // A derivative at an odd edge needs the pixel beyond it.
        let helper = executable.takesDerivatives ? 1 : 0
        let header = TileHeader(
            widthLog2: Int32(executable.shape.widthLog2), lastX: Int32((size.width - 1) | helper),
            lastY: Int32((size.height - 1) | helper))
        frame.start.storeBytes(of: header, as: TileHeader.self)
    }

    /// Shades the tiles whose bottom row is `y`, from the left of `columns`.
    mutating func runBand(at y: Int, columns: Range<Int>) throws {
        let header = frame.start.assumingMemoryBound(to: TileHeader.self)
        let (shape, firstTileCommand) = (executable.shape, executable.firstTileCommand)
        let allChunks = UInt32.max >> (32 - shape.chunkCount)
        header.pointee.y = Int32(y)
        try executable.commands.withUnsafeBufferPointer { commands in
            guard let code = commands.baseAddress else { return }
            _ = try run(code, 0..<firstTileCommand, on: allChunks, workLimit: .max)

            let tileCommands = firstTileCommand..<commands.count
            for x in stride(from: columns.lowerBound, to: columns.upperBound, by: shape.width) {
                header.pointee.x = Int32(x)
                try spend(executable.tileCost)
                if try run(code, tileCommands, on: allChunks, workLimit: Self.suspiciousWork) { continue }
                for chunk in 0..<shape.chunkCount {
                    guard try run(code, tileCommands, on: 1 << chunk, workLimit: Self.workLimit) else {
                        throw Self.endlessLoop
                    }
                }
            }
        }
    }

    /// Returns false if the loops pass the limit before the commands end.
    private mutating func run(
        _ code: UnsafePointer<Executable.Command>, _ range: Range<Int>, on firstChunks: UInt32, workLimit: Int
    ) throws -> Bool {
        let (frame, maskTest) = (frame.start, executable.maskTest)
        var outer = outerChunks.start.assumingMemoryBound(to: UInt32.self)
        var (next, chunks, work) = (code + range.lowerBound, firstChunks, 0)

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

        while next != code + range.upperBound {
            let (action, instruction) = (next.pointee.action, next.pointer(to: \.instruction).unsafelyUnwrapped)
            next += 1
            switch action {
            case .wide(let kernel):
                kernel(instruction, frame, chunks)
            case .narrow(let kernel):
                kernel(instruction, frame, 1)
            case .beginGuard(let skip, let cost):
                let inner = chunksWithLanes(of: instruction.pointee.a)
                if inner != 0 {
                    enter(with: inner)
                } else {
                    // A loop is charged for its whole body, so what it skips is given back.
                    (next, work) = (code + Int(skip), work - Int(cost))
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
                    (next, work) = (code + Int(start), work + Int(cost))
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

    private static var endlessLoop: CausticError {
        CausticError(
            .limit, "a loop does not end, or is too long: one pixel is past the limit of \(workLimit) operations")
    }
}
