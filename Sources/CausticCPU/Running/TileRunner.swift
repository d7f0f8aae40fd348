import CausticImage
import CausticKernelABI
import CausticSupport

/// One thread's work on a pass: it steps through the commands for one tile after another.
struct TileRunner {
    /// The most work that one pixel may take, in additions. It ends an endless loop within seconds.
    private static let workLimit = 1 << 28
    /// The clock is read after about this much work.
    private static let workBetweenChecks = 1 << 17

    private let executable: Executable
    private let frame: Memory
    private let deadline: Deadline
    /// The chunks that were running outside each open guard or loop.
    private let outerChunks: Memory
    private var workSinceCheck = 0

    init(_ executable: Executable, size: PixelSize, completesQuads: Bool, deadline: Deadline) throws {
        self.executable = executable
        self.deadline = deadline
        frame = try executable.makeFrame()
        outerChunks = try Memory(count: executable.deepestNesting * 4)
        // A derivative at an odd edge needs the pixel beyond it.
        let helper = completesQuads ? 1 : 0
        let header = TileHeader(
            widthLog2: Int32(executable.shape.widthLog2), lastX: Int32((size.width - 1) | helper),
            lastY: Int32((size.height - 1) | helper))
        frame.start.storeBytes(of: header, as: TileHeader.self)
    }

    /// Shades the tiles whose bottom row is `y`, from the left of `columns`.
    mutating func runBand(at y: Int, columns: Range<Int>) throws {
        let header = frame.start.assumingMemoryBound(to: TileHeader.self)
        header.pointee.y = Int32(y)
        try executable.commands.withUnsafeBufferPointer { commands in
            guard let code = commands.baseAddress else { return }
            try run(code, from: 0, to: executable.firstTileCommand)
            for x in stride(from: columns.lowerBound, to: columns.upperBound, by: executable.shape.width) {
                header.pointee.x = Int32(x)
                try run(code, from: executable.firstTileCommand, to: commands.count)
                try spend(executable.tileCost)
            }
        }
    }

    private mutating func run(_ code: UnsafePointer<Executable.Command>, from start: Int, to end: Int) throws {
        let (frame, maskTest) = (frame.start, executable.maskTest)
        var outer = outerChunks.start.assumingMemoryBound(to: UInt32.self)
        var chunks = UInt32.max >> (32 - executable.shape.chunkCount)
        var (next, work) = (code + start, 0)

        func chunksWithLanes(of mask: Slot) -> UInt32 {
            let lanes = frame + Int(mask.offset)
            return mask.isNarrow ? (maskTest(lanes, 1) == 0 ? 0 : chunks) : maskTest(lanes, chunks)
        }

        while next != code + end {
            let command = next
            next += 1
            // The instruction is the command's first field.
            switch command.pointee.action {
            case .wide(let kernel):
                kernel(command, frame, chunks)
            case .narrow(let kernel):
                kernel(command, frame, 1)
            case .beginGuard(let skip):
                let inner = chunksWithLanes(of: command.pointee.instruction.a)
                if inner == 0 {
                    next = code + Int(skip)
                } else {
                    outer.pointee = exchange(&chunks, with: inner)
                    outer += 1
                }
            case .beginLoop:
                outer.pointee = chunks
                outer += 1
            case .endLoop(let start, let cost):
                chunks = chunksWithLanes(of: command.pointee.instruction.a)
                guard chunks != 0 else { fallthrough }
                next = code + Int(start)
                work += Int(cost)
                guard work <= Self.workLimit else { throw Self.endlessLoop }
                try spend(Int(cost))
            case .endGuard:
                outer -= 1
                chunks = outer.pointee
            }
        }
    }

    private mutating func spend(_ work: Int) throws {
        workSinceCheck += work
        guard workSinceCheck > Self.workBetweenChecks else { return }
        workSinceCheck = 0
        try deadline.check()
    }

    private static var endlessLoop: CausticError {
        CausticError(.limit, "a loop does not end: one pixel is past the limit of \(workLimit) operations")
    }
}
