import CausticEffects
import CausticImage
import CausticKernelABI
import CausticShaders
import CausticSupport

/// Runs passes on the processor, with no driver. `docs/cpu.md` explains how.
package final class CPUBackend: Backend {
    private let kernels: KernelSet
    private let threads: Int
    private let analyses = RecentCache<Program, ProgramAnalysis>(capacity: 128)

    package var name: String { "\(kernels.name) kernels on \(threads) \(threads == 1 ? "core" : "cores")" }
    package var maximumSide: Int { PixelLimit.longestSide }
    package var room: Int { .max }

    /// Neither choice changes a pixel.
    package init(kernels: KernelSet = .best, threads: Int = Parallel.coreCount) {
        self.kernels = kernels
        self.threads = threads
    }

    package func upload(_ bitmap: consuming Bitmap, deadline: Deadline) -> CPUTexture {
        CPUTexture(
            memory: bitmap.memory, size: bitmap.size, format: TextureFormat(bitmap.depth),
            isOpaque: bitmap.alpha == .opaque)
    }

    package func download(_ texture: consuming CPUTexture, deadline: Deadline) -> Bitmap {
        Bitmap(
            size: texture.size, depth: texture.format.depth, alpha: texture.isOpaque ? .opaque : .premultiplied,
            memory: texture.memory)
    }

    package func join(levels: [CPUTexture], edge: EdgeMode, deadline: Deadline) throws -> CPUTexture {
        let base = levels[0]
        return CPUTexture(
            memory: base.memory, size: base.size, format: base.format, isOpaque: base.isOpaque,
            mipmaps: try Mipmaps(levels: levels, edge: edge))
    }

    package func draw(_ pass: Pass<CPUTexture>, deadline: Deadline) throws -> CPUTexture {
        let (size, format) = (pass.size, pass.format)
        let target = CPUTexture(
            memory: try Memory(count: size.area * format.bytesPerPixel), size: size, format: format, isOpaque: false)
        // Lowering recurses as deep as the shader nests, which the caller's stack may not allow.
        let executable = try Future(stackSize: 64 << 20) { try self.compile(pass, into: target, deadline: deadline) }
            .value()
        try run(executable, size: size, deadline: deadline)
        extendLifetime(pass)
        return CPUTexture(memory: target.memory, size: size, format: format, isOpaque: executable.isOpaque)
    }

    private func compile(_ pass: Pass<CPUTexture>, into target: CPUTexture, deadline: Deadline) throws -> Executable {
        let analysis = analyses.value(for: pass.program) { ProgramAnalysis(pass.program) }
        let graph = try flushingSubnormals {
            try Lowerer.lower(pass, analysis: analysis, into: target.view, kernels: kernels, deadline: deadline)
        }
        return try Executable(Schedule(optimizing: graph), kernels: kernels)
    }

    private func run(_ executable: Executable, size: PixelSize, deadline: Deadline) throws {
        let shape = executable.shape
        let (bands, tilesPerBand) = (
            size.height.dividedRoundingUp(by: shape.height), size.width.dividedRoundingUp(by: shape.width)
        )
        // A picture with few bands has them cut, so that every thread has several pieces and none is left waiting.
        let pieceWidth = tilesPerBand.dividedRoundingUp(by: (8 * threads).dividedRoundingUp(by: bands)) * shape.width
        let piecesPerBand = size.width.dividedRoundingUp(by: pieceWidth)

        try Parallel.tryShare(bands * piecesPerBand, threads: threads) { tickets in
            var runner = try TileRunner(executable, size: size, deadline: deadline)
            try flushingSubnormals {
                while let ticket = tickets.next() {
                    let (band, piece) = ticket.quotientAndRemainder(dividingBy: piecesPerBand)
                    try runner.runBand(
                        at: band * shape.height, columns: piece * pieceWidth..<min(size.width, (piece + 1) * pieceWidth)
                    )
                }
            }
        }
    }
}
