import CausticEffects
import CausticImage
import CausticSupport

/// Runs passes on the processor a band at a time, with the same pixels as `CPUBackend`.
final class CPUStripBackend: StripBackend, PassFusing {
    typealias Texture = PassResult<StreamedTexture>

    private let base: CPUBackend

    var name: String { base.name }
    var maximumSide: Int { base.maximumSide }
    var room: Int { base.room }
    var passes: PassCache { base.passes }

    init(_ base: CPUBackend) { self.base = base }

    func upload(_ data: consuming TextureData, deadline: Deadline) -> Texture {
        let layout = TextureLayout(size: data.plane.size, format: data.format, isOpaque: data.isOpaque)
        return PassResult(StreamedTexture(layout, rows: RowBuffer(data.plane)))
    }

    func upload(_ strips: Strips) -> Texture {
        let format = TextureFormat(strips.format.depth)
        let layout = TextureLayout(size: strips.size, format: format, isOpaque: strips.format.alpha == .opaque)
        return PassResult(StreamedTexture(layout, rows: strips.buffer))
    }

    func draw(_ pass: Pass<Texture>, deadline: Deadline) throws -> Texture { try drawOrDefer(pass, deadline: deadline) }

    func parts(of texture: StreamedTexture) -> [TextureLayout] { [texture.layout] }

    func draw(_ job: ChainJob<StreamedTexture>, as prepared: PreparedPass, deadline: Deadline) -> StreamedTexture {
        let plan = BandPlan.best(for: prepared)
        let readers = job.inputs.enumerated().map { number, texture in
            plan.inputs.first { $0.texture.input == number }.flatMap { texture?.reader(of: $0.rowsByBand) }
        }
        var bands = plan.bands[...]
        let rows = RowBuffer(size: prepared.target.size) { [name = job.name, framesLeft = job.framesLeft] _ in
            let inputs = try readers.map { reader in try reader.map { [try $0.next()] } ?? [] }
            return try blaming(name) {
                try prepared.draw(bands.removeFirst(), inputs: inputs, framesLeft: framesLeft, deadline: deadline)
            }
        }
        return StreamedTexture(prepared.target, rows: rows)
    }

    func join(levels: [Texture], edge: EdgeMode, deadline: Deadline) throws -> Texture {
        throw CausticError(.failure, "mipmaps cannot be made a strip at a time")
    }

    func download(_ results: consuming [Texture], deadline: Deadline) throws -> [TextureData] {
        try results.map { result in
            let texture = try drawn(result, deadline: deadline)
            let layout = texture.layout
            return TextureData(
                try texture.rows.rows(0..<layout.size.height), format: layout.format, isOpaque: layout.isOpaque)
        }
    }

    func strips(of result: Texture, deadline: Deadline) throws -> Strips {
        let texture = try drawn(result, deadline: deadline)
        let layout = texture.layout
        return Strips(size: layout.size, format: layout.format.bitmapFormat(isOpaque: layout.isOpaque)) { wanted in
            let plane = try texture.rows.rows(upTo: wanted)
            texture.rows.release(before: wanted.lowerBound + plane.height)
            return plane
        }
    }
}
