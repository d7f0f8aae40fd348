import CausticEffects
import CausticImage
import CausticSupport

/// Runs passes on the processor, with no driver. `docs/cpu.md` explains how.
package final class CPUBackend: Backend, PassFusing {
    package typealias Texture = PassResult<CPUTexture>

    package let compiler: Compiler
    let passes: PassCache
    private let kernels: KernelSet
    private let threads: Int

    package var name: String { "\(kernels.name) kernels on \(threads) \(threads == 1 ? "core" : "cores")" }
    package var maximumSide: Int { PixelLimit.longestSide }
    package var room: Int { .max }
    package var stripBackend: (any StripBackend)? { CPUStripBackend(self) }
    /// How many times it has lowered a pass.
    package var lowerings: Int { passes.lowerings }

    /// No choice changes a pixel.
    package init(kernels: KernelSet = .best, threads: Int = Parallel.coreCount, compiler: Compiler = Compiler()) {
        precondition(kernels <= .best)
        self.kernels = kernels
        self.threads = threads
        self.compiler = compiler
        passes = PassCache(kernels: kernels, threads: threads, compiler: compiler)
    }

    package func upload(_ data: consuming TextureData, deadline: Deadline) -> Texture {
        PassResult(CPUTexture(data.plane, format: data.format, isOpaque: data.isOpaque))
    }

    package func download(_ results: consuming [Texture], deadline: Deadline) throws -> [TextureData] {
        try results.map { result in
            let texture = try drawn(result, deadline: deadline)
            return TextureData(texture.plane, format: texture.layout.format, isOpaque: texture.layout.isOpaque)
        }
    }

    package func join(levels: [Texture], edge: EdgeMode, deadline: Deadline) throws -> Texture {
        let textures = try levels.map { try drawn($0, deadline: deadline) }
        return PassResult(CPUTexture(try Mipmaps(levels: textures, edge: edge)))
    }

    package func draw(_ pass: Pass<Texture>, deadline: Deadline) throws -> Texture {
        try drawOrDefer(pass, deadline: deadline)
    }

    func parts(of texture: CPUTexture) -> [TextureLayout] { texture.parts.map(\.layout) }

    func draw(_ job: ChainJob<CPUTexture>, as prepared: PreparedPass, deadline: Deadline) throws -> CPUTexture {
        let target = prepared.target
        let inputs = job.inputs.map { ($0?.parts ?? []).map { TextureRows(plane: $0.plane, firstRow: 0) } }
        let plane = try prepared.draw(
            0..<target.size.height, inputs: inputs, framesLeft: job.framesLeft, deadline: deadline)
        return CPUTexture(plane, format: target.format, isOpaque: target.isOpaque)
    }
}
