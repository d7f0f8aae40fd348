import CausticEffects
import CausticImage
import CausticSupport

/// Runs passes on the processor a band at a time, with the same pixels as `CPUBackend`.
final class CPUStripBackend: StripBackend {
    private let base: CPUBackend

    var name: String { base.name }
    var maximumSide: Int { base.maximumSide }
    var room: Int { base.room }

    init(_ base: CPUBackend) { self.base = base }

    func upload(_ bitmap: consuming Bitmap, deadline: Deadline) -> StreamedTexture { upload(Strips(bitmap)) }

    func upload(_ strips: Strips) -> StreamedTexture {
        let format = TextureFormat(strips.format.depth)
        let outline = CPUTexture(size: strips.size, format: format, isOpaque: strips.format.alpha == .opaque)
        return StreamedTexture(outline, rows: strips.buffer)
    }

    func draw(_ pass: Pass<StreamedTexture>, deadline: Deadline) throws -> StreamedTexture {
        let (compiled, graph) = try base.compile(pass.mapTextures(\.outline), deadline: deadline)
        let plan = BandPlan(for: compiled, reach: Reach(of: graph))
        let readers = plan.inputs.compactMap { input in
            pass.inputs.first { $0.texture.outline === input.texture }.map { $0.texture.reader(of: input.rowsByBand) }
        }
        let outline = CPUTexture(size: pass.size, format: pass.format, isOpaque: compiled.executable.isOpaque)
        var bands = plan.bands[...]
        let rows = RowBuffer(size: pass.size) { [name = pass.name] _ in
            let inputs = try readers.map { (texture: $0.texture.outline, rows: try $0.next()) }
            return try blaming(name) {
                try compiled.draw(
                    bands.removeFirst(), inputs: { texture in inputs.first { $0.texture === texture }?.rows },
                    deadline: deadline)
            }
        }
        return StreamedTexture(outline, rows: rows)
    }

    func join(levels: [StreamedTexture], edge: EdgeMode, deadline: Deadline) throws -> StreamedTexture {
        throw CausticError(.failure, "mipmaps cannot be made a strip at a time")
    }

    func download(_ texture: consuming StreamedTexture, deadline: Deadline) throws -> Bitmap {
        try strips(of: texture).whole()
    }

    func strips(of texture: StreamedTexture) -> Strips {
        Strips(size: texture.outline.size, format: texture.outline.bitmapFormat) { wanted in
            let plane = try texture.rows.rows(upTo: wanted)
            texture.rows.release(before: wanted.lowerBound + plane.height)
            return plane
        }
    }
}
