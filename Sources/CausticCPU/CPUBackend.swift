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
    package var stripBackend: (any StripBackend)? { CPUStripBackend(self) }

    /// Neither choice changes a pixel.
    package init(kernels: KernelSet = .best, threads: Int = Parallel.coreCount) {
        self.kernels = kernels
        self.threads = threads
    }

    package func upload(_ data: consuming TextureData, deadline: Deadline) -> CPUTexture {
        CPUTexture(data.plane, format: data.format, isOpaque: data.isOpaque)
    }

    package func download(_ texture: consuming CPUTexture, deadline: Deadline) -> TextureData {
        TextureData(texture.plane, format: texture.format, isOpaque: texture.isOpaque)
    }

    package func join(levels: [CPUTexture], edge: EdgeMode, deadline: Deadline) throws -> CPUTexture {
        let base = levels[0]
        return CPUTexture(
            size: base.size, format: base.format, isOpaque: base.isOpaque, pixels: base.pixels,
            mipmaps: try Mipmaps(levels: levels, edge: edge))
    }

    package func draw(_ pass: Pass<CPUTexture>, deadline: Deadline) throws -> CPUTexture {
        let compiled = try compile(pass, deadline: deadline).pass
        let plane = try compiled.draw(0..<pass.size.height, inputs: \.pixels, deadline: deadline)
        return CPUTexture(plane, format: pass.format, isOpaque: compiled.executable.isOpaque)
    }

    /// The graph is the one that was lowered, before it was optimised.
    func compile(_ pass: Pass<CPUTexture>, deadline: Deadline) throws -> (pass: CompiledPass, graph: Graph) {
        // Lowering recurses as deep as the shader nests, which the caller's stack may not allow.
        try Future(stackSize: 64 << 20) { [self] in
            let target = CPUTexture(size: pass.size, format: pass.format, isOpaque: false)
            let analysis = analyses.value(for: pass.program) { ProgramAnalysis(pass.program) }
            let graph = try flushingSubnormals {
                try Lowerer.lower(pass, analysis: analysis, into: target, kernels: kernels, deadline: deadline)
            }
            let executable = try Executable(Schedule(optimizing: graph), kernels: kernels)
            return (CompiledPass(target: target, executable: executable, threads: threads), graph)
        }.value()
    }
}
